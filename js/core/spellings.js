// 128 bits as UUID text and as Base64. Hermes has no call for either, and this is not in Rust because
// bundlers drop unused JavaScript, but never unused wasm.

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const HYPHEN = 0x2d;
/** Where each byte stands in UUID text. */
const GROUPED = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34];
const HEX_DIGITS = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);
const WRAPPED = /^(?:\{(.{36})\}|urn:uuid:(.{36}))$/i;

const codes = /* @__PURE__ */ Array.from({ length: 36 }, () => HYPHEN);

/**
 * @param {Uint8Array} bytes least significant first
 * @param {boolean} [uppercase]
 */
export function uuidText(bytes, uppercase) {
  // Without a branch, which random digits would defeat: the shift gives -1 from 10 on.
  const gap = uppercase ? 7 : 39;
  const codeOf = (/** @type {number} */ digit) => 48 + digit + (((9 - digit) >> 4) & gap);
  for (let index = 0; index < 16; index++) {
    codes[GROUPED[index]] = codeOf(bytes[15 - index] >> 4);
    codes[GROUPED[index] + 1] = codeOf(bytes[15 - index] & 15);
  }
  return String.fromCharCode.apply(null, codes);
}

/**
 * Reads a UUID in any of its four spellings.
 * @param {unknown} uuid
 * @param {Uint8Array} bytes gets them least significant first
 * @returns {boolean} whether it is one
 */
export function readUUID(uuid, bytes) {
  if (typeof uuid !== 'string' || uuid.length > 'urn:uuid:'.length + 36) return false;
  const text = uuid.length > 36 ? uuid.replace(WRAPPED, '$1$2') : uuid;
  const isGrouped = text.length === 36 && text[8] === '-' && text[13] === '-' && text[18] === '-' && text[23] === '-';
  if (!isGrouped && text.length !== 32) return false;
  let allBits = 0;
  for (let index = 0; index < 16; index++) {
    const at = isGrouped ? GROUPED[index] : 2 * index;
    const byte = (digitOf(text.charCodeAt(at)) << 4) | digitOf(text.charCodeAt(at + 1));
    allBits |= byte;
    bytes[15 - index] = byte;
  }
  return allBits >= 0;
}

/**
 * The value of a hex digit, or -1.
 * @param {number} code
 */
const digitOf = (code) => (code < HEX_DIGITS.length ? HEX_DIGITS[code] : -1);

/** @param {Uint8Array} bytes 16 of them, least significant first */
export function base64Text(bytes) {
  let text = '';
  for (let bit = 0; bit < 128; bit += 6) {
    const at = 15 - (bit >> 3);
    text += BASE64[(((bytes[at] << 8) | (at > 0 ? bytes[at - 1] : 0)) >> (10 - (bit & 7))) & 63];
  }
  return `${text}==`;
}

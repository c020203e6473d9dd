// UUID text, to and from a module's buffer, which has the least significant byte first. This is not in Rust because a
// bundler drops unused JavaScript, but never part of a wasm module.

import { ID_BYTES } from '../core/constants.js';

const HYPHEN = 0x2d;
/** Where each byte stands in UUID text. */
const GROUPED = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34];
const HEX_DIGITS = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);
const WRAPPED = /^(?:\{(.{36})\}|urn:uuid:(.{36}))$/i;

const codes = /* @__PURE__ */ Array.from({ length: 36 }, () => HYPHEN);

/**
 * @param {Uint8Array} bytes
 * @param {boolean} [uppercase]
 */
export function uuidText(bytes, uppercase) {
  // Without a branch, which random digits would defeat: the shift gives -1 from 10 on.
  const gap = uppercase ? 7 : 39;
  const codeOf = (/** @type {number} */ digit) => 48 + digit + (((9 - digit) >> 4) & gap);
  for (let index = 0; index < ID_BYTES; index++) {
    codes[GROUPED[index]] = codeOf(bytes[15 - index] >> 4);
    codes[GROUPED[index] + 1] = codeOf(bytes[15 - index] & 15);
  }
  return String.fromCharCode.apply(null, codes);
}

/**
 * Reads a UUID in any of its four spellings.
 * @param {unknown} uuid
 * @param {Uint8Array} bytes gets its bits
 * @returns {boolean} whether it is one
 */
export function readUUID(uuid, bytes) {
  if (typeof uuid !== 'string' || uuid.length > 'urn:uuid:'.length + 36) return false;
  const text = uuid.length > 36 ? uuid.replace(WRAPPED, '$1$2') : uuid;
  const isGrouped = text.length === 36 && text[8] === '-' && text[13] === '-' && text[18] === '-' && text[23] === '-';
  if (!isGrouped && text.length !== 32) return false;
  let allBits = 0;
  for (let index = 0; index < ID_BYTES; index++) {
    const at = isGrouped ? GROUPED[index] : 2 * index;
    const byte = (digitOf(text.charCodeAt(at)) << 4) | digitOf(text.charCodeAt(at + 1));
    allBits |= byte;
    bytes[15 - index] = byte;
  }
  // A bad digit is -1, and so has set the sign bit.
  return allBits >= 0;
}

/**
 * The value of a hex digit, or -1.
 * @param {number} code
 */
const digitOf = (code) => (code < HEX_DIGITS.length ? HEX_DIGITS[code] : -1);

/**
 * @param {string} uuid a valid one
 * @returns {import('./boundary.js').Bits}
 */
export function bitsOfUUID(uuid) {
  const words = new Int32Array(4);
  readUUID(uuid, new Uint8Array(words.buffer));
  return [...words];
}

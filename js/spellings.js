// 128 bits as UUID text and as Base64. Hermes has no call for either, and this is not in Rust because
// bundlers drop unused JavaScript, but never unused wasm.

import { refusal } from './errors.js';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const HYPHEN = 0x2d;
/** Where each byte stands in UUID text, and in bare hex. */
const GROUPED = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34];
const BARE = /* @__PURE__ */ GROUPED.map((_, index) => 2 * index);
const HEX = /^[\da-f]{8}(-?)[\da-f]{4}\1[\da-f]{4}\1[\da-f]{4}\1[\da-f]{12}$/i;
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
 * The hex digits of a UUID in any of its four spellings, bare or grouped.
 * @param {unknown} uuid
 */
export function hexOfUUID(uuid) {
  const text = typeof uuid === 'string' && uuid.length <= 'urn:uuid:'.length + 36 ? uuid : '';
  const hex = text.length > 36 ? text.replace(WRAPPED, '$1$2') : text;
  if (!HEX.test(hex)) throw refusal('UUID_INVALID', 'A UUID is a string of 32 hex digits, bare or grouped 8-4-4-4-12.');
  return hex;
}

/**
 * @param {string} hex from {@link hexOfUUID}
 * @param {Uint8Array} bytes gets them least significant first
 */
export function readHex(hex, bytes) {
  // A letter's code has bit 6 set, and its low bits count from 1.
  const digitOf = (/** @type {number} */ code) => (code & 15) + 9 * (code >> 6);
  const places = hex.length === 32 ? BARE : GROUPED;
  for (let index = 0; index < 16; index++) {
    bytes[15 - index] = (digitOf(hex.charCodeAt(places[index])) << 4) | digitOf(hex.charCodeAt(places[index] + 1));
  }
}

/** @param {Uint8Array} bytes 16 of them, least significant first */
export function base64Text(bytes) {
  let text = '';
  for (let bit = 0; bit < 128; bit += 6) {
    const at = 15 - (bit >> 3);
    text += BASE64[(((bytes[at] << 8) | (at > 0 ? bytes[at - 1] : 0)) >> (10 - (bit & 7))) & 63];
  }
  return `${text}==`;
}

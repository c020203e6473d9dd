// The wrapper of the module `read`: `crates/wasm/src/read.rs`. An exception cannot damage that module, so its exports
// are called without `run`.

import readModule from '#read';
import { ID_BYTES, ID_LENGTH } from '../core/constants.js';
import { getBits, shared } from './boundary.js';
import { OVERFLOW } from './protocol.js';
import { uuidText } from './uuid-text.js';

/** Saturating keeps `Ł` (0x141) from turning into `A` (0x41). @type {(text: string, at: number) => number} */
const byteAt = (text, at) => Math.min(text.charCodeAt(at), 0xff);

/**
 * The exports, once a short text is in the input.
 * @param {string} text
 */
function exportsWith(text) {
  const { input, exports } = shared(readModule);
  for (let at = 0; at < text.length; at++) input[at] = byteAt(text, at);
  return exports;
}

/**
 * Writes the 26 characters of an ID into the input. Two at a time is a third faster than one.
 * @param {{ pairs: Uint16Array }} instance
 * @param {unknown} id
 * @param {number} start the length of its prefix
 * @returns {boolean} false if the value cannot be an ID: it is no string, has another length, or has a wide character
 */
function putId({ pairs }, id, start) {
  if (typeof id !== 'string' || id.length !== start + ID_LENGTH) return false;
  let allBits = 0;
  for (let at = 0; at < ID_LENGTH; at += 2) {
    const first = id.charCodeAt(start + at);
    const second = id.charCodeAt(start + at + 1);
    allBits |= first | second;
    pairs[at >> 1] = first | (second << 8);
  }
  return allBits <= 0xff;
}

/**
 * The time of a valid ULID, and -1 for anything else.
 * @param {unknown} id
 * @param {number} start the length of its prefix
 */
export function timeOfId(id, start = 0) {
  const instance = shared(readModule);
  return putId(instance, id, start) ? instance.exports.decodeTime() : -1;
}

/**
 * The instance with the bits of an ID in its output, or nothing if the ID is not valid.
 * @param {unknown} id
 * @param {number} start the length of its prefix
 * @param {number} version 4 or 7 for the bits that make a valid UUID, or 0
 */
function parsed(id, start, version) {
  const instance = shared(readModule);
  return putId(instance, id, start) && instance.exports.toBytes(version) ? instance : undefined;
}

/** The bits of an ID, if it is valid. @param {unknown} id */
export function bitsOfId(id) {
  const instance = parsed(id, 0, 0);
  return instance && getBits(instance.outputWords);
}

/** The 16 big-endian bytes of an ID, if it is valid. @param {unknown} id */
export function bytesOfId(id) {
  const output = parsed(id, 0, 0)?.output;
  if (!output) return undefined;
  const bytes = new Uint8Array(ID_BYTES);
  for (let at = 0; at < ID_BYTES; at++) bytes[at] = output[ID_BYTES - 1 - at];
  return bytes;
}

/**
 * The UUID text of an ID, if it is valid.
 * @param {unknown} id
 * @param {{ start?: number, version?: number, isUppercase?: boolean }} options
 */
export function uuidOfId(id, { start = 0, version = 0, isUppercase = false }) {
  const instance = parsed(id, start, version);
  return instance && uuidText(instance.output, isUppercase);
}

/**
 * The position of the first bad character, or nothing if the fault is an overflow.
 * @param {string} text 26 characters that are not a valid ULID
 */
export function badCharacterIn(text) {
  const fault = exportsWith(text).findFault();
  return fault === OVERFLOW ? undefined : fault;
}

/**
 * What stands before a last word as long as a ULID, if that ends with a separator. Otherwise an empty text.
 * @param {string} text
 */
export function prefixOf(text) {
  const isPrefixed = text.length > ID_LENGTH && exportsWith(text.slice(-ID_LENGTH - 1)).isPrefixed();
  return isPrefixed ? text.slice(0, -ID_LENGTH) : '';
}

/** An export gives 0 for no character. @param {number} code */
const characterOf = (code) => (code ? String.fromCharCode(code) : '');

/** @param {string} typed */
const meantBy = (typed) => characterOf(shared(readModule).exports.fixBase32(typed.charCodeAt(0)));

/** The characters that stand for something else. @type {RegExp | undefined} */
let typos;

/**
 * A text with the characters that people mistype read as they were meant.
 * @param {string} text
 */
export function repaired(text) {
  if (!typos) {
    const printable = Array.from({ length: 95 }, (_, index) => characterOf(32 + index));
    // In this order the hyphen comes first, where it is no range.
    typos = new RegExp(`[${printable.filter((typed) => meantBy(typed) !== typed).join('')}]`, 'g');
  }
  return text.replace(typos, meantBy);
}

/**
 * The upper-case symbol after this one, or an empty text if there is none.
 * @param {string} symbol
 */
export const symbolAfter = (symbol) => characterOf(shared(readModule).exports.incrementBase32(byteAt(symbol, 0)));

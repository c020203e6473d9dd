// Reading the text of an ID, and saying what is wrong with one that is not valid.

/** @import * as API from '../../types/index.js' */

import readModule from '#read';
import { refusal } from '../errors.js';
import { run, shared } from '../loaders/boundary.js';
import { OVERFLOW, VALID } from '../loaders/protocol.js';
import { ID_BYTES, ID_LENGTH } from './constants.js';

/** A longer text is not looked at more closely. */
const MAX_EXPLAINED = 128;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** @typedef {ReturnType<typeof reader>} Reader */
const reader = () => shared(readModule);

/**
 * Writes the 26 characters of an ID into the input, two at a time, which is a third faster than `put`.
 * @param {Reader} instance
 * @param {string} text
 * @param {number} start
 * @returns {boolean} whether each of them fits a byte
 */
function putId({ pairs }, text, start) {
  let allBits = 0;
  for (let at = 0; at < ID_LENGTH; at += 2) {
    const first = text.charCodeAt(start + at);
    const second = text.charCodeAt(start + at + 1);
    allBits |= first | second;
    pairs[at >> 1] = first | (second << 8);
  }
  return allBits <= 0xff;
}

/**
 * Writes a short text into the input.
 * @param {Reader} instance
 * @param {string} text
 */
function put({ input }, text) {
  // Saturating keeps `Ł` (0x141) from turning into `A` (0x41).
  for (let at = 0; at < text.length; at++) input[at] = Math.min(text.charCodeAt(at), 0xff);
}

/**
 * The time of a valid ULID, and -1 for anything else.
 * @param {unknown} id
 * @param {number} start the length of its prefix
 */
export function timeOfId(id, start = 0) {
  if (typeof id !== 'string' || id.length !== start + ID_LENGTH) return -1;
  const instance = shared(readModule);
  // This export keeps everything in registers, so an exception cannot harm it.
  return putId(instance, id, start) ? instance.exports.idToTime() : -1;
}

/** @param {unknown} id */
export const isValid = (id) => timeOfId(id) >= 0;

/**
 * The bytes of an ID, least significant first. They are good until the next call.
 * @param {unknown} id
 * @param {number} [version] 4 or 7, for the bits that make a valid UUID
 */
export function bytesOf(id, version = 0) {
  if (typeof id !== 'string') throw notAnId('An ID must be a string.', { reason: 'type' });
  if (id.length !== ID_LENGTH) throw wrongLength(id);
  const instance = reader();
  if (!putId(instance, id, 0)) put(instance, id);
  const reply = run(instance, ({ exports }) => exports.idToBytes(version));
  if (reply === VALID) return instance.output;
  if (reply === OVERFLOW) {
    throw notAnId('The first character of a valid ULID is 0–7 (48-bit timestamp).', { reason: 'overflow', index: 0 });
  }
  const fault =
    id.charCodeAt(reply) > 0x7f
      ? 'is not ASCII, even if it looks so.'
      : 'is not in the ULID alphabet: 0–9 and A–Z without I, L, O and U.';
  throw notAnId(`Character ${reply + 1} ${fault}`, { reason: 'character', index: reply, ...suggestionFor(id) });
}

/**
 * The bits of an ID, as four words with the least significant first.
 * @param {unknown} id
 */
export const bitsOf = (id) => new Int32Array(bytesOf(id).slice(0, ID_BYTES).buffer);

/**
 * @param {string} message
 * @param {Partial<API.ULIDError>} details
 */
export const notAnId = (message, details) => Object.assign(refusal('ULID_INVALID', message), details);

/** @param {string} text */
function wrongLength(text) {
  const rule = `A ULID has 26 characters, not ${text.length}.`;
  if (text.length > MAX_EXPLAINED) return notAnId(rule, { reason: 'length' });
  if (UUID.test(text)) return notAnId(`${rule} This is a UUID: uuidToULID converts it.`, { reason: 'length' });
  const prefix = prefixOf(text);
  const bare = text.slice(prefix.length);
  if (!prefix || !isValid(bare)) return notAnId(rule, { reason: 'length', ...suggestionFor(text) });
  const message = `${rule} This is a ULID behind the prefix ${JSON.stringify(prefix)}.`;
  return notAnId(message, { reason: 'length', suggestion: bare.toUpperCase() });
}

/**
 * What stands before a last word as long as a ULID, if that ends with a separator. Otherwise an empty text.
 * @param {string} text
 */
export function prefixOf(text) {
  if (text.length <= ID_LENGTH) return '';
  const instance = reader();
  put(instance, text.slice(-ID_LENGTH - 1));
  return run(instance, ({ exports }) => exports.isPrefixed()) ? text.slice(0, -ID_LENGTH) : '';
}

/** @param {string} text */
function suggestionFor(text) {
  const fixed = repaired(text);
  return isValid(fixed) ? { suggestion: fixed.toUpperCase() } : {};
}

/**
 * A text with the characters that people mistype read as they were meant.
 * @param {string} text
 */
export function repaired(text) {
  const { exports } = reader();
  return text.replace(/[ -/:-~]/g, (typed) => {
    const meant = exports.repair(typed.charCodeAt(0));
    return meant ? String.fromCharCode(meant) : '';
  });
}

/**
 * The upper-case symbol after this one, or an empty text if there is none.
 * @param {string} symbol
 */
export function symbolAfter(symbol) {
  const code = reader().exports.nextSymbol(Math.min(symbol.charCodeAt(0), 0xff));
  return code ? String.fromCharCode(code) : '';
}

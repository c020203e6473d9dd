// From bits to the text of an ID.

/** @import * as API from '../../types/index.js' */

import orderedModule from '#ordered';
import { refusal } from '../errors.js';
import { run, shared } from '../loaders/boundary.js';
import { isBytes, millisOf } from './arguments.js';
import { ID_BYTES, ID_LENGTH } from './constants.js';
import { FAILURES } from './new-ids.js';
import { readUUID } from './spellings.js';

const idCodes = /* @__PURE__ */ Array.from({ length: ID_LENGTH }, () => 0);

/** @typedef {ReturnType<typeof encoder>} Encoder */
const encoder = () => shared(orderedModule);

/**
 * The ID with this time and with the random part that is in the input.
 * @param {Encoder} instance
 * @param {number} time by default the one in the input
 */
function encode(instance, time = timeIn(instance)) {
  const reply = run(instance, ({ exports }) => exports.encode(time));
  if (reply < 0) throw refusal(...FAILURES[-reply]);
  // For a text this short, a decoder's fixed cost would be most of the call.
  for (let at = 0; at < ID_LENGTH; at++) idCodes[at] = instance.output[at];
  return String.fromCharCode.apply(null, idCodes);
}

/** The top three of the input's eight pairs of bytes. @param {Encoder} instance */
const timeIn = ({ pairs }) => (pairs[7] * 2 ** 16 + pairs[6]) * 2 ** 16 + pairs[5];

/**
 * @param {API.Time} time
 * @param {number} word of the random part, four times over
 */
function bound(time, word) {
  const millis = millisOf(time);
  const instance = encoder();
  instance.words.fill(word, 0, 4);
  return encode(instance, millis);
}

/** @type {typeof API.minULID} */
export const minULID = (time) => bound(time, 0);

/** @type {typeof API.maxULID} */
export const maxULID = (time) => bound(time, -1);

/** @param {unknown} value */
const isByte = (value) => typeof value === 'number' && value === (value & 0xff);

/** @type {typeof API.fromBytes} */
export function fromBytes(bytes) {
  const hasLength = (isBytes(bytes) || Array.isArray(bytes)) && bytes.length === ID_BYTES;
  if (!hasLength || !(isBytes(bytes) || Array.from(bytes).every(isByte))) {
    throw refusal('ARG_INVALID', 'A ULID is made from 16 bytes: a Uint8Array, or an array of numbers from 0 to 255.');
  }
  const instance = encoder();
  for (let at = 0; at < ID_BYTES; at++) instance.input[at] = bytes[ID_BYTES - 1 - at];
  return encode(instance);
}

/**
 * The same 128 bits as an ID.
 * @param {unknown} uuid
 */
export function idOfUUID(uuid) {
  const instance = encoder();
  if (readUUID(uuid, instance.input)) return encode(instance);
  throw refusal('UUID_INVALID', 'A UUID is a string of 32 hex digits, bare or grouped 8-4-4-4-12.');
}

// The functions that exist to match `ulid` 3, with its results and error codes.

/** @import * as API from '../../types/index.js' */

import { MIN_ULID, TIME_LEN } from '../core/constants.js';
import { fromUUID, minULID } from '../core/encode.js';
import { faultOf, isValid } from '../core/read.js';
import { requireArgument, ULIDError, withCodeInMessage } from '../errors.js';
import { repaired, symbolAfter, timeOfId, uuidOfId } from '../loaders/read.js';

const MAX_LENGTH = 1_000_000;

/** @param {number} length of a text to be written */
export function requireLength(length) {
  requireArgument(Number.isInteger(length) && length <= MAX_LENGTH, 'A length is a whole number up to 1,000,000.');
}

/** @type {typeof API.decodeTime} */
export function decodeTime(id) {
  const time = timeOfId(id);
  if (time < 0) throw timeFaultOf(id);
  return time;
}

/**
 * The error for an ID that is not valid, with the code that `ulid` has for it.
 * @param {string} id
 */
function timeFaultOf(id) {
  const { reason, index, message } = faultOf(id);
  // That package reads only the time, so there an overflow hides a bad character after it.
  const isTimeBad = () => !isValid(id.slice(0, TIME_LEN) + MIN_ULID.slice(TIME_LEN));
  const isCharacter = reason === 'character' && (Number(index) < TIME_LEN || !isTimeBad());
  return new ULIDError(isCharacter ? 'DEC_TIME_CHAR' : 'DEC_TIME_MALFORMED', message);
}

/** @type {typeof API.encodeTime} */
export function encodeTime(time, length = TIME_LEN) {
  const text = withCodeInMessage(() => minULID(time));
  requireLength(length);
  return text
    .substring(0, TIME_LEN)
    .substring(TIME_LEN - length)
    .padStart(length, '0');
}

/** @type {typeof API.ulidToUUID} */
export function ulidToUUID(id) {
  return withCodeInMessage(() => {
    const uuid = uuidOfId(id, { isUppercase: true });
    if (!uuid) throw faultOf(id);
    return /** @type {ReturnType<typeof API.ulidToUUID>} */ (uuid);
  });
}

/** @type {typeof API.uuidToULID} */
export function uuidToULID(uuid) {
  return withCodeInMessage(() => fromUUID(uuid));
}

/** @type {typeof API.fixULIDBase32} */
export function fixULIDBase32(text) {
  return withCodeInMessage(() => {
    if (typeof text !== 'string') throw faultOf(text);
    return repaired(text);
  });
}

/** @type {typeof API.incrementBase32} */
export function incrementBase32(given) {
  const text = typeof given === 'string' ? given : '';
  let carryEnds = text.length - 1;
  while (text[carryEnds] === 'Z') carryEnds--;
  const next = symbolAfter(text[carryEnds] ?? 'Z');
  if (!next) throw new ULIDError('B32_ENC_INVALID', 'Only upper-case Base32 that is not all Z can go up by 1.');
  return (text.slice(0, carryEnds) + next).padEnd(text.length, '0');
}

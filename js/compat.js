// The rest of the `ulid` package's functions, with its results and error codes.

/** @import * as API from '../types/index.js' */

import * as wasm from '#wasm';
import { explain, guarded, ID_LENGTH, put, putId, take } from './boundary.js';
import { minULID } from './convert.js';
import { refusal, ULIDError, withCodeInMessage } from './errors.js';

export const MIN_ULID = '00000000000000000000000000';
export const MAX_ULID = '7ZZZZZZZZZZZZZZZZZZZZZZZZZ';
export const TIME_LEN = 10;
export const TIME_MAX = 281474976710655;

const UUID_LENGTH = 36;
const URN_LENGTH = 45;
const MAX_ENCODED_LENGTH = 1_000_000;

/** @type {typeof API.isValid} */
export function isValid(id) {
  return putId(id) && wasm.idToTime() >= 0;
}

/** @type {typeof API.decodeTime} */
export function decodeTime(id) {
  const time = putId(id) ? wasm.idToTime() : -1;
  return time >= 0 ? time : explainTime(id);
}

/**
 * @param {string} id
 * @returns {never}
 */
function explainTime(id) {
  try {
    return explain(id);
  } catch (thrown) {
    const error = /** @type {API.ULIDError} */ (thrown);
    if (!error.reason) throw error;
    // That package reads only the time, so there an overflow hides a bad character after it.
    const isCharacter = error.reason === 'character' && (Number(error.index) < TIME_LEN || id < '8');
    throw new ULIDError(isCharacter ? 'DEC_TIME_CHAR' : 'DEC_TIME_MALFORMED', error.message);
  }
}

/** @type {typeof API.encodeTime} */
export function encodeTime(time, length = TIME_LEN) {
  const text = withCodeInMessage(() => minULID(time));
  if (!Number.isInteger(length) || length > MAX_ENCODED_LENGTH) {
    throw new ULIDError('ARG_INVALID', 'A length is a whole number up to 1,000,000.');
  }
  return text
    .substring(0, TIME_LEN)
    .substring(TIME_LEN - length)
    .padStart(length, '0');
}

/** @type {typeof API.ulidToUUID} */
export function ulidToUUID(id) {
  const uuid = withCodeInMessage(() => (putId(id) && wasm.idToUuid() ? take(UUID_LENGTH) : explain(id)));
  return /** @type {ReturnType<typeof API.ulidToUUID>} */ (uuid);
}

/** @type {typeof API.uuidToULID} */
export function uuidToULID(uuid) {
  return withCodeInMessage(() => {
    if (typeof uuid === 'string' && uuid.length <= URN_LENGTH) {
      put(uuid, uuid.length);
      if (wasm.uuidToId(uuid.length)) return take(ID_LENGTH);
    }
    throw refusal('UUID_INVALID', 'A UUID is a string of 32 hex digits, bare or grouped 8-4-4-4-12.');
  });
}

/** @type {typeof API.fixULIDBase32} */
export function fixULIDBase32(text) {
  return withCodeInMessage(() => guarded(() => wasm.fixULIDBase32(text)));
}

/** @type {typeof API.incrementBase32} */
export function incrementBase32(text) {
  return withCodeInMessage(() => guarded(() => wasm.incrementBase32(text)));
}

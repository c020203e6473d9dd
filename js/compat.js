// The rest of the `ulid` package's functions, with its results and error codes.

/** @import * as API from '../types/index.js' */

import { requireLength } from './arguments.js';
import { callForText, put, timeOfId } from './boundary.js';
import { bytesOf, idOfUUID, minULID, TIME_LEN } from './convert.js';
import { ULIDError, withCodeInMessage } from './errors.js';
import { uuidText } from './spellings.js';

export const MIN_ULID = '00000000000000000000000000';
export const MAX_ULID = '7ZZZZZZZZZZZZZZZZZZZZZZZZZ';
export const TIME_MAX = 281474976710655;

/** @type {typeof API.isValid} */
export function isValid(id) {
  return timeOfId(id) >= 0;
}

/** @type {typeof API.decodeTime} */
export function decodeTime(id) {
  const time = timeOfId(id);
  if (time < 0) explainTime(id);
  return time;
}

/**
 * Throws why an ID is not valid.
 * @param {string} id
 */
function explainTime(id) {
  try {
    bytesOf(id);
  } catch (thrown) {
    const error = /** @type {API.ULIDError} */ (thrown);
    if (!error.reason) throw error;
    // That package reads only the time, so there an overflow hides a bad character after it.
    const isTimeBad = () => !isValid(id.slice(0, TIME_LEN) + MIN_ULID.slice(TIME_LEN));
    const isCharacter = error.reason === 'character' && (Number(error.index) < TIME_LEN || !isTimeBad());
    throw new ULIDError(isCharacter ? 'DEC_TIME_CHAR' : 'DEC_TIME_MALFORMED', error.message);
  }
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
  return /** @type {ReturnType<typeof API.ulidToUUID>} */ (withCodeInMessage(() => uuidText(bytesOf(id), true)));
}

/** @type {typeof API.uuidToULID} */
export function uuidToULID(uuid) {
  return withCodeInMessage(() => idOfUUID(uuid));
}

/** @type {typeof API.fixULIDBase32} */
export function fixULIDBase32(text) {
  return withCodeInMessage(() => {
    // Throws the error that any function has for an ID of the wrong type.
    if (typeof text !== 'string') bytesOf(text);
    const repairs = callForText(({ exports }) => exports.repairs()).split('\n');
    let fixed = text;
    for (let at = 0; repairs[at]; at += 2) fixed = fixed.replace(new RegExp(`[${repairs[at]}]`, 'g'), repairs[at + 1]);
    return fixed;
  });
}

/** @type {typeof API.incrementBase32} */
export function incrementBase32(given) {
  const text = typeof given === 'string' ? given : '';
  let carryEnds = text.length - 1;
  while (text[carryEnds] === 'Z') carryEnds--;
  const next = withCodeInMessage(() =>
    callForText((instance) => instance.exports.nextSymbol(put(instance, text[carryEnds]))),
  );
  return (text.slice(0, carryEnds) + next).padEnd(text.length, '0');
}

// Reading the text of an ID, and saying what is wrong with one that is not valid.

/** @import * as API from '../../types/index.js' */

import { refusal } from '../errors.js';
import { badCharacterIn, bitsOfId, bytesOfId, prefixOf, repaired, timeOfId, uuidOfId } from '../loaders/read.js';
import { ID_LENGTH } from './constants.js';

/** A longer text is not looked at more closely. */
const MAX_EXPLAINED = 128;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** @param {unknown} id */
export const isValid = (id) => timeOfId(id) >= 0;

/** @param {unknown} id */
export function bitsOf(id) {
  const bits = bitsOfId(id);
  if (!bits) throw faultOf(id);
  return bits;
}

/** @param {unknown} id */
export function toBytes(id) {
  const bytes = bytesOfId(id);
  if (!bytes) throw faultOf(id);
  return bytes;
}

/** @type {typeof API.ulidToLossyUUID} */
export function ulidToLossyUUID(id, version) {
  const uuid = (version === 4 || version === 7) && uuidOfId(id, { version });
  if (uuid) return uuid;
  throw isValid(id) ? refusal('ARG_INVALID', 'version must be 4 or 7.') : faultOf(id);
}

/**
 * @param {string} message
 * @param {Partial<API.ULIDError>} details
 */
export const notAnId = (message, details) => Object.assign(refusal('ULID_INVALID', message), details);

/**
 * The error for a value that is not a valid ULID.
 * @param {unknown} value
 * @returns {API.ULIDError}
 */
export function faultOf(value) {
  if (typeof value !== 'string') return notAnId('An ID must be a string.', { reason: 'type' });
  if (value.length !== ID_LENGTH) return wrongLength(value);
  const index = badCharacterIn(value);
  if (index === undefined) {
    return notAnId('The first character of a valid ULID is 0–7 (48-bit timestamp).', { reason: 'overflow', index: 0 });
  }
  const fault =
    value.charCodeAt(index) > 0x7f
      ? 'is not ASCII, even if it looks so.'
      : 'is not in the ULID alphabet: 0–9 and A–Z without I, L, O and U.';
  return notAnId(`Character ${index + 1} ${fault}`, { reason: 'character', index, ...suggestionFor(value) });
}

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

/** @param {string} text */
function suggestionFor(text) {
  const fixed = repaired(text);
  return isValid(fixed) ? { suggestion: fixed.toUpperCase() } : {};
}

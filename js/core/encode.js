// From bits to the text of an ID.

/** @import * as API from '../../types/index.js' */

import { refusal } from '../errors.js';
import { boundOf, idOfBytes, idOfUUID } from '../loaders/ordered.js';
import { isBytes, millisOf } from './arguments.js';
import { ID_BYTES } from './constants.js';

/** @type {typeof API.minULID} */
export const minULID = (time) => boundOf(millisOf(time), 'least');

/** @type {typeof API.maxULID} */
export const maxULID = (time) => boundOf(millisOf(time), 'greatest');

/** @param {unknown} value */
const isByte = (value) => typeof value === 'number' && value === (value & 0xff);

/** @type {typeof API.fromBytes} */
export function fromBytes(bytes) {
  if (isBytes(bytes) && bytes.length === ID_BYTES) return idOfBytes(bytes);
  // Unlike the array itself, its copy has no holes for `every` to skip.
  const copy = Array.isArray(bytes) && bytes.length === ID_BYTES ? Array.from(bytes) : undefined;
  if (copy?.every(isByte)) return idOfBytes(Uint8Array.from(copy));
  throw refusal('ARG_INVALID', 'A ULID is made from 16 bytes: a Uint8Array, or an array of numbers from 0 to 255.');
}

/**
 * The same 128 bits as an ID.
 * @param {unknown} uuid
 */
export function fromUUID(uuid) {
  const id = idOfUUID(uuid);
  if (id) return id;
  throw refusal('UUID_INVALID', 'A UUID is a string of 32 hex digits, bare or grouped 8-4-4-4-12.');
}

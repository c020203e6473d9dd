// From the text of an ID to its other forms.

/** @import * as API from '../../types/index.js' */

import { refusal } from '../errors.js';
import { trimmed } from './arguments.js';
import { ID_BYTES, TIME_LEN } from './constants.js';
import { bytesOf, timeOfId } from './read.js';
import { base64Text, uuidText } from './spellings.js';

/** @type {typeof API.decode} */
export function decode(given) {
  const id = /** @type {string} */ (trimmed(given));
  const bytes = bytesOf(id);
  const ulid = id.toUpperCase();
  const time = timeOfId(id);
  const uuid = uuidText(bytes);
  return {
    ulid,
    time,
    iso: new Date(time).toISOString(),
    random: ulid.slice(TIME_LEN),
    hex: uuid.split('-').join(''),
    base64: base64Text(bytes),
    uuid,
  };
}

/** @type {typeof API.toBytes} */
export function toBytes(id) {
  return bytesOf(id).slice(0, ID_BYTES).reverse();
}

/** @type {typeof API.ulidToLossyUUID} */
export function ulidToLossyUUID(id, version) {
  if (version === 4 || version === 7) return uuidText(bytesOf(id, version));
  // A bad ID is the first thing to report.
  bytesOf(id);
  throw refusal('ARG_INVALID', 'version must be 4 or 7.');
}

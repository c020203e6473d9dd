/** @import * as API from '../types/index.js' */

import { isBytes, millisOf, numberOf, trimmed } from './arguments.js';
import { callForBytes, callForText, put, shared, timeOfId } from './boundary.js';
import { refusal } from './errors.js';
import { base64Text, readUUID, uuidText } from './spellings.js';

const ID_BYTES = 16;
export const TIME_LEN = 10;

/** @type {typeof API.decode} */
export function decode(given) {
  const id = /** @type {string} */ (trimmed(given));
  const bytes = bytesOf(id);
  const [ulid, time, uuid] = [id.toUpperCase(), timeOfId(id), uuidText(bytes)];
  const iso = new Date(time).toISOString();
  return {
    ulid,
    time,
    iso,
    random: ulid.slice(TIME_LEN),
    hex: uuid.split('-').join(''),
    base64: base64Text(bytes),
    uuid,
  };
}

/**
 * The bytes of an ID, least significant first. They are good until the next call.
 * @param {unknown} id
 */
export function bytesOf(id) {
  return callForBytes((instance) => instance.exports.idToBytes(put(instance, id)));
}

/** @type {typeof API.toBytes} */
export function toBytes(id) {
  return bytesOf(id).slice(0, ID_BYTES).reverse();
}

/** @type {typeof API.fromBytes} */
export function fromBytes(bytes) {
  if (!isBytes(bytes) || bytes.length !== ID_BYTES) {
    throw refusal('ARG_INVALID', 'A ULID is made from a Uint8Array of 16 bytes.');
  }
  return callForText(({ input, exports }) => {
    for (let at = 0; at < ID_BYTES; at++) input[at] = bytes[ID_BYTES - 1 - at];
    return exports.bytesToId();
  });
}

/**
 * The same 128 bits as an ID.
 * @param {unknown} uuid
 */
export function idOfUUID(uuid) {
  if (!readUUID(uuid, shared().input)) {
    throw refusal('UUID_INVALID', 'A UUID is a string of 32 hex digits, bare or grouped 8-4-4-4-12.');
  }
  return callForText(({ exports }) => exports.bytesToId());
}

/** @type {typeof API.minULID} */
export function minULID(time) {
  return callForText(({ exports }) => exports.bound(millisOf(time), 0));
}

/** @type {typeof API.maxULID} */
export function maxULID(time) {
  return callForText(({ exports }) => exports.bound(millisOf(time), 1));
}

/** @type {typeof API.ulidToLossyUUID} */
export function ulidToLossyUUID(id, version) {
  return uuidText(callForBytes((instance) => instance.exports.idToUuidBytes(put(instance, id), numberOf(version))));
}

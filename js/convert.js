/** @import * as API from '../types/index.js' */

import * as wasm from '#wasm';
import { explain, guarded, ID_LENGTH, isBytes, putBytes, putId, take, takeBytes } from './boundary.js';
import { refusal } from './errors.js';

const ID_BYTES = 16;

/** @type {typeof API.decode} */
export function decode(id) {
  return guarded(() => wasm.decode(id));
}

/** @type {typeof API.toBytes} */
export function toBytes(id) {
  return putId(id) && wasm.idToBytes() ? takeBytes(ID_BYTES).slice() : explain(id);
}

/** @type {typeof API.fromBytes} */
export function fromBytes(bytes) {
  if (!isBytes(bytes) || bytes.length !== ID_BYTES) {
    throw refusal('ARG_INVALID', 'A ULID is made from a Uint8Array of 16 bytes.');
  }
  putBytes(bytes);
  wasm.bytesToId();
  return take(ID_LENGTH);
}

/** @type {typeof API.minULID} */
export function minULID(time) {
  return guarded(() => wasm.bound(time, false));
}

/** @type {typeof API.maxULID} */
export function maxULID(time) {
  return guarded(() => wasm.bound(time, true));
}

/** @type {typeof API.ulidToLossyUUID} */
export function ulidToLossyUUID(id, version) {
  return guarded(() => wasm.ulidToLossyUUID(id, version));
}

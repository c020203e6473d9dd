/** @import * as API from '../../types/tools.js' */

import { put, run, shared } from '../boundary.js';
import { decode, idOfUUID } from '../convert.js';
import { clock, numberOf, trimmed } from '../narrow.js';
import { ask, decoder, encoder, rowsOf } from './ask.js';

/** @param {number | string} time */
const isoOf = (time) => new Date(Number(time)).toISOString();

/** @type {typeof API.inspect} */
export function inspect(given) {
  const text = trimmed(given);
  const [start, length] = typeof text === 'string' ? [text.length > 256 ? '' : text, text.length] : ['', -1];
  const now = clock();
  const [[kind, time, hex, base64, version, prefix], ...notes] = rowsOf(
    ask([encoder.encode(start)], ({ exports }) => exports.inspect(length, now)),
  );
  /** @type {API.Inspection} */
  const found = {
    kind: /** @type {API.Inspection['kind']} */ (kind),
    time: time ? Number(time) : null,
    iso: time ? isoOf(time) : null,
    hex,
    base64,
    notes: notes.map(([note]) => note.replace(/@(\d+)@/, (_, millis) => isoOf(millis))),
  };
  if (hex.length === 32) ({ ulid: found.ulid, uuid: found.uuid } = decode(idOfUUID(hex)));
  if (version) found.version = Number(version);
  if (prefix) found.prefix = prefix;
  return found;
}

/** IDs made in one call, so that memory does not grow with the count. */
const CHUNK = 1024;
let state = new Uint8Array(48);

/** @type {typeof API.generateAs} */
export function generateAs(kind, count = 1) {
  const now = clock();
  /** @param {number} size */
  const make = (size) => ask([state], (instance) => instance.exports.generateAs(put(instance, kind), size, now));
  make(0);
  run(shared(), ({ exports }) => exports.checkCount(numberOf(count)));
  const ids = [];
  while (ids.length < count) {
    const answer = make(Math.min(CHUNK, count - ids.length));
    state = answer.slice(0, state.length);
    ids.push(...decoder.decode(answer.subarray(state.length, -1)).split('\n'));
  }
  return ids;
}

// Hits as binary records. `crates/wasm/src/tools/records.rs` describes the format.

/** @import * as API from '../../types/tools.js' */

import {
  HAS_SEPARATOR,
  OUT_OF_ORDER,
  RECORD_BYTES,
  RECORD_END,
  RECORD_ID_LENGTH,
  RECORD_KIND,
  RECORD_LINE,
  RECORD_MARKS,
  RECORD_PREFIX_LENGTH,
  RECORD_TIME,
  REPEAT,
} from '../loaders/protocol.js';
import { table } from './kinds.js';
import { textsOf } from './texts.js';

/**
 * What a hit has besides its ID, time and line. Each includes those before it.
 * @typedef {'nothing' | 'kind' | 'marks' | 'place'} Detail
 */

/** @typedef {API.AuditedHit & { end: number }} PlacedHit `end` is the byte of its input at which the ID ends */

/**
 * Adds each hit of a response to `hits`, and returns the line that the input has reached.
 * @param {Uint8Array} response
 * @param {API.Hit[]} hits
 * @param {Detail} detail
 * @param {number} linesBefore the job's first line
 * @param {number} bytesBefore the chunk that the response is about
 */
export function readRecords(response, hits, detail, linesBefore, bytesBefore) {
  const view = new DataView(response.buffer, response.byteOffset, response.length);
  const last = response.length - RECORD_BYTES;
  const textsStart = RECORD_BYTES * view.getFloat64(last + RECORD_TIME, true);
  const nextText = textsOf(response.subarray(textsStart, last));
  const kinds = table();
  for (let at = 0; at < textsStart; at += RECORD_BYTES) {
    const prefix = nextText(response[at + RECORD_PREFIX_LENGTH]);
    const id = nextText(response[at + RECORD_ID_LENGTH]);
    const time = view.getFloat64(at + RECORD_TIME, true);
    const line = linesBefore + view.getFloat64(at + RECORD_LINE, true);
    const kind = /** @type {API.Kind} */ (kinds[response[at + RECORD_KIND]].name);
    if (detail === 'nothing' || detail === 'kind') {
      hits.push(detail === 'kind' ? { id, time, line, kind } : { id, time, line });
      continue;
    }
    const marks = response[at + RECORD_MARKS];
    /** @type {API.AuditedHit & { end?: number }} */
    const hit = { id, time, line, kind, repeat: (marks & REPEAT) > 0, outOfOrder: (marks & OUT_OF_ORDER) > 0 };
    if (detail === 'place') hit.end = bytesBefore + view.getUint32(at + RECORD_END, true);
    if (prefix) {
      hit.prefix = marks & HAS_SEPARATOR ? prefix.slice(0, -1) : prefix;
      hit.separator = prefix.slice(hit.prefix.length);
    }
    hits.push(hit);
  }
  return linesBefore + view.getFloat64(last + RECORD_LINE, true);
}

// Hits as binary records. `crates/wasm/src/tools/records.rs` describes the format.

/** @import * as API from '../../types/tools.js' */

import { table } from './common.js';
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
} from './protocol.js';
import { textsOf } from './texts.js';

/**
 * What a hit has besides its ID, time and line. Each includes those before it.
 * @typedef {'nothing' | 'kind' | 'marks' | 'place'} Detail
 */

/** @typedef {API.AuditedHit & { end: number }} PlacedHit `end` is the byte of its input at which the ID ends */

/** Whether the marks that an audit gave a hit say that it is a repeat. @param {number} marks */
export const isRepeat = (marks) => (marks & REPEAT) > 0;

/** @param {number} marks */
export const isOutOfOrder = (marks) => (marks & OUT_OF_ORDER) > 0;

/** The marks of a hit, as one byte. @param {API.AuditedHit} hit */
export const marksOf = ({ repeat, outOfOrder }) => (repeat ? REPEAT : 0) | (outOfOrder ? OUT_OF_ORDER : 0);

/**
 * Feeds a chunk to a job, adds its hits to `hits`, and returns the line that the input has reached.
 * @param {import('./tools.js').Job} job
 * @param {Uint8Array | undefined} chunk none to end an input
 * @param {API.Hit[]} hits
 * @param {Detail} detail
 * @param {number} linesBefore the job's first line
 * @param {number} bytesBefore the chunk
 */
export function findHits(job, chunk, hits, detail, linesBefore, bytesBefore) {
  // This comes first, as asking for it could overwrite the response.
  const kinds = table();
  const response = job.feed(chunk);
  const view = new DataView(response.buffer, response.byteOffset, response.length);
  const last = response.length - RECORD_BYTES;
  const textsStart = RECORD_BYTES * view.getFloat64(last + RECORD_TIME, true);
  const nextText = textsOf(response.subarray(textsStart, last));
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
    const hit = { id, time, line, kind, repeat: isRepeat(marks), outOfOrder: isOutOfOrder(marks) };
    if (detail === 'place') hit.end = bytesBefore + view.getUint32(at + RECORD_END, true);
    if (prefix) {
      hit.prefix = marks & HAS_SEPARATOR ? prefix.slice(0, -1) : prefix;
      hit.separator = prefix.slice(hit.prefix.length);
    }
    hits.push(hit);
  }
  return linesBefore + view.getFloat64(last + RECORD_LINE, true);
}

// Hits as binary records. `backend/src/records.rs` describes the format.

/** @import * as API from '../../types/tools.js' */

import { table } from './kinds.js';
import { textsOf } from './texts.js';

const RECORD_BYTES = 24;
const [TIME, LINE, ID_LENGTH, ROW, MARKS, PREFIX_LENGTH] = [0, 8, 16, 17, 18, 19];
// The bits of a hit's marks.
const [REPEAT, OUT_OF_ORDER, HAS_SEPARATOR] = [1, 2, 4];

/** What a hit has besides its ID, time and line. @typedef {'nothing' | 'kind' | 'marks'} Detail */

/**
 * Adds each hit of a message to `hits`, and returns the line that the input has reached.
 * @param {Uint8Array} message
 * @param {API.Hit[]} hits
 * @param {Detail} detail
 * @param {number} linesBefore the job's first line
 */
export function readRecords(message, hits, detail, linesBefore) {
  const view = new DataView(message.buffer, message.byteOffset, message.length);
  const last = message.length - RECORD_BYTES;
  const end = RECORD_BYTES * view.getFloat64(last, true);
  const [nextText, kinds] = [textsOf(message.subarray(end, last)), table()];
  for (let at = 0; at < end; at += RECORD_BYTES) {
    const prefix = nextText(message[at + PREFIX_LENGTH]);
    const id = nextText(message[at + ID_LENGTH]);
    const time = view.getFloat64(at + TIME, true);
    const line = linesBefore + view.getFloat64(at + LINE, true);
    const kind = /** @type {API.Kind} */ (kinds[message[at + ROW]].name);
    if (detail !== 'marks') {
      hits.push(detail === 'kind' ? { id, time, line, kind } : { id, time, line });
      continue;
    }
    const marks = message[at + MARKS];
    const hit = { id, time, line, kind, repeat: (marks & REPEAT) > 0, outOfOrder: (marks & OUT_OF_ORDER) > 0 };
    const separator = marks & HAS_SEPARATOR ? prefix.slice(-1) : '';
    hits.push(prefix ? Object.assign(hit, { prefix: separator ? prefix.slice(0, -1) : prefix, separator }) : hit);
  }
  return linesBefore + view.getFloat64(last + LINE, true);
}

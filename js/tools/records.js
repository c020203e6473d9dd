// Hits as binary records. `src/tools/job/records.rs` describes the format.

import { encoder } from './call.js';
import { textsOf } from './texts.js';

const RECORD_BYTES = 24;
const [TIME, LINE, ID_LENGTH, ROW, MARKS, PREFIX_LENGTH] = [0, 8, 16, 17, 18, 19];

// The bits of a hit's marks.
export const REPEAT = 1;
export const OUT_OF_ORDER = 2;

/**
 * Reports each hit of a message, and returns the line that the input has reached.
 * @param {Uint8Array} message
 * @param {(id: string, time: number, line: number, row: number, marks: number, prefix: string) => void} report
 */
export function readRecords(message, report) {
  const view = new DataView(message.buffer, message.byteOffset, message.length);
  const last = message.length - RECORD_BYTES;
  const end = RECORD_BYTES * view.getFloat64(last, true);
  const nextText = textsOf(message.subarray(end, last));
  for (let at = 0; at < end; at += RECORD_BYTES) {
    const prefix = nextText(message[at + PREFIX_LENGTH]);
    const id = nextText(message[at + ID_LENGTH]);
    report(
      id,
      view.getFloat64(at + TIME, true),
      view.getFloat64(at + LINE, true),
      message[at + ROW],
      message[at + MARKS],
      prefix,
    );
  }
  return view.getFloat64(last + LINE, true);
}

/** @param {{ id: string, time: number, line: number }[]} hits */
export function writeRecords(hits) {
  const texts = encoder.encode(hits.map(({ id }) => id).join(''));
  const message = new Uint8Array((hits.length + 1) * RECORD_BYTES + texts.length);
  const view = new DataView(message.buffer);
  hits.forEach(({ id, time, line }, index) => {
    view.setFloat64(index * RECORD_BYTES + TIME, time, true);
    view.setFloat64(index * RECORD_BYTES + LINE, line, true);
    message[index * RECORD_BYTES + ID_LENGTH] = id.length;
  });
  message.set(texts, hits.length * RECORD_BYTES);
  view.setFloat64(message.length - RECORD_BYTES, hits.length, true);
  return message;
}

/** @import * as API from '../types/index.js' */

import { clock, millisOf, numberOf } from './arguments.js';
import { ID_LENGTH, LINE_LENGTH, run, shared } from './boundary.js';
import { fill, LOWERCASE, NO_ID, ORDERED } from './new-ids.js';

/** The last ID of the sequence that calls without a time continue. */
let live = NO_ID;

/** @type {typeof API.generateText} */
export function generateText(count = 1, monotonic = true, lowercase = false, time = undefined) {
  run(shared(), ({ exports }) =>
    exports.checkBatch(numberOf(count), Number(typeof monotonic === 'boolean'), Number(typeof lowercase === 'boolean')),
  );
  const now = clock();
  const isLive = monotonic && time === undefined;
  const before = isLive ? live : NO_ID;
  const mode = (monotonic ? ORDERED : 0) | (lowercase ? LOWERCASE : 0);
  const order = { time: time === undefined ? now : millisOf(time), now, wanted: count, mode, last: before };

  let text = '';
  do {
    const lines = fill(order);
    text += lines;
    order.wanted -= lines.length / LINE_LENGTH;
    order.last = lines.slice(-LINE_LENGTH, -1) || before;
  } while (order.wanted > 0);

  if (!isLive) return text;
  // A replaced `getRandomValues` has taken IDs in the meantime, and ours must follow those.
  if (live !== before) return generateText(count, monotonic, lowercase);
  live = order.last;
  return text;
}

/** @type {typeof API.generate} */
export function generate(count, monotonic, lowercase, time) {
  const text = generateText(count, monotonic, lowercase, time);
  const ids = new Array(text.length / LINE_LENGTH);
  for (let index = 0, at = 0; index < ids.length; index++, at += LINE_LENGTH) {
    ids[index] = text.slice(at, at + ID_LENGTH);
  }
  return ids;
}

/** @import * as API from '../types/index.js' */

import { clock, millisOf, numberOf } from './arguments.js';
import { ID_LENGTH, LINE_LENGTH, run, shared } from './boundary.js';
import { fill, LOWERCASE, MAX_BLOCK, NO_ID, ORDERED, RANDOM_STEP } from './new-ids.js';

/** The last ID of the sequence that calls without a time continue, and the clock when it was made. */
let live = NO_ID;
let liveAt = Number.NaN;

/**
 * The lines of a batch, in blocks.
 * @param {number} most lines in a block
 * @param {API.Time} [time]
 * @returns {string[]}
 */
function blocksOf(most, count = 1, monotonic = true, lowercase = false, time = undefined) {
  run(shared(), ({ exports }) =>
    exports.checkBatch(numberOf(count), Number(typeof monotonic === 'boolean'), Number(typeof lowercase === 'boolean')),
  );
  const now = clock();
  const isLive = monotonic && time === undefined;
  const before = isLive ? live : NO_ID;
  const mode = (monotonic ? ORDERED : 0) | (lowercase ? LOWERCASE : 0);
  // As in a factory, the first step from an ID of an earlier millisecond is random.
  const jump = isLive && now !== liveAt ? RANDOM_STEP : 0;
  const order = { time: time === undefined ? now : millisOf(time), now, wanted: 0, mode: mode | jump, last: before };

  const blocks = [];
  let left = count;
  do {
    order.wanted = Math.min(left, order.mode === mode ? most : 1);
    const lines = fill(order);
    blocks.push(lines);
    left -= lines.length / LINE_LENGTH;
    order.last = lines.slice(-LINE_LENGTH, -1);
    order.mode = mode;
  } while (left > 0);

  if (!isLive || count === 0) return blocks;
  // A replaced `getRandomValues` has taken IDs in the meantime, and ours must follow those.
  if (live !== before) return blocksOf(most, count, monotonic, lowercase);
  live = order.last;
  liveAt = now;
  return blocks;
}

/** @type {typeof API.generateText} */
export function generateText(count, monotonic, lowercase, time) {
  return blocksOf(Number.POSITIVE_INFINITY, count, monotonic, lowercase, time).reduce((text, lines) => text + lines);
}

/** @type {typeof API.generate} */
export function generate(count = 1, monotonic = undefined, lowercase = undefined, time = undefined) {
  const blocks = blocksOf(MAX_BLOCK / LINE_LENGTH, count, monotonic, lowercase, time);
  const ids = new Array(count);
  let index = 0;
  for (const lines of blocks) {
    for (let at = 0; at < lines.length; at += LINE_LENGTH) ids[index++] = lines.slice(at, at + ID_LENGTH);
  }
  return ids;
}

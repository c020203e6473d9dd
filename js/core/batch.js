// Many IDs in one call.

/** @import * as API from '../../types/index.js' */
/** @import { Bits, Order } from './new-ids.js' */

import orderedModule from '#ordered';
import { refusal } from '../errors.js';
import { FOLLOWS_CLOCK, LOWERCASE, MAX_LINES, ORDERED, RANDOM_STEP } from '../loaders/protocol.js';
import { clock, millisOf, requireCount } from './arguments.js';
import { ID_LENGTH } from './constants.js';
import { fill, LINE_LENGTH, MAX_BLOCK } from './new-ids.js';
import { readFlag, readOptions } from './options.js';

/** The last ID of the sequence that calls without a time continue. @type {Bits | undefined} */
let live;
/** The clock when that was made. */
let liveAt = Number.NaN;

/**
 * The options of a batch, whether they came as an object or one by one.
 * @param {boolean | API.GenerateOptions | undefined} monotonic
 * @param {boolean | undefined} lowercase
 * @param {API.Time | undefined} time
 * @returns {API.GenerateOptions}
 */
function optionsOf(monotonic, lowercase, time) {
  if (typeof monotonic !== 'object' || monotonic === null) return { monotonic, lowercase, time };
  if (lowercase === undefined && time === undefined) return readOptions(monotonic, ['monotonic', 'lowercase', 'time']);
  throw refusal('ARG_INVALID', 'Give the options either as one object, or one by one.');
}

/**
 * The lines of a batch, in blocks.
 * @param {number} most lines in a block
 * @param {number} count
 * @param {API.GenerateOptions} options
 * @returns {string[]}
 */
function blocksOf(most, count, options) {
  requireCount(count);
  const { monotonic = true, lowercase, time } = options;
  let mode = readFlag('monotonic', monotonic) ? ORDERED : 0;
  if (readFlag('lowercase', lowercase)) mode |= LOWERCASE;
  const now = clock();
  const isLive = monotonic && time === undefined;
  const before = isLive ? live : undefined;
  /** @type {Order} */
  const order = {
    time: time === undefined ? now : millisOf(time),
    now,
    wanted: 0,
    // As in a factory, the first step from an ID of an earlier millisecond is random.
    mode: isLive && now !== liveAt ? mode | RANDOM_STEP | FOLLOWS_CLOCK : mode,
    last: before,
    digits: undefined,
  };

  const blocks = [];
  let left = count;
  do {
    order.wanted = Math.min(left, order.mode === mode ? most : 1);
    const lines = fill(orderedModule, order);
    blocks.push(lines);
    left -= lines.length / LINE_LENGTH;
    order.mode = mode;
  } while (left > 0);

  if (!isLive || count === 0) return blocks;
  // A replaced `getRandomValues` has taken IDs in the meantime, and ours must follow those.
  if (live !== before) return blocksOf(most, count, options);
  live = order.last;
  liveAt = now;
  return blocks;
}

/** @typedef {[count?: number, monotonic?: boolean | API.GenerateOptions, lowercase?: boolean, time?: API.Time]} Arguments */

/** @type {(...given: Arguments) => string} */
export function generateText(count = 1, monotonic = undefined, lowercase = undefined, time = undefined) {
  return blocksOf(MAX_LINES, count, optionsOf(monotonic, lowercase, time)).reduce((text, lines) => text + lines);
}

/** @type {(...given: Arguments) => string[]} */
export function generate(count = 1, monotonic = undefined, lowercase = undefined, time = undefined) {
  const blocks = blocksOf(MAX_BLOCK / LINE_LENGTH, count, optionsOf(monotonic, lowercase, time));
  const ids = new Array(count);
  let index = 0;
  for (const lines of blocks) {
    for (let at = 0; at < lines.length; at += LINE_LENGTH) ids[index++] = lines.slice(at, at + ID_LENGTH);
  }
  return ids;
}

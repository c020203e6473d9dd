// Asks Rust for a block of new IDs.

/** @import { Code } from '../errors.js' */

import { refusal } from '../errors.js';
import { run, shared } from '../loaders/boundary.js';
import {
  CUSTOM_PRNG,
  DIGITS_START,
  EXHAUSTED,
  HAS_LAST,
  NO_RANDOMNESS,
  ORDERED,
  TIME_MALFORMED,
  TIME_NEGATIVE,
  TIME_TOO_LARGE,
} from '../loaders/protocol.js';

/** Several IDs come as lines. */
export const LINE_LENGTH = 27;
/** In characters. An ID that is cut from a block of text keeps the block alive, and this stays under 1 KiB. */
export const MAX_BLOCK = 864;

/** The code and the message for each way that Rust can fail to make an ID. @type {Record<number, [Code, string]>} */
export const FAILURES = {
  [TIME_MALFORMED]: ['ENC_TIME_MALFORMED', 'A time is a whole number of milliseconds or a valid Date.'],
  [TIME_NEGATIVE]: ['ENC_TIME_NEG', 'A ULID cannot hold a time before 1970.'],
  [TIME_TOO_LARGE]: ['ENC_TIME_SIZE_EXCEED', 'A ULID cannot hold a time after 281474976710655 (2^48 - 1).'],
  [EXHAUSTED]: ['B32_ENC_INVALID', 'No greater ULID is left in this millisecond. Use a later one.'],
  [NO_RANDOMNESS]: ['PRNG_DETECT', 'crypto.getRandomValues is missing or failed. Use Node 20 or later, or a polyfill.'],
};

/** @typedef {ArrayLike<number>} Bits the 128 bits of an ID, as four words with the least significant first */

/**
 * @typedef {object} Order
 * @property {number} time
 * @property {number} now the wall clock, which decides whether buffered randomness is still good
 * @property {number} wanted
 * @property {number} mode
 * @property {Bits | undefined} last the ID to follow. `fill` replaces it with the last that it makes
 * @property {number[] | undefined} digits what a custom `prng` has given so far
 */

/**
 * Either of the modules that make IDs. That for fresh IDs takes no mode but a `prng`.
 * @typedef {import('../loaders/engine.js').Module<Omit<import('#exports/ordered').InitOutput, 'encode'>>} Maker
 */

/**
 * Up to `wanted` lines of IDs. With a custom `prng`, no line at all asks for more digits.
 * @param {Maker} maker
 * @param {Order} order
 */
export function fill(maker, order) {
  const { time, now, wanted, last, digits } = order;
  const mode = order.mode | (last ? HAS_LAST : 0) | (digits ? CUSTOM_PRNG : 0);
  const instance = shared(maker);
  const { words } = instance;
  if (last) for (let at = 0; at < 4; at++) words[at] = last[at];
  if (digits) instance.input.set(digits, DIGITS_START);
  const reply = run(instance, ({ exports }) => exports.fill(time, now, wanted, mode, digits?.length ?? 0));
  if (digits && reply === -NO_RANDOMNESS) return '';
  if (reply < 0) throw refusal(...FAILURES[-reply]);
  if (mode & ORDERED) order.last = [words[0], words[1], words[2], words[3]];
  return instance.ascii(instance.output.subarray(0, reply));
}

// The one call that makes new IDs.

import { callForText, put } from './boundary.js';

// The bits of a mode. `backend/src/exports/new_ids.rs` has the same list.
export const ORDERED = 1;
export const LOWERCASE = 2;
export const RANDOM_STEP = 4;
export const FRESH_ON_OVERFLOW = 8;
const CUSTOM_PRNG = 16;
export const UUID_V7 = 32;
export const UUID_TEXT = 64;
/** Fresh bits start in the lower half of the millisecond, which leaves room for random steps. */
export const LOWER_HALF = 128;

/** In characters. An ID that is cut from a block of text keeps the block alive, and this stays under 1 KiB. */
export const MAX_BLOCK = 864;

/** Where the digits from a custom `prng` start in the input. */
const DIGITS_START = 32;

/** In place of the last ID, for a sequence that has none yet. */
export const NO_ID = ' ';

/**
 * @typedef {object} Order
 * @property {number} time
 * @property {number} now the wall clock, which decides whether buffered randomness is still good
 * @property {number} wanted
 * @property {number} mode
 * @property {string} last the ID to follow
 * @property {number[] | undefined} [digits] what a custom `prng` has given so far
 */

/**
 * Up to `wanted` lines of IDs. No line at all asks for more digits.
 * @param {Order} order
 */
export function fill({ time, now, wanted, mode, last, digits }) {
  return callForText((instance) => {
    if (mode & ORDERED) put(instance, last);
    if (digits) instance.input.set(digits, DIGITS_START);
    return instance.exports.fill(time, now, wanted, digits ? mode | CUSTOM_PRNG : mode, digits?.length ?? 0);
  });
}

// What the two modules that make IDs share: a request goes in, and lines of IDs come out.

/** @import { Bits, Connected } from './boundary.js' */

import { run } from './boundary.js';
import { errorOf } from './failures.js';
import { DIGITS_START, NO_RANDOMNESS } from './protocol.js';

export { MAX_LINES } from './protocol.js';

/** A ULID and its line feed. */
export const LINE_LENGTH = 27;
/** In characters. An ID that is cut from a block of text keeps the block alive, and this stays under 1 KiB. */
export const MAX_BLOCK = 864;

/**
 * @typedef {object} Request
 * @property {number} time
 * @property {boolean} isDated whether the caller chose that time
 * @property {number} now the wall clock
 * @property {number} wanted the most IDs to make
 * @property {Bits | undefined} last the ID to follow. The last new ID replaces it
 * @property {number | undefined} lastMadeAt the wall clock when that was made, or nothing if the caller gave the ID
 * @property {number[] | undefined} digits what a custom `prng` has given so far
 */

/**
 * Gives lines of IDs, all of one millisecond. With a custom `prng`, an empty text asks for more digits.
 * @typedef {(request: Request) => string} MakeLines
 */

/**
 * @template Exports
 * @param {Connected<Exports>} instance
 * @param {Request} request
 * @param {(instance: Connected<Exports>) => number} call
 */
export function linesFrom(instance, { digits }, call) {
  if (digits) instance.input.set(digits, DIGITS_START);
  const reply = run(instance, call);
  if (digits && reply === -NO_RANDOMNESS) return '';
  if (reply < 0) throw errorOf(-reply);
  return instance.ascii(instance.output.subarray(0, reply));
}

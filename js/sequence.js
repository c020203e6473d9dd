// IDs one at a time. Rust prepares a small block for the current millisecond; this hands it out.

/** @import * as API from '../types/index.js' */

import { clock, instantOf } from './arguments.js';
import { LINE_LENGTH } from './boundary.js';
import { bytesOf } from './convert.js';
import { requireArgument, withCodeInMessage } from './errors.js';
import { FRESH_ON_OVERFLOW, fill, LOWER_HALF, LOWERCASE, MAX_BLOCK, NO_ID, ORDERED, RANDOM_STEP } from './new-ids.js';
import { readChoice, readFlag, readOptions } from './options.js';

const RANDOM_LENGTH = 16;

/**
 * @param {number} mode
 * @param {API.PRNG} [prng]
 * @param {string} [after]
 * @param {number} [lineLength] for IDs in another spelling
 * @param {(id: string) => string} [toULID] from that spelling
 * @returns {API.MonotonicULIDFactory}
 */
export function createSequence(mode, prng, after = NO_ID, lineLength = LINE_LENGTH, toULID = String) {
  // The last ID handed out is the line before `used`. That is all the state that order needs.
  let block = after.padEnd(lineLength);
  let used = lineLength;
  let blockTime = Number.NaN;
  let preparedAt = Number.NaN;

  /**
   * @param {number} time
   * @param {number} now
   * @param {boolean} isDated whether the caller chose the time
   */
  function refill(time, now, isDated) {
    // Another process may be counting on from an ID of an earlier millisecond too, so the first step from it is random.
    const jump = isDated || prng || now === preparedAt ? 0 : RANDOM_STEP;
    /** @type {number[] | undefined} */
    const digits = prng && [];
    for (;;) {
      const before = block;
      const last = toULID(block.slice(used - lineLength, used - 1));
      // Blocks start at one ID and double, so that a quiet caller pays for no more than it takes.
      const wanted = time === blockTime && now === preparedAt ? (Math.min(2 * used, MAX_BLOCK) / lineLength) | 0 : 1;
      const lines = withCodeInMessage(() => fill({ time, now, wanted, mode: mode | jump, last, digits }));
      // If the block has changed, a replaced `getRandomValues` took an ID, and ours must follow it.
      if (lines && block === before) {
        block = lines;
        used = 0;
        blockTime = time;
        preparedAt = now;
        return;
      }
      for (let count = 0; prng && count < RANDOM_LENGTH; count++) digits?.push(digitOf(prng()));
    }
  }

  return (seed) => {
    const now = clock();
    const given = seed === undefined ? seed : instantOf(seed);
    const time = given ?? now;
    if (used === block.length || now !== preparedAt || time !== blockTime) refill(time, now, given !== undefined);
    const start = used;
    used += lineLength;
    return block.slice(start, used - 1);
  };
}

/**
 * As in the `ulid` package, 1 is read as 0.
 * @param {unknown} fraction
 */
function digitOf(fraction) {
  const isFraction = typeof fraction === 'number' && fraction >= 0 && fraction <= 1;
  requireArgument(isFraction, 'A prng must return a number from 0 to 1.');
  return Math.floor(fraction * 32) % 32;
}

/** @param {unknown} prng */
export function checkPrng(prng) {
  requireArgument(prng === undefined || typeof prng === 'function', 'prng must be a function.');
}

const unordered = /* @__PURE__ */ createSequence(0);

/**
 * @param {API.SeedTime} [seedTime]
 * @param {API.PRNG | number} [prng] a number is the index that `map` passes
 */
export function ulid(seedTime, prng) {
  if (!prng || typeof prng === 'number') return unordered(seedTime);
  checkPrng(prng);
  return createSequence(0, prng)(seedTime);
}

/**
 * The mode for the option `step`.
 * @param {unknown} step
 */
export const stepMode = (step) =>
  readChoice('step', step, ['one', 'random']) === 'random' ? RANDOM_STEP | LOWER_HALF : 0;

/** @type {typeof API.monotonicFactory} */
export function monotonicFactory(given) {
  return withCodeInMessage(() => {
    const options = given && typeof given === 'object' ? given : { prng: given || undefined };
    const names = ['prng', 'lowercase', 'after', 'step', 'onOverflow'];
    const { prng, lowercase, after, step = 'one', onOverflow = 'throw' } = readOptions(options, names);
    checkPrng(prng);
    const isFresh = readChoice('onOverflow', onOverflow, ['throw', 'fresh']) === 'fresh';
    if (after !== undefined) {
      requireArgument(!isFresh, "onOverflow: 'fresh' gives up the order that after promises.");
      bytesOf(after);
    }
    const letterCase = readFlag('lowercase', lowercase) ? LOWERCASE : 0;
    return createSequence(ORDERED | stepMode(step) | letterCase | (isFresh ? FRESH_ON_OVERFLOW : 0), prng, after);
  });
}

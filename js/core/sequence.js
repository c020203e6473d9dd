// IDs one at a time. Rust prepares a small block for the current millisecond, and this hands it out.

/** @import * as API from '../../types/index.js' */
/** @import { Bits } from '../loaders/boundary.js' */
/** @import { MakeLines } from '../loaders/lines.js' */

import { requireArgument, withCodeInMessage } from '../errors.js';
import { LINE_LENGTH, MAX_BLOCK } from '../loaders/lines.js';
import { clock, instantOf } from './arguments.js';

const RANDOM_LENGTH = 16;

/**
 * @typedef {object} SequenceOptions
 * @property {API.PRNG | undefined} [prng]
 * @property {(id: string) => Bits} [bitsOf] reads one of its IDs back, which a sequence in order needs
 * @property {Bits | undefined} [after]
 * @property {number} [lineLength] for IDs in another spelling
 */

/**
 * @param {MakeLines} makeLines
 * @param {SequenceOptions} options
 * @returns {API.MonotonicULIDFactory}
 */
export function createSequence(makeLines, { prng, bitsOf, after, lineLength = LINE_LENGTH }) {
  let block = '';
  /** How many characters of the block have been handed out. */
  let used = 0;
  /** The ID that ends the block. */
  let blockEnd = after;
  let blockTime = Number.NaN;
  /** The wall clock when the block was made. @type {number | undefined} */
  let madeAt;

  /**
   * @param {number} time
   * @param {boolean} isDated whether the caller chose the time
   * @param {number} now
   * @param {number[] | undefined} digits
   * @returns {boolean} false if it needs more digits
   */
  function tryRefill(time, isDated, now, digits) {
    // Blocks start at one ID and double, so that a quiet caller pays for no more than it takes.
    const isBusy = time === blockTime && now === madeAt;
    const wanted = isBusy ? Math.floor(Math.min(2 * used, MAX_BLOCK) / lineLength) : 1;
    // The rest of a block that is given up was never handed out, so the next ID need not follow it.
    const last = used === block.length ? blockEnd : bitsOf?.(block.slice(used - lineLength, used - 1));
    const request = { time, isDated, now, wanted, last, lastMadeAt: madeAt, digits };
    const lines = withCodeInMessage(() => makeLines(request));
    if (!lines) return false;
    block = lines;
    used = 0;
    blockEnd = request.last;
    blockTime = time;
    madeAt = now;
    return true;
  }

  /**
   * @param {number} time
   * @param {boolean} isDated
   * @param {number} now
   */
  function refill(time, isDated, now) {
    if (!prng) {
      tryRefill(time, isDated, now, undefined);
      return;
    }
    /** @type {number[]} */
    const digits = [];
    while (!tryRefill(time, isDated, now, digits)) {
      for (let count = 0; count < RANDOM_LENGTH; count++) digits.push(digitOf(prng()));
    }
  }

  return (seed) => {
    const now = clock();
    const given = seed === undefined ? seed : instantOf(seed);
    const time = given ?? now;
    if (used === block.length || now !== madeAt || time !== blockTime) refill(time, given !== undefined, now);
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

/**
 * The `prng` that follows a time, if there is one.
 * @param {API.PRNG | number | undefined} given a number is the index that `map` passes
 */
export function prngAfterTime(given) {
  if (!given || typeof given === 'number') return undefined;
  checkPrng(given);
  return given;
}

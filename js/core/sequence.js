// IDs one at a time. Rust prepares a small block for the current millisecond, and this hands it out.

/** @import * as API from '../../types/index.js' */
/** @import { Bits, Maker } from './new-ids.js' */

import { requireArgument, withCodeInMessage } from '../errors.js';
import { RANDOM_STEP } from '../loaders/protocol.js';
import { clock, instantOf } from './arguments.js';
import { fill, LINE_LENGTH, MAX_BLOCK } from './new-ids.js';

const RANDOM_LENGTH = 16;

/**
 * @typedef {object} SequenceOptions
 * @property {API.PRNG | undefined} [prng]
 * @property {(id: string) => Bits} [bitsOf] reads one of its IDs back, which a sequence in order needs
 * @property {Bits | undefined} [after]
 * @property {number} [lineLength] for IDs in another spelling
 */

/**
 * @param {Maker} maker
 * @param {number} mode
 * @param {SequenceOptions} options
 * @returns {API.MonotonicULIDFactory}
 */
export function createSequence(maker, mode, { prng, bitsOf, after, lineLength = LINE_LENGTH }) {
  let block = '';
  /** How many characters of the block have been handed out. */
  let used = 0;
  /** The ID that ends the block. */
  let last = after;
  let blockTime = Number.NaN;
  let preparedAt = Number.NaN;

  /**
   * @param {number} time
   * @param {number} now
   * @param {boolean} isDated whether the caller chose the time
   */
  function refill(time, now, isDated) {
    // Another process may be counting on from `after` too, or from an ID of an earlier millisecond.
    const mayBeShared = block === '' || (!isDated && now !== preparedAt);
    const ownMode = mayBeShared && !prng ? mode | RANDOM_STEP : mode;
    /** @type {number[] | undefined} */
    const digits = prng && [];
    for (;;) {
      const oldBlock = block;
      const oldUsed = used;
      // Blocks start at one ID and double, so that a quiet caller pays for no more than it takes.
      const wanted = time === blockTime && now === preparedAt ? (Math.min(2 * used, MAX_BLOCK) / lineLength) | 0 : 1;
      // The rest of a block that is given up was never handed out, so the next ID need not follow it.
      const previous = used === block.length ? last : bitsOf?.(block.slice(used - lineLength, used - 1));
      const order = { time, now, wanted, mode: ownMode, last: previous, digits };
      const lines = withCodeInMessage(() => fill(maker, order));
      // If the block has changed, a replaced `getRandomValues` took an ID, and ours must follow it.
      if (lines && block === oldBlock && used === oldUsed) {
        block = lines;
        used = 0;
        last = order.last;
        blockTime = time;
        preparedAt = now;
        return;
      }
      for (let count = 0; prng && !lines && count < RANDOM_LENGTH; count++) digits?.push(digitOf(prng()));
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

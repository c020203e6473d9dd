// IDs one at a time. Rust prepares a small block for the current millisecond; this hands it out.

/** @import * as API from '../types/index.js' */

import * as wasm from '#wasm';
import { guarded, ID_LENGTH, LINE_LENGTH, put, take } from './boundary.js';
import { ULIDError, withCodeInMessage } from './errors.js';

const RANDOM_LENGTH = 16;

/**
 * @param {boolean} ordered
 * @param {API.FactoryOptions} options
 * @returns {API.MonotonicULIDFactory}
 */
function createSequence(ordered, { prng, lowercase, after, step, onOverflow }) {
  // The last ID handed out is the line before `used`. That is all the state that order needs.
  let block = (after ?? '').padEnd(LINE_LENGTH);
  let used = LINE_LENGTH;
  let blockTime = Number.NaN;
  let preparedAt = Number.NaN;

  /**
   * Prepares the next block, or nothing where that takes more `fractions` from the `prng`.
   * @param {number} time
   * @param {number} now
   * @param {number[] | undefined} fractions
   */
  function prepare(time, now, fractions) {
    // Blocks start at one ID and double, so that a quiet caller pays for no more than it takes.
    const wanted = time === blockTime && now === preparedAt ? (2 * used) / LINE_LENGTH : 1;
    if (ordered) put(block.slice(used - LINE_LENGTH), ID_LENGTH);
    const fresh = onOverflow === 'fresh';
    const made = wasm.fillBlock(time, now, wanted, ordered, !!lowercase, step === 'random', fresh, fractions);
    if (made === 0) return false;
    block = take(made * LINE_LENGTH);
    used = 0;
    blockTime = time;
    preparedAt = now;
    return true;
  }

  /**
   * @param {number} time
   * @param {number} now
   */
  function refill(time, now) {
    /** @type {number[] | undefined} */
    const fractions = prng && [];
    while (!withCodeInMessage(() => guarded(() => prepare(time, now, fractions)))) {
      // The `prng` runs between calls into wasm, where throwing or calling back harms nothing.
      for (let count = 0; prng && count < RANDOM_LENGTH; count++) fractions?.push(prng());
    }
  }

  return (seed) => {
    const now = Date.now();
    const time = seed === undefined || seed === null ? now : timeOf(seed, now);
    if (used === block.length || now !== preparedAt || time !== blockTime) refill(time, now);
    const start = used;
    used += LINE_LENGTH;
    return block.slice(start, start + ID_LENGTH);
  };
}

/**
 * The milliseconds that a seed stands for, still unchecked.
 * @param {unknown} seed
 * @param {number} now
 */
function timeOf(seed, now) {
  if (typeof seed === 'number') return seed;
  return Object(seed) === seed ? withCodeInMessage(() => guarded(() => wasm.timeOfObject(seed, now))) : Number.NaN;
}

/**
 * @param {unknown} holds
 * @param {string} rule
 */
function demand(holds, rule) {
  if (!holds) throw new ULIDError('ARG_INVALID', rule);
}

/** @param {unknown} prng */
function checkPrng(prng) {
  demand(prng === undefined || typeof prng === 'function', 'prng must be a function.');
}

const unordered = createSequence(false, {});

/** @type {typeof API.ulid} */
export function ulid(seedTime, prng) {
  if (!prng) return unordered(seedTime);
  checkPrng(prng);
  return createSequence(false, { prng })(seedTime);
}

/** @type {typeof API.monotonicFactory} */
export function monotonicFactory(given) {
  const options = given && typeof given === 'object' ? given : { prng: given || undefined };
  const { prng, lowercase = false, after, step = 'one', onOverflow = 'throw', ...unknown } = options;
  demand(Object.keys(unknown).length === 0, 'The options are prng, lowercase, after, step and onOverflow.');
  checkPrng(prng);
  demand(typeof lowercase === 'boolean', 'lowercase must be true or false.');
  demand(step === 'one' || step === 'random', "step must be 'one' or 'random'.");
  demand(onOverflow === 'throw' || onOverflow === 'fresh', "onOverflow must be 'throw' or 'fresh'.");
  if (after !== undefined) {
    demand(onOverflow === 'throw', "onOverflow: 'fresh' gives up the order that after promises.");
    withCodeInMessage(() => guarded(() => wasm.checkId(after)));
  }
  return createSequence(true, { prng, lowercase, after, step, onOverflow });
}

// One ID with fresh random bits.

/** @import * as API from '../../types/index.js' */

import { freshLines } from '../loaders/fresh.js';
import { createSequence, prngAfterTime } from './sequence.js';

const unordered = /* @__PURE__ */ createSequence(freshLines, {});

/**
 * @param {API.SeedTime} [seedTime]
 * @param {API.PRNG | number} [given]
 */
export function ulid(seedTime, given) {
  const prng = given === undefined ? given : prngAfterTime(given);
  const next = prng ? createSequence(freshLines, { prng }) : unordered;
  return next(seedTime);
}

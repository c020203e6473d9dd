// One ID with fresh random bits.

/** @import * as API from '../../types/index.js' */

import freshModule from '#fresh';
import { shared } from '../loaders/boundary.js';
import { checkPrng, createSequence } from './sequence.js';

/** @type {typeof API.engine} */
export const engine = () => shared(freshModule).engine;

const unordered = /* @__PURE__ */ createSequence(freshModule, 0, {});

/**
 * @param {API.SeedTime} [seedTime]
 * @param {API.PRNG | number} [prng] a number is the index that `map` passes
 */
export function ulid(seedTime, prng) {
  if (!prng || typeof prng === 'number') return unordered(seedTime);
  checkPrng(prng);
  return createSequence(freshModule, 0, { prng })(seedTime);
}

/** @import * as API from '../../types/index.js' */

import { requireArgument, withCodeInMessage } from '../errors.js';
import { linesBy } from '../loaders/ordered.js';
import { readChoice, readFlag, readOptions } from './options.js';
import { bitsOf } from './read.js';
import { checkPrng, createSequence } from './sequence.js';

/** @type {typeof API.monotonicFactory} */
export function monotonicFactory(given) {
  return withCodeInMessage(() => {
    const options = given && typeof given === 'object' ? given : { prng: given || undefined };
    const names = ['prng', 'lowercase', 'after', 'step', 'onOverflow'];
    const { prng, lowercase, after, step = 'one', onOverflow = 'throw' } = readOptions(options, names);
    checkPrng(prng);
    const makeLines = linesBy({
      isOrdered: true,
      isLowercase: readFlag('lowercase', lowercase),
      hasRandomSteps: readChoice('step', step, ['one', 'random']) === 'random',
      isFreshOnOverflow: readChoice('onOverflow', onOverflow, ['throw', 'fresh']) === 'fresh',
    });
    if (after === undefined) return createSequence(makeLines, { prng, bitsOf });
    requireArgument(onOverflow !== 'fresh', "onOverflow: 'fresh' gives up the order that after promises.");
    return createSequence(makeLines, { prng, bitsOf, after: bitsOf(after) });
  });
}

/**
 * A factory of IDs that will get a prefix, as `generateTextForPrefix` makes them.
 * @param {boolean} isOrdered
 */
export const factoryForPrefix = (isOrdered) =>
  createSequence(linesBy({ isOrdered, isVersion7: true, hasRandomSteps: true }), isOrdered ? { bitsOf } : {});

/** @import * as API from '../../types/index.js' */

import orderedModule from '#ordered';
import { requireArgument, withCodeInMessage } from '../errors.js';
import { FRESH_ON_OVERFLOW, LOWER_HALF, LOWERCASE, ORDERED, RANDOM_STEP } from '../loaders/protocol.js';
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
    let mode = ORDERED;
    if (readFlag('lowercase', lowercase)) mode |= LOWERCASE;
    if (readChoice('step', step, ['one', 'random']) === 'random') mode |= RANDOM_STEP | LOWER_HALF;
    if (readChoice('onOverflow', onOverflow, ['throw', 'fresh']) === 'fresh') mode |= FRESH_ON_OVERFLOW;
    if (after === undefined) return createSequence(orderedModule, mode, { prng, bitsOf });
    requireArgument(onOverflow !== 'fresh', "onOverflow: 'fresh' gives up the order that after promises.");
    return createSequence(orderedModule, mode, { prng, bitsOf, after: bitsOf(after) });
  });
}

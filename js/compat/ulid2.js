// The functions that `ulid` 2.x has and 3.x dropped.

/** @import * as API from '../../types/index.js' */

import { ID_LENGTH } from '../core/constants.js';
import { checkPrng } from '../core/sequence.js';
import { ulid } from '../core/ulid.js';
import { requireArgument, ULIDError } from '../errors.js';
import { belowOne } from './prng.js';
import { requireLength } from './ulid3.js';

/** @type {typeof API.factory} */
export function factory(prng) {
  checkPrng(prng || undefined);
  const source = prng ? belowOne(prng) : undefined;
  return (seedTime) => ulid(seedTime, source);
}

/** @type {typeof API.detectPrng} */
export function detectPrng(_allowInsecure, root) {
  const { crypto = globalThis.crypto } = Object(root);
  if (typeof crypto?.getRandomValues !== 'function') {
    throw new ULIDError('PRNG_DETECT', 'crypto.getRandomValues is missing, and nothing weaker is used in its place.');
  }
  return () => {
    const byte = new Uint8Array(1);
    crypto.getRandomValues(byte);
    return byte[0] / 256;
  };
}

/** @type {typeof API.randomChar} */
export function randomChar(prng) {
  requireArgument(typeof prng === 'function', 'prng must be a function.');
  const value = belowOne(prng)();
  return ulid(0, () => value)[ID_LENGTH - 1];
}

/** @type {typeof API.encodeRandom} */
export function encodeRandom(length, prng) {
  requireLength(length);
  let text = '';
  while (text.length < length) text = randomChar(prng) + text;
  return text;
}

/** @type {typeof API.replaceCharAt} */
export function replaceCharAt(text, index, character) {
  const fits = typeof text === 'string' && typeof character === 'string' && Number.isInteger(index) && index >= 0;
  requireArgument(fits, 'replaceCharAt takes a string, a position from 0, and a string.');
  return index < text.length ? text.slice(0, index) + character + text.slice(index + 1) : text;
}

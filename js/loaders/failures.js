// The errors for the ways that Rust can fail to make an ID.

/** @import { Code } from '../errors.js' */

import { refusal } from '../errors.js';
import { EXHAUSTED, NO_RANDOMNESS, TIME_MALFORMED, TIME_NEGATIVE, TIME_TOO_LARGE } from './protocol.js';

/** @type {Record<number, [Code, string]>} */
const FAILURES = {
  [TIME_MALFORMED]: ['ENC_TIME_MALFORMED', 'A time is a whole number of milliseconds or a valid Date.'],
  [TIME_NEGATIVE]: ['ENC_TIME_NEG', 'A ULID cannot hold a time before 1970.'],
  [TIME_TOO_LARGE]: ['ENC_TIME_SIZE_EXCEED', 'A ULID cannot hold a time after 281474976710655 (2^48 - 1).'],
  [EXHAUSTED]: ['B32_ENC_INVALID', 'No greater ULID is left in this millisecond. Use a later one.'],
  [NO_RANDOMNESS]: ['PRNG_DETECT', 'crypto.getRandomValues is missing. Use Node 20 or later, or a polyfill.'],
};

/** What `crypto.getRandomValues` threw last. @type {unknown} */
let hostError;

/** wasm-bindgen's glue calls this. @param {unknown} thrown */
export function noteHostError(thrown) {
  hostError = thrown;
}

/** @param {number} failure one of the numbers above */
export function errorOf(failure) {
  if (failure !== NO_RANDOMNESS) return refusal(...FAILURES[failure]);
  const [code, ifMissing] = FAILURES[failure];
  const isMissing = typeof globalThis.crypto?.getRandomValues !== 'function';
  const message = isMissing
    ? ifMissing
    : `crypto.getRandomValues failed: ${Object(hostError).message ?? 'no reason given'}`;
  return refusal(code, message, { cause: hostError });
}

/** @param {Code} code of one of those failures */
export const errorWithCode = (code) => errorOf(Number(Object.keys(FAILURES).find((key) => FAILURES[+key][0] === code)));

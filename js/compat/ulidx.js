// The exports of `ulidx` 2.4, over the main entry. That is imported by name, so export conditions apply.

/** @import * as API from '../../types/ulidx.js' */

import * as main from 'ulid-wasm';
import { belowOne } from './prng.js';

export { isValid, MAX_ULID, MIN_ULID } from 'ulid-wasm';

export const B32_CHARACTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const ULID_REGEX = /^[0-7][0-9a-hjkmnp-tv-zA-HJKMNP-TV-Z]{25}$/;
export const UUID_REGEX = /^[0-9a-fA-F]{8}-(?:[0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$/;

/**
 * The code that `ulidx` has for one of ours.
 * @param {string} code
 * @param {unknown} argument the first of the call that failed
 */
function codeOf(code, argument) {
  if (code === 'ENC_TIME_MALFORMED')
    return typeof argument === 'number' && !Number.isNaN(argument) ? 'ENC_TIME_TYPE' : 'ENC_TIME_NAN';
  if (code === 'DEC_TIME_MALFORMED' && Object(argument).length === main.MAX_ULID.length) return 'DEC_TIME_CHAR';
  return { B32_ENC_INVALID: 'B32_INC_ENC', ULID_INVALID: 'INVALID_ULID', UUID_INVALID: 'INVALID_UUID' }[code] ?? code;
}

/**
 * Gives a function's errors the `_info` that `Layerr.info` reads.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...args: Arguments) => Result} call
 * @returns {(...args: Arguments) => Result}
 */
const withInfo =
  (call) =>
  (...args) => {
    try {
      return call(...args);
    } catch (error) {
      if (!(error instanceof main.ULIDError)) throw error;
      const value = { code: codeOf(error.code, args[0]), source: 'ulid' };
      throw Object.defineProperty(error, '_info', { value, configurable: true });
    }
  };

/** @param {API.PRNG | undefined} prng */
const adapted = (prng) => (typeof prng === 'function' ? belowOne(prng) : prng);

export const decodeTime = /* @__PURE__ */ withInfo(main.decodeTime);
export const encodeTime = /* @__PURE__ */ withInfo(main.encodeTime);
export const fixULIDBase32 = /* @__PURE__ */ withInfo(main.fixULIDBase32);
export const uuidToULID = /* @__PURE__ */ withInfo(main.uuidToULID);
/** @type {typeof API.ulidToUUID} */
export const ulidToUUID = /* @__PURE__ */ withInfo((id) => main.ulidToUUID(id).toLowerCase());
/** @type {typeof API.detectPRNG} */
export const detectPRNG = /* @__PURE__ */ withInfo((root) => main.detectPrng(false, root));
/** @type {typeof API.ulid} */
export const ulid = /* @__PURE__ */ withInfo((seedTime, prng) => main.ulid(seedTime, adapted(prng)));
/** @type {typeof API.monotonicFactory} */
export const monotonicFactory = /* @__PURE__ */ withInfo((prng) => withInfo(main.monotonicFactory(adapted(prng))));

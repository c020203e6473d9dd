/** @import * as API from '../types/index.js' */

export const ULIDErrorCode = /** @type {typeof API.ULIDErrorCode} */ ({
  Base32IncorrectEncoding: 'B32_ENC_INVALID',
  DecodeTimeInvalidCharacter: 'DEC_TIME_CHAR',
  DecodeTimeValueMalformed: 'DEC_TIME_MALFORMED',
  EncodeTimeNegative: 'ENC_TIME_NEG',
  EncodeTimeSizeExceeded: 'ENC_TIME_SIZE_EXCEED',
  EncodeTimeValueMalformed: 'ENC_TIME_MALFORMED',
  PRNGDetectFailure: 'PRNG_DETECT',
  ULIDInvalid: 'ULID_INVALID',
  Unexpected: 'UNEXPECTED',
  UUIDInvalid: 'UUID_INVALID',
  ArgumentInvalid: 'ARG_INVALID',
  CountInvalid: 'COUNT_INVALID',
  EncodingUnsupported: 'ENCODING_UNSUPPORTED',
  IDUnrecognized: 'ID_UNRECOGNIZED',
  LimitExceeded: 'LIMIT_EXCEEDED',
  TimeTextInvalid: 'TIME_TEXT_INVALID',
  WebAssemblyUnavailable: 'WASM_UNAVAILABLE',
});

/** @typedef {`${API.ULIDErrorCode}`} Code */

// Each entry and module format has its own copy of the class; the brand makes them one.
const BRAND = Symbol.for('ulid-wasm.ULIDError');

export class ULIDError extends Error {
  /**
   * @param {Code} code
   * @param {string} message
   */
  constructor(code, message) {
    super(`${message} (${code})`);
    this.code = code;
  }

  /**
   * @override
   * @param {unknown} value
   */
  static [Symbol.hasInstance](value) {
    // biome-ignore lint/complexity/noThisInStatic: `this` may be a subclass, which has no brand of its own
    const { prototype } = this;
    if (prototype === ULIDError.prototype) return Object(value)[BRAND] === true;
    return Object.prototype.isPrototypeOf.call(prototype, Object(value));
  }
}

// Defined, not assigned: assigning `name` throws where `Error.prototype` is frozen.
Object.defineProperties(ULIDError.prototype, {
  name: { value: 'ULIDError', writable: true, configurable: true },
  // `ulid` 2.x marks its errors so.
  source: { value: 'ulid', writable: true, configurable: true },
  [BRAND]: { value: true },
});

/**
 * An error whose message is a plain sentence, without the code that the constructor appends.
 * @param {Code} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 * @returns {API.ULIDError}
 */
export function refusal(code, message, options) {
  return Object.assign(Reflect.construct(Error, [message, options], ULIDError), {
    code: /** @type {API.ULIDErrorCode} */ (code),
  });
}

/**
 * Whether the host ran out of stack or memory. Firefox has a class of its own for that. This is not a
 * regular expression because V8 aborts if the stack runs out while it compiles one.
 * @param {unknown} thrown
 */
export const isExhaustion = (thrown) => ['RangeError', 'InternalError'].includes(Object(thrown).name);

/**
 * Our error for any exception.
 * @param {unknown} cause
 * @returns {API.ULIDError}
 */
export function crash(cause) {
  if (cause instanceof ULIDError) return /** @type {API.ULIDError} */ (cause);
  const message = Object(cause).message ?? 'The host threw an exception.';
  return refusal(isExhaustion(cause) ? 'LIMIT_EXCEEDED' : 'UNEXPECTED', message, { cause });
}

/**
 * Runs `action`, and gives its exceptions our class.
 * @template T
 * @param {() => T} action
 */
export function guarded(action) {
  try {
    return action();
  } catch (cause) {
    throw crash(cause);
  }
}

/**
 * Runs `action`, and gives a failure the form it has in the `ulid` package: `message (CODE)`.
 * @template T
 * @param {() => T} action
 */
export function withCodeInMessage(action) {
  try {
    return action();
  } catch (thrown) {
    const error = crash(thrown);
    if (!error.message.endsWith(`(${error.code})`)) error.message += ` (${error.code})`;
    throw error;
  }
}

/**
 * @param {unknown} holds
 * @param {string} rule
 * @returns {asserts holds}
 */
export function requireArgument(holds, rule) {
  if (!holds) throw new ULIDError('ARG_INVALID', rule);
}

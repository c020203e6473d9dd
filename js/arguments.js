// From what callers pass to the numbers and bytes that Rust checks. Nothing is coerced.

import { crash, isExhaustion, requireArgument } from './errors.js';

/** Trimming a longer string would make the host flatten it, only for it to be refused. */
const MAX_TRIMMED = 1_000_000;
const MAX_WRITTEN = 1_000_000;

/** @param {unknown} value */
export const numberOf = (value) => (typeof value === 'number' ? value : Number.NaN);

/** @param {unknown} value */
export const trimmed = (value) => (typeof value === 'string' && value.length <= MAX_TRIMMED ? value.trim() : value);

/**
 * Unlike `instanceof`, this knows the arrays of other realms.
 * @param {unknown} value
 * @returns {value is Uint8Array}
 */
export function isBytes(value) {
  return ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === 'Uint8Array';
}

/** @param {number} length of a text to be written */
export function requireLength(length) {
  requireArgument(Number.isInteger(length) && length <= MAX_WRITTEN, 'A length is a whole number up to 1,000,000.');
}

/** The wall clock, which a test may have replaced. */
export function clock() {
  try {
    return Date.now();
  } catch (cause) {
    throw crash(cause);
  }
}

/**
 * The milliseconds of a number, or of a `Date` from any realm.
 * @param {unknown} time
 */
export function millisOf(time) {
  if (typeof time === 'number') return time;
  try {
    return Date.prototype.getTime.call(time);
  } catch {
    return Number.NaN;
  }
}

/**
 * The milliseconds that the argument of `ulid` or a factory stands for, or nothing if it means now.
 * @param {unknown} seed
 */
export function instantOf(seed) {
  if (seed === undefined || seed === null) return undefined;
  if (Object(seed) !== seed) return numberOf(seed);
  try {
    const instant = /** @type {{ epochMilliseconds?: unknown }} */ (seed).epochMilliseconds ?? seed.valueOf();
    return typeof instant === 'number' ? instant : undefined;
  } catch (cause) {
    // An object without a value means now, but one that we ran out of stack reading may have had one.
    if (isExhaustion(cause)) throw crash(cause);
    return undefined;
  }
}

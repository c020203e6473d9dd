// From what callers pass to the numbers and bytes that Rust checks. Nothing is coerced.

import { crash, isExhaustion, refusal } from '../errors.js';

/** Trimming a longer string would make the host flatten it, only for it to be refused. */
const MAX_TRIMMED = 1_000_000;
const MAX_COUNT = 1_000_000;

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

/** @param {unknown} count of a batch */
export function requireCount(count) {
  if (typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= MAX_COUNT) return;
  throw refusal('COUNT_INVALID', 'A count is a whole number from 0 to 1,000,000.');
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
    const { epochMilliseconds, [Symbol.toStringTag]: type } = Object(seed);
    // A date without a zone, such as a PlainDate, is no instant. But whoever passes one does not mean now.
    const instant = epochMilliseconds ?? (/^Temporal\./.test(type) ? Number.NaN : seed.valueOf());
    return typeof instant === 'number' ? instant : undefined;
  } catch (cause) {
    // An object without a value means now, but one that we ran out of stack reading may have had one.
    if (isExhaustion(cause)) throw crash(cause);
    return undefined;
  }
}

/**
 * As `instantOf`, but options in place of a time are refused. The `uuid` package takes `{ msecs }`, and to ignore that
 * would give a wrong date.
 * @param {unknown} seed
 */
export function instantOrNow(seed) {
  const instant = instantOf(seed);
  if (instant !== undefined || typeof seed !== 'object' || seed === null) return instant;
  // An instance of a class, such as an ORM's row, has a longer chain of prototypes.
  const isPlain = Object.getPrototypeOf(Object.getPrototypeOf(seed) ?? seed) === null;
  if (!isPlain || Object.keys(seed).length === 0) return undefined;
  throw refusal('ARG_INVALID', 'This takes no options. Pass the time itself, as milliseconds or a Date.');
}

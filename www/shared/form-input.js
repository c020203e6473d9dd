// Reading the numbers and prefixes that visitors type.

import { withSeparator } from '#internal';

/**
 * A number that may have its digits in groups, or else `NaN`.
 * @param {string} text
 */
export const wholeNumber = (text) =>
  /^(\d+|\d{1,3}([,_'\s]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/\D/g, '')) : Number.NaN;

/**
 * A prefix with its separator, or an empty text for none.
 * @param {string} text
 */
export const readPrefix = (text) => text.trim() && withSeparator(text.trim());

/**
 * A result, or nothing if there is a fault. Whatever reads the same input later says what that is.
 * @template T
 * @param {() => T} read
 */
export function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

// Reading the times and prefixes that visitors type.

/** @import { ULIDError } from 'ulid-wasm/tools' */

import { parseTime, withSeparator } from 'ulid-wasm/tools';

/**
 * @param {string} text
 * @param {import('ulid-wasm/tools').TimeOptions} [options]
 */
export function readTime(text, options) {
  try {
    return parseTime(text, options);
  } catch (error) {
    // The library's advice is to set an option, which the page does not have.
    if (/** @type {ULIDError} */ (error).fault !== 'order') throw error;
    throw new Error('The day and the month could be in either order. Put the year first, as in 2026-10-14.');
  }
}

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

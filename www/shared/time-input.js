// Reading the times that visitors type.

/** @import { TimeOptions, ULIDError } from 'ulid-wasm/tools' */

import { parseTime } from 'ulid-wasm/tools';

/**
 * @param {string} text
 * @param {TimeOptions} [options]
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

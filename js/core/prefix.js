// What a prefix is. It holds no character that SQL, CSV or a regular expression treats specially.

/** @import * as API from '../../types/tools.js' */

import { refusal } from '../errors.js';

/** With its separator. SQL engines read this pattern too. */
export const ANY_PREFIX = '[A-Za-z0-9][A-Za-z0-9_-]{0,62}[_:#-]';

/**
 * A prefix as it was given, with or without its separator.
 * @param {unknown} prefix
 */
export function readPrefix(prefix) {
  if (typeof prefix === 'string' && prefix.match(`^${ANY_PREFIX}?$`)) return prefix;
  throw refusal(
    'ARG_INVALID',
    'A prefix is 1 to 63 letters, digits, _ or -, and starts with a letter or digit. It may end with its separator: _, -, : or #.',
  );
}

/** @type {typeof API.withSeparator} */
export const withSeparator = (prefix) => (/[_:#-]$/.test(readPrefix(prefix)) ? prefix : `${prefix}_`);

/**
 * The letters of a ULID, as ranges for a pattern.
 * @param {'upper' | 'lower' | 'either'} letterCase
 */
export const ulidLetters = (letterCase) =>
  (letterCase === 'lower' ? '' : 'A-HJKMNP-TV-Z') + (letterCase === 'upper' ? '' : 'a-hjkmnp-tv-z');

/**
 * A regular expression for a ULID, without anchors.
 * @param {'upper' | 'lower' | 'either'} letterCase
 */
export const ulidPattern = (letterCase) => `[0-7][0-9${ulidLetters(letterCase)}]{25}`;

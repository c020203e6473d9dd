// What the engines' files share.

/** @import * as API from '../../../types/tools.js' */
/** @import { Format } from './format.js' */

import { ulidPattern } from '../../core/prefix.js';

export { ANY_PREFIX } from '../../core/prefix.js';

/**
 * One type of column. Each function gets the column's name, quoted.
 * @typedef {object} Storage
 * @property {string} label the column's type, for menus
 * @property {'text' | 'uuid' | 'uuid-text' | 'bytes' | 'objectid'} holds
 * @property {(column: string, from: API.Decoded, to: API.Decoded, format: Format) => string} range
 * @property {(column: string, format: Format) => string} time
 * @property {(column: string, format: Format, isPrimaryKey: boolean) => string} definition
 */

/**
 * @typedef {object} Engine
 * @property {string} label
 * @property {string} [defaultColumn] if it is not `id`
 * @property {boolean} [foldsNames] whether a name without quotes stands for its lower case
 * @property {(names: string[]) => string} quote a column, perhaps behind its table
 * @property {Record<string, Storage>} storages by the second half of their names
 */

export const ALPHABET = "'0123456789ABCDEFGHJKMNPQRSTVWXYZ'";
export const ANY_ULID = ulidPattern('either');
export const ANY_UUID = '[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}';

/** Standard SQL's text: a quote within it is doubled. @param {string} text */
export const quotedText = (text) => `'${text.replaceAll("'", "''")}'`;

/** @param {boolean} isPrimaryKey */
export const keyOf = (isPrimaryKey) => (isPrimaryKey ? ' PRIMARY KEY' : '');

/**
 * Standard SQL's quoting: a quote within a name is doubled.
 * @param {string} quote
 * @returns {Engine['quote']}
 */
export const quoteWith = (quote) => (names) =>
  names.map((name) => quote + name.replaceAll(quote, quote + quote) + quote).join('.');

/**
 * Two plain comparisons, which an index can answer.
 * @param {(bound: API.Decoded, format: Format) => string} literal
 * @returns {Storage['range']}
 */
export const between = (literal) => (column, from, to, format) =>
  `${column} >= ${literal(from, format)} AND ${column} < ${literal(to, format)}`;

/**
 * The number that some characters of a text spell.
 * @param {string} text
 * @param {number} first from 1
 * @param {number} count
 * @param {string} find the function that gives a position in a text
 * @param {number} [radix] 32, or 16 for hex
 */
export function numberIn(text, first, count, find, radix = 32) {
  const terms = Array.from({ length: count }, (_, index) => {
    const digit = `(${find}(${ALPHABET}, upper(substr(${text}, ${first + index}, 1))) - 1)`;
    return index === count - 1 ? digit : `${digit} * ${radix ** (count - 1 - index)}`;
  });
  return `(${terms.join('\n  + ')})`;
}

/**
 * An expression that is NULL unless a condition holds.
 * @param {string} condition
 * @param {string} value
 */
export const onlyIf = (condition, value) => `CASE WHEN ${condition} THEN ${value} END`;

/** The first millisecond of the year 2100, in hex. */
const YEAR_2100 = '03bb2cc3d800';

/**
 * The time of 128 bits, or NULL if they are a valid UUID of another version than 7 and would be dated after 2099.
 * An earlier date is kept, because one stored ULID in nine passes for such a UUID.
 * @param {string} hex the bits as 32 digits in lower case
 * @param {string} time
 * @param {Format} [format] if it has version 7, no other bits get a date
 */
export function unlessOtherUUID(hex, time, format) {
  const isOtherVersion = `substr(${hex}, 13, 1) IN ('1', '2', '3', '4', '5', '6', '8')`;
  const isUUID = `substr(${hex}, 17, 1) IN ('8', '9', 'a', 'b')`;
  if (format?.isVersion7) return onlyIf(`substr(${hex}, 13, 1) = '7' AND ${isUUID}`, time);
  return onlyIf(`NOT (${hex} >= '${YEAR_2100}'\n  AND ${isOtherVersion}\n  AND ${isUUID})`, time);
}

// A text column, in any engine. Its values are a fixed start and then an ID. The start is compared as it is, and never
// becomes part of a pattern.

/** @import { Storage } from './common.js' */
/** @import { Format } from './format.js' */

import { between, onlyIf, unlessOtherUUID } from './common.js';
import { SPELLINGS, textOf } from './format.js';

/** @typedef {'upper' | 'lower' | 'either'} LetterCase */

/**
 * What an engine has to say for itself.
 * @typedef {object} TextDialect
 * @property {string} label
 * @property {(text: string) => string} literal
 * @property {(text: string) => number} [measure] its length, if the engine does not count characters
 * @property {(column: string) => string} [read] the column's value as plain text
 * @property {(value: string, length: number) => string} [hasLength] if a pattern alone is not enough
 * @property {(expression: string, text: string) => string} [equals] byte for byte, whatever the collation
 * @property {(text: string, spelling: Format['spelling'], letterCase: LetterCase) => string} matches
 * @property {(ulid: string) => string} timeOfUlid
 * @property {(hex: string) => string} timeOfHex
 * @property {(column: string, details: ColumnDetails) => string} define
 */

/** @typedef {{ length: number, check: string, isAscii: boolean, isPrimaryKey: boolean }} ColumnDetails */

/**
 * The regular expression of an ID, as a literal.
 * @param {Format['spelling']} spelling
 * @param {LetterCase} letterCase
 */
export const patternOf = (spelling, letterCase) => `'^${SPELLINGS[spelling].pattern(letterCase)}$'`;

/**
 * @param {TextDialect} dialect
 * @returns {Storage}
 */
export function textStorage(dialect) {
  const { literal, measure = (text) => [...text].length, read = String } = dialect;
  const { equals = (expression, text) => `${expression} = ${literal(text)}` } = dialect;

  /** @param {Format} format */
  const lengthOf = ({ start, spelling }) => measure(start) + SPELLINGS[spelling].length;

  /** @type {(value: string, format: Format) => string} */
  const idIn = (value, { start }) => (start ? `substr(${value}, ${measure(start) + 1})` : value);

  /** @type {(value: string, format: Format, letterCase: LetterCase) => string} */
  function isValue(value, format, letterCase) {
    const conditions = [
      dialect.hasLength?.(value, lengthOf(format)),
      format.start && equals(`substr(${value}, 1, ${measure(format.start)})`, format.start),
      dialect.matches(idIn(value, format), format.spelling, letterCase),
    ];
    return conditions.filter(Boolean).join('\n    AND ');
  }

  return {
    label: dialect.label,
    holds: 'text',
    range: between((bound, format) => literal(textOf(bound, format))),
    time(column, format) {
      const value = read(column);
      const id = idIn(value, format);
      const hex = `lower(replace(${id}, '-', ''))`;
      const time =
        format.spelling === 'ulid' ? dialect.timeOfUlid(id) : unlessOtherUUID(hex, dialect.timeOfHex(hex), format);
      return onlyIf(isValue(value, format, 'either'), time);
    },
    definition: (column, format, isPrimaryKey) =>
      dialect.define(column, {
        length: lengthOf(format),
        check: isValue(column, format, format.lowercase ? 'lower' : 'upper'),
        isAscii: /^[ -~]*$/.test(format.start),
        isPrimaryKey,
      }),
  };
}

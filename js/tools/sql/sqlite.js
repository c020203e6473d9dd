/** @import { Engine, Format } from './common.js' */

import { between, lengthOf, numberIn, onlyIf, quoteWith, textRange, unlessOtherUUID } from './common.js';

const [UPPER, LOWER] = ['A-HJKMNP-TV-Z', 'a-hjkmnp-tv-z'];

/**
 * `length` and `GLOB` stop at a NUL, but the comparison does not.
 * @param {string} id
 * @param {number} length
 */
const isText = (id, length) =>
  `typeof(${id}) = 'text' AND length(${id}) = ${length} AND ${id} = substr(${id}, 1, ${length})`;

/**
 * SQLite has no regular expressions.
 * @param {string} id
 * @param {Format} format
 * @param {string} letters
 */
const isULID = (id, format, letters) =>
  `${isText(id, lengthOf(format))}\n    AND ${id} GLOB '${format.prefix}[0-7]*'` +
  ` AND ${id} NOT GLOB '${format.prefix}*[^0-9${letters}]*'`;

/** @param {string} id */
const isUUID = (id) =>
  `${isText(id, 36)}\n    AND ${id} GLOB '????????-????-????-????-????????????'` +
  ` AND length(replace(${id}, '-', '')) = 32 AND ${id} NOT GLOB '*[^0-9a-fA-F-]*'`;

/** @param {string} millis */
const iso = (millis) => `strftime('%Y-%m-%dT%H:%M:%fZ', ${millis} / 1000.0, 'unixepoch')`;

/** @type {Engine} */
export const sqlite = {
  label: 'SQLite',
  // In double quotes, a name that does not exist would be read as a string.
  quote: quoteWith('`'),
  storages: {
    text: {
      label: 'text',
      isText: true,
      range: textRange,
      time: (id, format) =>
        onlyIf(isULID(id, format, UPPER + LOWER), iso(numberIn(id, format.prefix.length + 1, 10, 'instr'))),
      definition: (id, format) =>
        `${id} TEXT COLLATE BINARY NOT NULL PRIMARY KEY\n  CHECK (${isULID(id, format, format.lowercase ? LOWER : UPPER)})`,
    },
    uuid: {
      label: 'UUID text',
      isUuidText: true,
      // UUIDs are written in either case.
      range: between(({ uuid }) => `'${uuid}' COLLATE NOCASE`),
      time(id, format) {
        const hex = `lower(replace(${id}, '-', ''))`;
        return onlyIf(isUUID(id), unlessOtherUUID(hex, iso(numberIn(hex, 1, 12, 'instr', 16)), format));
      },
      definition: (id) => `${id} TEXT COLLATE NOCASE NOT NULL PRIMARY KEY\n  CHECK (${isUUID(id)})`,
    },
  },
};

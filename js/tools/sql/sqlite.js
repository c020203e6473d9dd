/** @import { Engine } from './common.js' */
/** @import { TextDialect } from './text.js' */

import { ulidLetters } from '../../core/prefix.js';
import { between, numberIn, onlyIf, quotedText, quoteWith, unlessOtherUUID } from './common.js';
import { hexDigits } from './format.js';
import { textStorage } from './text.js';

/**
 * `length` and `GLOB` stop at a NUL, but the comparison does not.
 * @param {string} id
 * @param {number} length
 */
const hasLength = (id, length) =>
  `typeof(${id}) = 'text' AND length(${id}) = ${length} AND ${id} = substr(${id}, 1, ${length})`;

/**
 * SQLite has no regular expressions, and Cloudflare D1 refuses a pattern of over 50 bytes.
 * @type {TextDialect['matches']}
 */
function matches(text, spelling, letterCase) {
  if (spelling === 'ulid') return `${text} GLOB '[0-7]*' AND ${text} NOT GLOB '*[^0-9${ulidLetters(letterCase)}]*'`;
  const digits = `replace(${text}, '-', '')`;
  const groups = spelling === 'uuid' ? `${text} GLOB '????????-????-????-????-????????????' AND ` : '';
  return `${groups}length(${digits}) = 32 AND ${digits} NOT GLOB '*[^${hexDigits(letterCase)}]*'`;
}

/** @param {string} id */
const isUUID = (id) => `${hasLength(id, 36)}\n    AND ${matches(id, 'uuid', 'either')}`;
/** @param {string} id */
const isBytes = (id) => `typeof(${id}) = 'blob' AND length(${id}) = 16`;

/** @param {string} millis */
const iso = (millis) => `strftime('%Y-%m-%dT%H:%M:%fZ', ${millis} / 1000.0, 'unixepoch')`;
/** @param {string} hex */
const timeOfHex = (hex) => iso(numberIn(hex, 1, 12, 'instr', 16));

/**
 * Without `NOT NULL`, SQLite lets a primary key be NULL.
 * @param {string} id
 * @param {string} type
 * @param {string} check
 * @param {boolean} isPrimaryKey
 */
const define = (id, type, check, isPrimaryKey) =>
  isPrimaryKey
    ? `${id} ${type} NOT NULL PRIMARY KEY\n  CHECK (${check})`
    : `${id} ${type}\n  CHECK (${id} IS NULL OR ${check})`;

/** @type {Engine} */
export const sqlite = {
  label: 'SQLite',
  // In double quotes, a name that does not exist would be read as a string.
  quote: quoteWith('`'),
  storages: {
    text: textStorage({
      label: 'text',
      literal: quotedText,
      hasLength,
      matches,
      timeOfUlid: (ulid) => iso(numberIn(ulid, 1, 10, 'instr')),
      timeOfHex,
      define: (id, { check, isPrimaryKey }) => define(id, 'TEXT COLLATE BINARY', check, isPrimaryKey),
    }),
    uuid: {
      label: 'UUID text in either case',
      holds: 'uuid-text',
      range: between(({ uuid }) => `'${uuid}' COLLATE NOCASE`),
      time(id, format) {
        const hex = `lower(replace(${id}, '-', ''))`;
        return onlyIf(isUUID(id), unlessOtherUUID(hex, timeOfHex(hex), format));
      },
      definition: (id, _, isPrimaryKey) => define(id, 'TEXT COLLATE NOCASE', isUUID(id), isPrimaryKey),
    },
    blob: {
      label: 'BLOB',
      holds: 'bytes',
      range: between(({ hex }) => `X'${hex}'`),
      time: (id, format) => onlyIf(isBytes(id), unlessOtherUUID(`lower(hex(${id}))`, timeOfHex(`hex(${id})`), format)),
      definition: (id, _, isPrimaryKey) => define(id, 'BLOB', isBytes(id), isPrimaryKey),
    },
  },
};

/** @import * as API from '../../types/tools.js' */

import { decode, minULID } from '../convert.js';
import { refusal } from '../errors.js';

/**
 * @typedef {object} Dialect
 * @property {string} quote what encloses an identifier
 * @property {(bound: API.Decoded, lowercase: boolean) => string} literal
 * @property {(column: string, symbols: string) => string} type the column's type and constraints
 */

/** @type {Dialect['literal']} */
const text = ({ ulid }, lowercase) => `'${lowercase ? ulid.toLowerCase() : ulid}'`;

/** @type {Record<API.Storage, Dialect>} */
const DIALECTS = {
  'postgres-text': {
    quote: '"',
    literal: text,
    type: (column, symbols) => `text COLLATE "C" PRIMARY KEY\n  CHECK (${column} ~ '^[0-7][${symbols}]{25}$')`,
  },
  'postgres-uuid': { quote: '"', literal: ({ uuid }) => `'${uuid}'::uuid`, type: () => 'uuid PRIMARY KEY' },
  'mysql-text': {
    quote: '`',
    literal: text,
    type: (column, symbols) =>
      `CHAR(26) CHARACTER SET ascii COLLATE ascii_bin PRIMARY KEY\n  CHECK (${column} REGEXP '^[0-7][${symbols}]{25}$')`,
  },
  'mysql-binary': { quote: '`', literal: ({ hex }) => `X'${hex}'`, type: () => 'BINARY(16) PRIMARY KEY' },
  'sqlite-text': {
    quote: '"',
    literal: text,
    type: (column, symbols) =>
      `TEXT COLLATE BINARY NOT NULL PRIMARY KEY\n  CHECK (length(${column}) = 26 AND ${column} GLOB '[0-7]*'` +
      ` AND ${column} NOT GLOB '*[^${symbols}]*')`,
  },
};

/** @param {API.ColumnOptions} options */
function resolve(options) {
  const { storage, column = 'id', lowercase = false } = options ?? {};
  if (typeof storage !== 'string' || !Object.hasOwn(DIALECTS, storage)) {
    throw refusal('ARG_INVALID', `storage must be one of ${Object.keys(DIALECTS).join(', ')}.`);
  }
  if (typeof column !== 'string' || column === '' || column.includes('\0')) {
    throw refusal('ARG_INVALID', 'column must be a name: not empty, and without a NUL character.');
  }
  if (typeof lowercase !== 'boolean') throw refusal('ARG_INVALID', 'lowercase must be true or false.');
  const dialect = DIALECTS[storage];
  const { quote } = dialect;
  return { dialect, lowercase, column: quote + column.replaceAll(quote, quote + quote) + quote };
}

/** @type {typeof API.rangeSQL} */
export function rangeSQL(options) {
  const { dialect, column, lowercase } = resolve(options);
  const [from, to] = [options.from, options.to].map((time) => decode(minULID(time)));
  if (from.time > to.time) throw refusal('ARG_INVALID', 'The window ends before it starts. Swap from and to.');
  return `${column} >= ${dialect.literal(from, lowercase)} AND ${column} < ${dialect.literal(to, lowercase)}`;
}

/** @type {typeof API.columnSQL} */
export function columnSQL(options) {
  const { dialect, column, lowercase } = resolve(options);
  return `${column} ${dialect.type(column, lowercase ? '0-9a-hjkmnp-tv-z' : '0-9A-HJKMNP-TV-Z')}`;
}

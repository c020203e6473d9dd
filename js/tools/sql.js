/** @import * as API from '../../types/tools.js' */

import { decode, minULID } from '../convert.js';
import { refusal } from '../errors.js';
import { TIME_OF } from './sql-time.js';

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
      `TEXT COLLATE BINARY NOT NULL PRIMARY KEY\n  CHECK (typeof(${column}) = 'text' AND length(${column}) = 26` +
      // `length` and `GLOB` stop at a NUL, but the comparison does not.
      ` AND ${column} = substr(${column}, 1, 26)\n    AND ${column} GLOB '[0-7]*'` +
      ` AND ${column} NOT GLOB '*[^${symbols}]*')`,
  },
};

/**
 * @param {string} option
 * @param {unknown} name
 * @param {Dialect} dialect
 */
function identifier(option, name, { quote }) {
  if (typeof name !== 'string' || name === '' || name.includes('\0')) {
    throw refusal('ARG_INVALID', `${option} must be a name: not empty, and without a NUL character.`);
  }
  return quote + name.replaceAll(quote, quote + quote) + quote;
}

/** @param {API.QueryOptions} options */
function resolve(options) {
  const { storage, column = 'id', table, lowercase = false } = options ?? {};
  if (typeof storage !== 'string' || !Object.hasOwn(DIALECTS, storage)) {
    throw refusal('ARG_INVALID', `storage must be one of ${Object.keys(DIALECTS).join(', ')}.`);
  }
  const dialect = DIALECTS[storage];
  const name = identifier('column', column, dialect);
  if (typeof lowercase !== 'boolean') throw refusal('ARG_INVALID', 'lowercase must be true or false.');
  const qualified = table === undefined ? name : `${identifier('table', table, dialect)}.${name}`;
  return { dialect, lowercase, name, qualified };
}

/** @type {typeof API.rangeSQL} */
export function rangeSQL(options) {
  const { dialect, qualified, lowercase } = resolve(options);
  const [from, to] = [options.from, options.to].map((time) => decode(minULID(time)));
  if (from.time > to.time) throw refusal('ARG_INVALID', 'The window ends before it starts. Swap from and to.');
  return `${qualified} >= ${dialect.literal(from, lowercase)} AND ${qualified} < ${dialect.literal(to, lowercase)}`;
}

/** @type {typeof API.timeSQL} */
export function timeSQL(options) {
  const { qualified } = resolve(options);
  return TIME_OF[options.storage](qualified);
}

/** @type {typeof API.columnSQL} */
export function columnSQL(options) {
  const { dialect, name, lowercase } = resolve(options);
  return `${name} ${dialect.type(name, lowercase ? '0-9a-hjkmnp-tv-z' : '0-9A-HJKMNP-TV-Z')}`;
}

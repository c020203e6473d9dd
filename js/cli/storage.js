// The options that describe a column in a database.

/** @import * as API from '../../types/tools.js' */
/** @import { Values } from './usage.js' */

import { listStorages } from '../tools/index.js';
import { readExample } from '../tools/sql/example.js';
import { namesOf } from './options.js';
import { notify, quoted } from './output.js';
import { argument } from './usage.js';

const DEFAULT_STORAGE = 'postgres-text';
/** Names, and the signs that join them in a key. */
const USUAL_START = /^[\p{L}\p{M}\p{N}_:#./-]*$/u;

export const STORAGE_OPTIONS = /** @type {const} */ ({
  like: {
    type: 'string',
    value: 'ID',
    help: 'A value of the column. All that stands before its ID starts every value',
  },
  storage: {
    type: 'string',
    value: 'S',
    help: () => `The database and the column's type (default ${DEFAULT_STORAGE}): ${namesOf(listStorages())}`,
  },
  column: { type: 'string', value: 'NAME', help: 'The column (default id)' },
  table: { type: 'string', value: 'NAME', help: 'The table or its alias, to put before the column' },
  prefix: { type: 'string', value: 'P', help: 'The IDs in a text column have this prefix, such as order or ORD-' },
  lowercase: { type: 'boolean', help: 'The text column holds lower case' },
});

/**
 * @param {Values<typeof STORAGE_OPTIONS>} values
 * @returns {API.QueryOptions}
 */
export function storageFor({ like, storage = like ? undefined : DEFAULT_STORAGE, column, table, prefix, lowercase }) {
  if (like) pointOutOddStart(like);
  return { like, storage: /** @type {API.Storage} */ (storage?.toLowerCase()), column, table, prefix, lowercase };
}

/**
 * A slip in pasting becomes part of every value, and the SQL then finds nothing. So does the `x` that a shell leaves of `\x`.
 * @param {string} like
 */
function pointOutOddStart(like) {
  const { start } = argument('--like', () => readExample(like));
  if (start !== 'x' && USUAL_START.test(start)) return;
  notify(`This SQL is only for values that start with ${quoted(start)}, as --like does.`);
}

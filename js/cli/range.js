/** @import { Storage } from '../../types/tools.js' */

import { parseArgs } from 'node:util';
import { decode, minULID, parseTime, rangeSQL } from '../tools/index.js';
import { print } from './output.js';
import { argument, UsageError } from './usage.js';

/** @param {string[]} args */
export async function rangeCommand(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      storage: { type: 'string' },
      column: { type: 'string' },
      lowercase: { type: 'boolean' },
      json: { type: 'boolean' },
    },
  });
  if (positionals.length !== 2) throw new UsageError('range takes FROM and TO. Quote a time that has a space.');

  const { column, lowercase, json } = values;
  const storage = /** @type {Storage} */ (values.storage?.toLowerCase() ?? 'postgres-text');
  const [from, to] = ['FROM', 'TO'].map((name, index) => argument(name, () => parseTime(positionals[index])));
  const sql = argument('range', () => rangeSQL({ from, to, storage, column, lowercase }));

  /** @param {number} time */
  function bound(time) {
    const { iso, ulid, uuid } = decode(minULID(time));
    return { time, iso, ulid: lowercase ? ulid.toLowerCase() : ulid, uuid };
  }
  await print(`${json ? JSON.stringify({ from: bound(from), to: bound(to), storage, sql }) : sql}\n`);
}

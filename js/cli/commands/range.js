/** @import { Storage } from '../../../types/tools.js' */

import { decode, minULID, rangeSQL } from '../../tools/index.js';
import { json, local } from '../options.js';
import { notify, print } from '../output.js';
import { isoIn, TIMES_HELP, timeArgument } from '../times.js';
import { argument, command, UsageError } from '../usage.js';

export const range = command(
  {
    usage: 'ulid range [options] FROM TO',
    summary: 'Print SQL for the IDs made from FROM up to, but not at, TO',
    details: TIMES_HELP,
    example: 'ulid range "1h ago" now --storage postgres-uuid --table o',
    options: {
      storage: {
        type: 'string',
        value: 'S',
        help: 'postgres-text (default), postgres-uuid, mysql-text, mysql-binary or sqlite-text',
      },
      column: { type: 'string', value: 'NAME', help: 'The column (default id)' },
      table: { type: 'string', value: 'NAME', help: 'The table or its alias, to put before the column' },
      lowercase: { type: 'boolean', help: 'The text column holds lower case' },
      local,
      json,
    },
  },
  (values, operands) => {
    if (operands.length !== 2) throw new UsageError('range takes FROM and TO. Quote a time that has a space.');
    const { column, table, lowercase } = values;
    const storage = /** @type {Storage} */ (values.storage?.toLowerCase() ?? 'postgres-text');
    const [from, to] = ['FROM', 'TO'].map((name, index) => timeArgument(name, operands[index], values.local));
    const sql = argument('range', () => rangeSQL({ from, to, storage, column, table, lowercase }));
    if (from === to) notify('FROM and TO are the same instant, so this matches nothing.');

    /** @param {number} time */
    function bound(time) {
      const { ulid, uuid } = decode(minULID(time));
      return { time, iso: isoIn(time, values.local), ulid: lowercase ? ulid.toLowerCase() : ulid, uuid };
    }
    print(`${values.json ? JSON.stringify({ from: bound(from), to: bound(to), storage, sql }) : sql}\n`);
  },
);

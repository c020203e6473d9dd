import { decode, minULID, rangeSQL } from '../../tools/index.js';
import { json, writtenPrefix } from '../options.js';
import { notify, print } from '../output.js';
import { STORAGE_OPTIONS, storageFor } from '../storage.js';
import { isoIn, TIME_OPTIONS, TIMES_HELP, timeArgument } from '../times.js';
import { argument, command, UsageError } from '../usage.js';

export const range = command(
  {
    usage: 'ulid range [options] FROM TO',
    summary: 'Print SQL for the IDs made from FROM up to, but not at, TO',
    details: TIMES_HELP,
    example: 'ulid range "1h ago" now --storage postgres-uuid --table o',
    options: { ...STORAGE_OPTIONS, ...TIME_OPTIONS, json },
  },
  (values, operands) => {
    if (operands.length !== 2) throw new UsageError('range takes FROM and TO. Quote a time that has a space.');
    const options = storageFor(values);
    const [from, to] = ['FROM', 'TO'].map((name, index) => timeArgument(name, operands[index], values));
    const sql = argument('range', () => rangeSQL({ ...options, from, to }));
    if (from === to) notify('FROM and TO are the same instant, so the window is empty.');

    /** @param {number} time */
    function bound(time) {
      const { ulid, uuid } = decode(minULID(time));
      const text = writtenPrefix(values.prefix) + (values.lowercase ? ulid.toLowerCase() : ulid);
      return { time, iso: isoIn(time, values.local), ulid: text, uuid };
    }
    print(
      `${values.json ? JSON.stringify({ from: bound(from), to: bound(to), storage: options.storage, sql }) : sql}\n`,
    );
  },
);

import { decode, minULID, plausibleDates } from '../../tools/index.js';
import { textOf } from '../../tools/sql/format.js';
import { resolve, writeRange } from '../../tools/sql/index.js';
import { json } from '../options.js';
import { notify, print, toJSON } from '../output.js';
import { STORAGE_OPTIONS, storageFor } from '../storage.js';
import { isoIn, TIMES_HELP, timeArgument, WINDOW_OPTIONS, windowOf } from '../times.js';
import { argument, command, UsageError } from '../usage.js';

const QUOTED_FOR_POSTGRES =
  "This SQL is PostgreSQL's. MySQL and Spark read a name in double quotes as a string. For those, add --storage.";

export const range = command(
  {
    usage: 'ulid range [options] [FROM TO]',
    summary: 'Print SQL for the IDs made from FROM up to, but not at, TO',
    details: `An end that is left out is where plausible dates stop: 2000, or a year from now.\n\n${TIMES_HELP}`,
    example: 'ulid range --since 1h --like order_01ARZ3NDEKTSV4RRFFQ69G5FAV --table o',
    options: { ...STORAGE_OPTIONS, ...WINDOW_OPTIONS, json },
  },
  (values, operands) => {
    const hasFlags = (values.from ?? values.to ?? values.since) !== undefined;
    if (operands.length !== (hasFlags ? 0 : 2)) {
      throw new UsageError(
        'range takes either FROM and TO, or --from, --to or --since. Quote a time that has a space.',
      );
    }
    const [start, end] = operands.map((text, at) => timeArgument(at ? 'TO' : 'FROM', text, values, operands[1 - at]));
    const { first, last } = plausibleDates();
    const { from = first, to = last + 1 } = hasFlags ? windowOf(values) : { from: start, to: end };
    const options = storageFor(values);
    const isEngineNamed = values.storage !== undefined;
    const { sql, assumesPostgres } = argument('range', () => writeRange({ ...options, from, to }, isEngineNamed));
    if (assumesPostgres) notify(QUOTED_FOR_POSTGRES);
    if (from === to) notify('FROM and TO are the same instant, so the window is empty.');

    const { name: storage, format } = resolve(options);
    /** @param {number} time */
    function bound(time) {
      const id = decode(minULID(time));
      const isUlid = format.spelling === 'ulid';
      const ulid = isUlid ? textOf(id, format) : id.ulid;
      const uuid = isUlid ? id.uuid : textOf(id, format);
      return { time, iso: isoIn(time, values.local), ulid, uuid };
    }
    print(`${values.json ? toJSON({ from: bound(from), to: bound(to), storage, sql }) : sql}\n`);
  },
);

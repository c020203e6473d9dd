/** @import { Layout, Row } from '../csv.js' */

import { run } from '../../boundary.js';
import { start } from '../../engine.js';
import { clock } from '../../narrow.js';
import { parseTime, ULIDError } from '../../tools/index.js';
import { columnsNamed, eachRow, toLatin1, toUnicode } from '../csv.js';
import { sources } from '../input.js';
import { local } from '../options.js';
import { complain, complainOf, notify, quoted } from '../output.js';
import { YEAR_2000 } from '../times.js';
import { command, oneOf, requireOneFile, UsageError } from '../usage.js';

/** These depend on the day of the run, so they cannot be when a row was made. */
const RELATIVE = /^["'[]?(now|today|yesterday|\d\d?:\d\d(?!.*\d{4}))|ago\W?$/i;
const NUMBER = /^\d+(\.\d+)?$/;
const SMALL_NUMBER = "Numbers count from 1970. If these are a spreadsheet's dates, export them as text.";

export const backfill = command(
  {
    usage: 'ulid backfill --time COLUMN [options] [FILE]',
    summary: 'Add a CSV column of IDs, each dated by its row',
    details: 'Rows may be in any order. Those of equal time get IDs that ascend in the order of the file.',
    example: 'ulid backfill --time created_at orders.csv > with-ids.csv',
    options: {
      time: { type: 'string', value: 'COLUMN', help: "The column with each row's time" },
      column: { type: 'string', value: 'NAME', help: 'The name of the new column (default ulid)' },
      kind: { type: 'string', value: 'K', help: 'ulid (default) or uuid7' },
      seconds: { type: 'boolean', help: 'Numbers are Unix seconds, not milliseconds' },
      local,
    },
  },
  async ({ time: timeColumn, column = 'ulid', kind = 'ulid', ...reading }, files) => {
    if (timeColumn === undefined) throw new UsageError("--time must name the column with each row's time.");
    const nextId = createBackfill(oneOf('--kind', kind, ['ulid', 'uuid7']));
    requireOneFile(files);
    const [source] = sources(files);
    /** Each is said once. @type {Set<string>} */
    const doubts = new Set();

    /**
     * @param {string} cell
     * @param {string} place
     */
    function idFor(cell, place) {
      const time = cell === '' ? undefined : timeOf(cell, place, reading);
      if (time === undefined) return '';
      const doubt = time < YEAR_2000 && (NUMBER.test(cell) ? SMALL_NUMBER : 'Later rows may be too.');
      if (doubt && !doubts.has(doubt)) {
        doubts.add(doubt);
        notify(`${place}${quoted(cell)} is ${new Date(time).toISOString()}, which is before 2000. ${doubt}`);
      }
      return nextId(time);
    }

    await eachRow(source, timeColumn, (layout) => {
      const { names, separator, index } = layout;
      if (columnsNamed(names, column).length > 0) {
        throw new UsageError(`There already is a column ${quoted(column)}. Name another with --column.`);
      }
      return (row) => {
        if (row.role === 'title' || row.raw.trim() === '') return row.raw;
        if (row.role === 'header') return row.raw + separator + toLatin1(asCell(column));
        const place = `${source.name}: line ${row.line}: `;
        const fitted = fitToHeader(row, layout);
        if (fitted !== undefined) return fitted + separator + idFor(toUnicode(row.cells[index] ?? '').trim(), place);
        complain(`${place}The row has ${row.cells.length} cells, but the header has ${names.length}.`);
        return row.raw + separator;
      };
    });
  },
);

/** @param {'ulid' | 'uuid7'} kind */
function createBackfill(kind) {
  const instance = start();
  return (/** @type {number} */ time) => {
    const length = run(instance, ({ exports }) => exports.backfillNext(time, Number(kind === 'uuid7'), clock()));
    return instance.ascii(instance.output.subarray(0, length));
  };
}

/**
 * The time of a cell. Anything else is reported.
 * @param {string} cell
 * @param {string} place
 * @param {{ seconds?: boolean, local?: boolean }} reading
 */
function timeOf(cell, place, { seconds, local }) {
  try {
    if (!RELATIVE.test(cell)) return parseTime(seconds && NUMBER.test(cell) ? `@${cell}` : cell, { local });
    complainOf(place, cell, { message: 'This time has no date.' });
  } catch (error) {
    if (!(error instanceof ULIDError)) throw error;
    // The library's advice is for typed times, with `@` and `ago`.
    const advice = seconds ? 'This does not look like Unix seconds.' : 'This looks like Unix seconds. Use --seconds.';
    complainOf(place, cell, {
      message: error.message.includes('@')
        ? advice
        : error.message.replace(/Write ISO.*/, 'Write 2026-10-12 09:30:00.'),
    });
  }
}

/**
 * The row's text with as many cells as the header has, unless that would drop a value.
 * @param {Row} row
 * @param {Layout} layout
 */
function fitToHeader({ raw, cells }, { names, separator }) {
  const extra = cells.length - names.length;
  if (extra <= 0) return raw + separator.repeat(-extra);
  return raw.endsWith(separator.repeat(extra)) ? raw.slice(0, -extra) : undefined;
}

/** @param {string} text */
const asCell = (text) => (/[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

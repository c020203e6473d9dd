/** @import { TimeValues } from '../times.js' */

import { counted } from '../../tools/describe-audit.js';
import { plausibleDates } from '../../tools/index.js';
import { mayHaveDate, readTime } from '../../tools/time/parse.js';
import { host } from '../host.js';
import { sources } from '../input.js';
import { openCommand } from '../job.js';
import { lowercase, prefix, writtenPrefix } from '../options.js';
import { MAX_MESSAGES, notify, quoted } from '../output.js';
import { ORDER_ADVICE, TIME_OPTIONS, timeOptionsOf } from '../times.js';
import { command, oneOf, requireOneFile, UsageError } from '../usage.js';

const NUMBER = /^\d+(\.\d+)?$/;
/** A number in any of the ways that a time may have it: also with `@`, in brackets, or with git's offset. */
const COUNT_FROM_1970 = /^\W*\d+(\.\d+)?( [+-]\d{4})?\W*$/;
const YEAR_1980 = Date.UTC(1980);
const ADVICE = {
  format: 'Write 2026-10-12 09:30:00.',
  seconds: 'Use --seconds.',
  milliseconds: 'Leave out --seconds.',
  order: ORDER_ADVICE,
};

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
      prefix,
      lowercase,
      seconds: { type: 'boolean', help: 'Numbers are Unix seconds, not milliseconds' },
      ...TIME_OPTIONS,
    },
  },
  async ({ time: column, column: newColumn = 'ulid', kind = 'ulid', prefix, lowercase = false, ...values }, files) => {
    if (column === undefined) throw new UsageError("--time must name the column with each row's time.");
    const spelling = oneOf('--kind', kind, ['ulid', 'uuid7']) === 'ulid' ? 'ulid' : 'uuid';
    const format = { spelling, prefix: writtenPrefix(prefix), lowercase };
    requireOneFile(files);
    const [source] = sources(files);
    host.readTime = createCellReader(source.name, values);
    const job = openCommand({}, { backfill: { column, newColumn, format, local: !!values.local } });
    await job.feed(source);
    const { withoutId } = job.end();
    if (withoutId > 0) notify(`${counted(withoutId, 'row')} had no time, and got no ID.`);
  },
);

/**
 * Gives the time of a cell, or why it has none. Of the written dates that are unlikely, it points out the first of each
 * sort. A text that is only tried has line 0.
 * @param {string} name of the source
 * @param {TimeValues & { seconds?: boolean }} values
 * @returns {typeof host.readTime}
 */
function createCellReader(name, values) {
  const rules = { ...timeOptionsOf(values), needsDate: true };
  const { first, last } = plausibleDates();
  const doubts = new Set();
  // In a column of bad cells, recording each error's stack would take most of the time.
  Error.stackTraceLimit = 0;
  let faults = 0;
  return (text, line) => {
    // Once messages are only counted, a cell that cannot hold a date needs no closer look.
    if (faults >= MAX_MESSAGES && !mayHaveDate(text)) return '';
    let time;
    try {
      time = readTime(values.seconds && NUMBER.test(text) ? `@${text}` : text, rules, ADVICE);
    } catch (error) {
      if (line > 0) faults++;
      return Object(error).message;
    }
    if (time >= first && time <= last) return time;
    const iso = new Date(time).toISOString();
    if (COUNT_FROM_1970.test(text) && (time < YEAR_1980 || time > last)) {
      const advice = "If these are a spreadsheet's dates or days such as 20240301, export them as 2024-03-01.";
      return `As a count from 1970, this number is ${iso}, which is not believable. ${advice}`;
    }
    const doubt = time < first ? 'before 2000' : 'over a year from now';
    if (line > 0 && !doubts.has(doubt)) {
      doubts.add(doubt);
      notify(`${name}: line ${line}: ${quoted(text)} is ${iso}, which is ${doubt}. Later rows may be too.`);
    }
    return time;
  };
}

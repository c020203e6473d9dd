// Times as the command reads and shows them.

/** @import * as API from '../../types/tools.js' */
/** @import { Values } from './usage.js' */

import { plausibleDates } from '../tools/index.js';
import { MINUTE } from '../tools/time/calendar.js';
import { ADVICE, millisOfDuration, readTime } from '../tools/time/parse.js';
import { host } from './host.js';
import { local } from './options.js';
import { notify } from './output.js';
import { argument, UsageError } from './usage.js';

const UTC_TIME = /(?:\+\d\d)?\d{4}-\d\d-\d\dT[\d:.]{12}Z/g;

export const TIMES_HELP = `A time is 2026-10-12, "2026-10-12 09:30+02:00", 14:05, "90m ago", now, Unix milliseconds
or @seconds. Most other spellings work too. Without an offset it is in UTC, or with --local
in this device's zone. A bare 14:05 has the day and offset of the window's other end, or is today.`;

export const ORDER_ADVICE = 'Add --day-first or --month-first.';

/** For every command that reads times. */
export const TIME_OPTIONS = /** @type {const} */ ({
  local,
  'day-first': { type: 'boolean', help: 'Read dates such as 14.10.2026' },
  'month-first': { type: 'boolean', help: 'Read dates such as 10/14/2026' },
});

export const WINDOW_OPTIONS = /** @type {const} */ ({
  from: { type: 'string', value: 'T', help: 'Only IDs made at or after this time' },
  to: { type: 'string', value: 'T', help: 'Only IDs made before this time' },
  since: { type: 'string', value: '1h', help: 'The same as --from "1h ago"' },
  ...TIME_OPTIONS,
});

/** @typedef {Values<typeof TIME_OPTIONS>} TimeValues */

/**
 * @param {TimeValues} values
 * @returns {API.TimeOptions}
 */
export function timeOptionsOf({ local, 'day-first': dayFirst, 'month-first': monthFirst }) {
  if (dayFirst && monthFirst) throw new UsageError('Give either --day-first or --month-first.');
  return { local, order: dayFirst ? 'day-first' : monthFirst ? 'month-first' : undefined };
}

/**
 * ISO 8601, in UTC or with the device's offset.
 * @param {number} time
 * @param {boolean | undefined} local
 */
export function isoIn(time, local) {
  if (!local) return new Date(time).toISOString();
  const offset = host.zoneOffset(time) * MINUTE;
  const zone = (offset < 0 ? '-' : '+') + new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return new Date(time + offset).toISOString().replace('Z', zone);
}

/**
 * A text from the library, with its times in the chosen zone.
 * @param {string} text
 * @param {boolean | undefined} local
 */
export const inZone = (text, local) => (local ? text.replace(UTC_TIME, (iso) => isoIn(Date.parse(iso), true)) : text);

/**
 * The time that an argument names. A small number means 1970, which is seldom wanted, so that is said.
 * @param {string} name
 * @param {string} text
 * @param {TimeValues} values
 * @param {string} [beside] the other end of its window
 */
export function timeArgument(name, text, values, beside) {
  const time = argument(name, () =>
    readTime(text, { ...timeOptionsOf(values), beside }, { ...ADVICE, order: ORDER_ADVICE }),
  );
  if (time < plausibleDates().first) notify(`${name} is ${isoIn(time, values.local)}, which is before 2000.`);
  return time;
}

/** @param {Values<typeof WINDOW_OPTIONS>} values */
export function windowOf(values) {
  const { since, to: end } = values;
  if (since !== undefined && values.from !== undefined) throw new UsageError('Give either --since or --from.');
  const start = values.from ?? (since && millisOfDuration(since) !== undefined ? `${since} ago` : since);
  const from =
    start === undefined ? undefined : timeArgument(since === undefined ? '--from' : '--since', start, values, end);
  const to = end === undefined ? undefined : timeArgument('--to', end, values, start);
  if (to !== undefined && to <= (from ?? 0)) {
    const [first, last] = [from ?? 0, to].map((time) => isoIn(time, values.local));
    throw new UsageError(`--to must be later than the start of the window, but ${last} is not after ${first}.`);
  }
  return { from, to };
}

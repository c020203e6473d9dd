// Times as people type them, and as programs print them.

/** @import * as API from '../../../types/tools.js' */

import { clock } from '../../core/arguments.js';
import { TIME_MAX } from '../../core/constants.js';
import { minULID } from '../../core/encode.js';
import { readChoice, readFlag, readOptions } from '../../core/options.js';
import { crash } from '../../errors.js';
import { DAY, deviceLag, instantOf, MINUTE, writtenDate } from './calendar.js';
import { matchFormat, matchPlainISO } from './formats.js';
import { invalid } from './refusal.js';
import { minutesOf, offsetOf } from './zones.js';

const MAX_LENGTH = 1000;

/** @type {Record<string, number>} */
const UNITS = { s: 1000, m: MINUTE, h: 60 * MINUTE, d: DAY, w: 7 * DAY };
const DURATION =
  /^(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?|ms)$/;
/** With `@` before them, or with git's offset after them. */
const UNIX_SECONDS = /^(?:@(\d+)(?:\.(\d+))?|@?(\d{9,10}) ([+-]\d{4}))$/;

/** @type {[RegExp, API.TimeFault, string][]} */
const AMBIGUOUS = [
  [/^$/, 'format', 'The time is empty.'],
  [/^\d{9,10}(\.\d+)?$/, 'seconds', 'This looks like Unix seconds.'],
  [/^\d{16,}$/, 'number', 'This looks like microseconds or nanoseconds. Keep the first 13 digits for milliseconds.'],
  [/^@\d{12,}/, 'milliseconds', 'This looks like milliseconds, not seconds.'],
  [
    /^(19|20)\d\d(0[1-9]|1[0-2]|[01]\d[0-3]\d([0-2]\d[0-5]\d([0-5]\d)?)?)?$/,
    'format',
    'This could be a date or Unix milliseconds.',
  ],
  [/^\d\d?([/.-])\d\d?\1\d\d\b/, 'format', 'The order of year, day and month is ambiguous.'],
];

/** @typedef {Partial<Record<API.TimeFault, string>>} Advice what to do about each fault */

/** For a time that someone has typed. @type {Advice} */
export const ADVICE = {
  format: 'Write ISO 8601 (2026-10-12, 2026-10-12 09:30+02:00), 14:05, 90m ago or Unix milliseconds.',
  seconds: 'Put @ before it, or multiply it by 1000 for milliseconds.',
  milliseconds: 'Leave the @ out.',
  order: "Write ISO 8601 (2026-10-12), or set order to 'day-first' or 'month-first'.",
};

/**
 * @param {string} text
 * @param {API.TimeOptions | number} [options]
 */
export function parseTime(text, options) {
  const { local, order, beside } = readOptions(options, ['local', 'order', 'beside']);
  if (order !== undefined) readChoice('order', order, ['day-first', 'month-first']);
  return readTime(text, { local: readFlag('local', local), order, beside }, ADVICE);
}

/** @typedef {API.TimeOptions & { needsDate?: boolean }} TimeRules `needsDate` refuses what depends on today's date */

/**
 * @param {string} typed
 * @param {TimeRules} rules
 * @param {Advice} advice
 */
export function readTime(typed, rules, advice) {
  try {
    if (typeof typed !== 'string' || typed.length > MAX_LENGTH) throw invalid('format', 'A time is a short text.');
    const parts = matchPlainISO(typed);
    const time = parts ? instantOf(parts, rules) : readAnyTime(typed, rules);
    // Throws why a ULID cannot hold the time.
    if (!(Number.isInteger(time) && time >= 0 && time <= TIME_MAX)) minULID(time);
    return time;
  } catch (thrown) {
    const error = crash(thrown);
    const remedy = error.fault && advice[error.fault];
    if (remedy) error.message += ` ${remedy}`;
    throw error;
  }
}

/**
 * A quick test that passes every time with a date. To refuse a text with `readTime` takes much longer.
 * @param {string} typed
 */
export function mayHaveDate(typed) {
  const text = normalised(typed);
  return !/[a-z]/.test(text) || matchFormat(text) !== undefined;
}

/**
 * @param {string} typed
 * @param {TimeRules} rules
 * @returns {number}
 */
function readAnyTime(typed, rules) {
  const text = normalised(typed);
  for (const [pattern, fault, message] of AMBIGUOUS) if (pattern.test(text)) throw invalid(fault, message);
  if (/^-?\d+$/.test(text)) return Number(text) || 0;

  const [, seconds, fraction = '', gitSeconds, gitOffset] = UNIX_SECONDS.exec(text) ?? [];
  if (gitOffset) minutesOf(gitOffset);
  if (seconds || gitSeconds) return Number((seconds ?? gitSeconds) + fraction.padEnd(3, '0').slice(0, 3));

  const ago = text === 'now' ? 0 : text.endsWith(' ago') ? millisOfDuration(text.slice(0, -' ago'.length)) : undefined;
  const parts = matchFormat(text);
  if (ago === undefined && !parts) throw invalid('format', 'Not a valid time.');
  if (rules.needsDate && !parts?.year) throw invalid('date', 'This time has no date.');
  if (parts) return instantOf(parts, rules, parts.year || parts.named ? undefined : dayOf(rules));
  if (/\d ?M\b/.test(typed)) throw invalid('unit', 'M could be minutes or months. Write m, or d for days.');
  return clock() - Number(ago);
}

/** @param {string} typed */
function normalised(typed) {
  const unquoted = typed.trim().replace(/^(?:"(.*)"|'(.*)'|\[(.*)\])$/, '$1$2$3');
  const text = unquoted.trim().replace(/\s+/g, ' ').toLowerCase();
  // Django writes these two times as words.
  return text.replace(/, noon$/, ', 12:00').replace(/, midnight$/, ', 0:00');
}

/**
 * The day of the time that a bare one stands beside, as its midnight in UTC, and its offset. Nothing if that names no day.
 * @param {TimeRules} rules
 * @returns {Parameters<typeof instantOf>[2]}
 */
function dayOf({ beside = '', local, order }) {
  const parts = matchFormat(normalised(String(beside)));
  try {
    if (parts?.year) return { today: writtenDate(parts, order), offset: offsetOf(parts) };
    if (parts ? !parts.named : !/^\W*\d[\d.]*$/.test(beside)) return undefined;
    const time = readAnyTime(beside, { local, order });
    return { today: Math.floor((time - (local ? deviceLag(time) : 0)) / DAY) * DAY };
  } catch {
    // Reading that time says what is wrong with it.
    return undefined;
  }
}

/** @param {string} text such as `90m` */
export function millisOfDuration(text) {
  const [, amount, unit] = DURATION.exec(text) ?? [];
  return unit ? Math.round(Number(amount) * (unit === 'ms' ? 1 : UNITS[unit[0]])) : undefined;
}

// Times as people type them. Each spelling is rewritten as ISO 8601 and left to the platform's calendar.
// `Date.parse` alone would read 10/12/2026, roll 30 February over, and differ between browsers.

/** @import * as API from '../../types/tools.js' */

import { minULID } from '../convert.js';
import { refusal } from '../errors.js';
import { clock } from '../narrow.js';
import { optionsOf } from './kinds.js';

const MAX_LENGTH = 1000;
const EXAMPLES = 'Write ISO 8601 (2026-10-12, 2026-10-12 09:30+02:00), 14:05, 90m ago or Unix milliseconds.';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** @type {Record<string, number>} */
const UNITS = { s: 1000, m: MINUTE, h: 60 * MINUTE, d: DAY, w: 7 * DAY };
const DURATION =
  /^(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?|ms)$/;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');

/** Only in this form does a standard say what these names mean. */
const RFC_2822_ZONE = /^((?:[a-z]{3}, )?\d\d? [a-z]{3} \d{4} [\d:]+ )([ecmp])([sd])t$/;
/** @type {(match: string, start: string, zone: string, season: string) => string} */
const withOffset = (_, start, zone, season) => `${start}-0${'ecmp'.indexOf(zone) + (season === 's' ? 5 : 4)}00`;

/** @type {[RegExp, string][]} */
const AMBIGUOUS = [
  [/^\d{9,10}(\.\d+)?$/, 'This looks like Unix seconds. Put @ before it, or multiply it by 1000 for milliseconds.'],
  [/^\d{16,}$/, 'This looks like microseconds or nanoseconds. Keep the first 13 digits for milliseconds.'],
  [/^@\d{12,}/, 'A number after @ is in seconds, and this looks like milliseconds. Leave the @ out.'],
  [
    /^(19|20)\d\d(0[1-9]|1[0-2]|[01]\d[0-3]\d([0-2]\d[0-5]\d([0-5]\d)?)?)?$/,
    `This could be a date or Unix milliseconds. ${EXAMPLES}`,
  ],
  [/^\d\d?[/.-]\d\d?[/.-]\d{2,4}\b/, `The order of day and month is ambiguous. ${EXAMPLES}`],
];

/** @type {[RegExp, string][]} to year, month and day with hyphens, then the rest */
const REWRITES = [
  // What Go, Java and JavaScript add after an offset.
  [/(z|[+-]\d\d:?\d\d)(?: [a-z]{2,5}| [+-]\d{2,4})?(?: m=[+-][\d.]+| ?\[[^\]]+\]| \([^)]+\))?$/, '$1'],
  [/^([a-z]+) (\d\d?) (\d\d?:\S+(?: [a-z]+\S*)*) (\d{4})\b/, '$4-$1-$2 $3'],
  [/^(\d\d?)(?:st|nd|rd|th)?[ /-]([a-z]+)[.,]?[ /-](\d{4})(?:[:,]| at\b)?/, '$3-$2-$1 '],
  [/^([a-z]+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})(?:,| at\b)?/, '$3-$1-$2 '],
  [/^([a-z]+) (\d{4})$/, '$2-$1-1'],
  [/^(\d{4})[/-](\d\d)$/, '$1-$2-1'],
  [/^(\d{4})([/.])(\d\d?)\2(\d\d?)/, '$1-$3-$4'],
  [/^(\d{4}|\+\d{6})(\d\d)(\d\d)/, '$1-$2-$3'],
];

const DATE = String.raw`(?<year>\d{4}|\+\d{6})-(?<month>\d\d?|[a-z]{3,})-(?<day>\d\d?)|(?<named>today|yesterday)`;
const CLOCK = String.raw`(?<hour>\d\d|\d(?=:)):?(?<minute>\d\d)(?::?(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?`;
const OFFSET = String.raw`(?<sign>[+-])(?<zoneHour>\d\d?)(?::?(?<zoneMinute>\d\d))?`;
const ZONE = `(?<utc>z|utc?|gmt)? ?(?:${OFFSET})?|(?<abbreviation>[a-z]{2,5})`;
const PARTS = new RegExp(
  `^(?:${DATE})?(?:(?:^(?=\\d\\d?:)|t| +)${CLOCK} ?(?<half>[ap]m)? ?(?:${ZONE})| (?<dayInUTC>utc|gmt))?$`,
);

/** @param {string} message */
const invalid = (message) => refusal('TIME_TEXT_INVALID', message);
/** @param {string | number} number */
const padded = (number) => String(number).padStart(2, '0');

/**
 * @param {string} typed
 * @param {API.TimeOptions | number} [options]
 */
export function parseTime(typed, options) {
  const { local = false } = optionsOf(options, ['local']);
  if (typeof local !== 'boolean') throw refusal('ARG_INVALID', 'local must be true or false.');
  if (typeof typed !== 'string' || typed.length > MAX_LENGTH) throw invalid(`A time is a short text. ${EXAMPLES}`);
  const text = typed
    .trim()
    .replace(/^(?:"(.*)"|'(.*)'|\[(.*)\])$/, '$1$2$3')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase();
  if (text === '') throw invalid(`The time is empty. ${EXAMPLES}`);
  if (/\d ?M\b/.test(typed) && text.endsWith(' ago'))
    throw invalid('M could be minutes or months. Write m, or d for days.');
  const ambiguity = AMBIGUOUS.find(([pattern]) => pattern.test(text));
  if (ambiguity) throw invalid(ambiguity[1]);

  const time = countedTime(text) ?? calendarTime(text.replace(RFC_2822_ZONE, withOffset), local);
  // Throws where a ULID cannot hold the time.
  minULID(time);
  return time;
}

/**
 * A time that is counted from 1970 or from now.
 * @param {string} text
 */
function countedTime(text) {
  if (/^-?\d+$/.test(text)) return Number(text);
  if (text === 'now') return clock();
  const [, seconds, fraction = ''] = /^@(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  if (seconds) return Number(seconds + fraction.padEnd(3, '0').slice(0, 3));
  const ago = text.endsWith(' ago') ? millisOfDuration(text.slice(0, -' ago'.length)) : undefined;
  return ago === undefined ? undefined : clock() - ago;
}

/** @param {string} text such as `90m` */
export function millisOfDuration(text) {
  const [, amount, unit] = DURATION.exec(text) ?? [];
  return unit ? Math.round(Number(amount) * (unit === 'ms' ? 1 : UNITS[unit[0]])) : undefined;
}

/**
 * @param {string} text
 * @param {boolean} local
 */
function calendarTime(text, local) {
  const [start = '', word = ''] = /^([a-z]{3,})\.?,? /.exec(text) ?? [];
  const weekday = word ? WEEKDAYS.findIndex((name) => name.startsWith(word)) : -1;
  const rest = text.slice(weekday < 0 ? 0 : start.length);
  const parts = (PARTS.exec(rest) ?? PARTS.exec(rewritten(rest)))?.groups;
  if (!parts) throw invalid(`Not a valid time. ${EXAMPLES}`);

  const zone = zoneOf(parts) ?? (local ? '' : 'Z');
  const date = parts.year ? writtenDate(parts) : recentDate(parts.named === 'yesterday' ? 1 : 0, zone);
  if (weekday >= 0 && weekday !== new Date(`${date}T00:00Z`).getUTCDay()) {
    throw invalid(`${date} does not fall on the day of the week that is given.`);
  }
  const timeOfDay = clockOf(parts);
  const time = Date.parse(`${date}T${timeOfDay}${zone}`);
  if (Number.isNaN(time)) throw invalid(`There is no such time of day or offset as ${timeOfDay}${zone}.`);
  if (zone === '' && parts.hour) requireOneInstant(time, Date.parse(`${date}T${timeOfDay}Z`));
  return time;
}

/** @param {string} text */
const rewritten = (text) =>
  REWRITES.reduce((rest, [from, to]) => rest.replace(from, to), text)
    .trim()
    .replace(/ +/g, ' ');

/** @param {Record<string, string | undefined>} parts */
function zoneOf({ utc, dayInUTC, sign, zoneHour = '', zoneMinute = '00', abbreviation }) {
  if (abbreviation) {
    throw invalid(`A zone's name, such as ${abbreviation.toUpperCase()}, can be ambiguous. Write an offset: +02:00.`);
  }
  if (sign) return `${sign}${padded(zoneHour)}:${zoneMinute}`;
  return utc || dayInUTC ? 'Z' : undefined;
}

/** @param {Record<string, string>} parts */
function writtenDate({ year, month, day }) {
  const number = /\d/.test(month) ? month : MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  const date = `${year}-${padded(number)}-${padded(day)}`;
  if (new Date(`${date}T00:00Z`).getUTCDate() !== Number(day)) {
    throw invalid(`There is no such date as ${year}-${month}-${day}: the month or the day is out of range.`);
  }
  return date;
}

/**
 * @param {number} daysAgo
 * @param {string} zone an offset, or nothing for the device's zone
 */
function recentDate(daysAgo, zone) {
  const now = clock();
  // NaN for an impossible offset, which the caller goes on to refuse.
  const behind = zone ? Date.parse(`1970-01-01T00:00${zone}`) || 0 : new Date(now).getTimezoneOffset() * MINUTE;
  return new Date(now - behind - daysAgo * DAY).toISOString().split('T')[0];
}

/** @param {Record<string, string | undefined>} parts */
function clockOf({ hour = '0', minute = '00', second = '00', fraction = '', half }) {
  if (half && (Number(hour) < 1 || Number(hour) > 12))
    throw invalid(`There is no such time of day as ${hour} ${half}.`);
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : hour;
  return `${padded(hours)}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}`;
}

/**
 * When the clocks change, a local time can occur twice or not at all.
 * @param {number} time
 * @param {number} shown what a wall clock shows then, read as UTC
 */
function requireOneInstant(time, shown) {
  const offsetAt = (/** @type {number} */ at) => new Date(at).getTimezoneOffset() * MINUTE;
  const offsets = new Set([offsetAt(time - DAY), offsetAt(time + DAY)]);
  const instants = [...offsets].filter((offset) => offsetAt(shown + offset) === offset).length;
  if (instants !== 1) {
    throw invalid(
      `The clocks changed, so this local time ${instants ? 'occurred twice' : 'was skipped'}. Add an offset.`,
    );
  }
}

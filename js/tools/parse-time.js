/** @import * as API from '../../types/tools.js' */

import { minULID } from '../convert.js';
import { refusal } from '../errors.js';

const MAX_LENGTH = 1000;
const EXAMPLES = 'Write 2026-10-12, 2026-10-12 09:30, 2026-10-12T09:30:00+02:00 or Unix milliseconds.';

// Date.parse alone would read 10/12/2026, roll 30 February over, and take local time for UTC.
const DATE = String.raw`(?<year>\d{4}|\+\d{6})(?<dash>-?)(?<month>\d\d)\k<dash>(?<day>\d\d)`;
const CLOCK = String.raw`(?<hour>\d\d):?(?<minute>\d\d)(?::?(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?`;
const ZONE = String.raw`Z|UTC|(?<zoneHour>[+-]\d\d)(?::?(?<zoneMinute>\d\d))?`;
const ISO = new RegExp(String.raw`^${DATE}(?:(?:T|\s+)${CLOCK}\s*(?:${ZONE})?)?$`, 'i');

/** @type {[RegExp, string][]} */
const AMBIGUOUS = [
  [/^\d{10}(\.\d+)?$/, 'This looks like Unix seconds. Multiply it by 1000 for milliseconds.'],
  [/^\d{16,}$/, 'This looks like microseconds or nanoseconds. Keep the first 13 digits for milliseconds.'],
  [
    /^(20\d\d|(19|20)\d\d[01]\d[0-3]\d([0-2]\d[0-5]\d([0-5]\d)?)?)$/,
    `This could be a date or Unix milliseconds. ${EXAMPLES}`,
  ],
  [/^\d\d?[/.-]\d\d?[/.-]\d{2,4}\b/, `The order of day and month is ambiguous. ${EXAMPLES}`],
];

/** @param {string} message */
const invalid = (message) => refusal('TIME_TEXT_INVALID', message);

/** @type {typeof API.parseTime} */
export function parseTime(typed) {
  if (typeof typed !== 'string' || typed.length > MAX_LENGTH) throw invalid(`A time is a short text. ${EXAMPLES}`);
  const text = typed.trim().replace(/^(["'])(.*)\1$/, '$2');
  const ambiguity = AMBIGUOUS.find(([pattern]) => pattern.test(text));
  if (ambiguity) throw invalid(ambiguity[1]);

  const time = /^-?\d+$/.test(text) ? Number(text) : parseISO(text);
  // Throws where a ULID cannot hold the time.
  minULID(time);
  return time;
}

/** @param {string} text */
function parseISO(text) {
  const parts = ISO.exec(text)?.groups;
  if (!parts) throw invalid(`${text ? 'This is no ISO 8601 time' : 'The time is empty'}. ${EXAMPLES}`);
  const { year, month, day, hour = '00', minute = '00', second = '00', fraction = '' } = parts;
  const { zoneHour = '+00', zoneMinute = '00' } = parts;

  const date = `${year}-${month}-${day}`;
  if (new Date(`${date}T00:00Z`).getUTCDate() !== Number(day)) {
    throw invalid(`There is no such date as ${date}: the month or the day is out of range.`);
  }
  const clock = `${hour}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}${zoneHour}:${zoneMinute}`;
  const time = Date.parse(`${date}T${clock}`);
  if (Number.isNaN(time)) throw invalid(`There is no such time of day or offset as ${clock}.`);
  return time;
}

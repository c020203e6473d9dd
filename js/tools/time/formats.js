// The spellings of a time on a calendar. Each is a whole format: it must account for all of the text, which is in
// lower case and has single spaces.

/**
 * @typedef {Partial<Record<'weekday' | 'year' | 'month' | 'day' | 'first' | 'second' | 'named' | 'hours' | 'minutes' |
 *   'seconds' | 'fraction' | 'half' | 'utc' | 'gap' | 'offset' | 'offsetName' | 'usZone' | 'zoneName' | 'zone' | 'critical' | 'comment', string>>} Parts
 */

const WEEKDAY = String.raw`(?:(?<weekday>(?:sun|mon|tue|wed|thu|fri|sat)[a-z]*)\.?,? )?`;
const YEAR = String.raw`(?<year>\d{4}|\+\d{6})`;
const MONTH_NAME = '(?<month>[a-z]{3,})';
const DAY = String.raw`(?<day>\d\d?)`;
const NTH_DAY = `${DAY}(?:st|nd|rd|th)?`;
const ISO_DATE = String.raw`${YEAR}-(?<month>\d\d?|[a-z]{3,})-${DAY}`;

const SECONDS = String.raw`(?<seconds>\d\d)(?:[.,](?<fraction>\d+))?`;
const CLOCK = String.raw`(?<hours>\d\d|\d(?=:))(?<colon>:?)(?<minutes>\d\d)(?:\k<colon>${SECONDS})?`;
const OFFSET = String.raw`(?<offset>[+-](?:\d{4}|\d\d?(?::\d\d)?))`;
const ZONE = `(?: ?(?<utc>z(?![ +-])|utc?|gmt))?(?:(?<gap> ?)${OFFSET})?`;
/** A zone's name alone is matched only to be refused for what it is. */
const ANY_ZONE = `(?:${ZONE}| ?(?<zoneName>[a-z]{2,5}))`;
const TIME = String.raw`${CLOCK}(?: ?(?<half>[ap])(?:m|\.m\.))?${ANY_ZONE}`;

/** @param {string} joint what may stand between a date and its time */
const withTime = (joint) => `(?:(?:${joint})${TIME}| (?:(?<dayInUTC>utc|gmt)))?`;
const ISO_TIME = withTime('t| ');
const WRITTEN_TIME = withTime('[t: ]|, |,? at ');

/** RFC 9557 can name a calendar. These two are the usual one. */
const CALENDAR = String.raw`(?:\[!?u-ca=(?:iso8601|gregory)\])?`;
/** Rails writes a zone's name, or else its offset, before the offset. */
const RAILS_ZONE = String.raw`(?<offsetName>(?!utc|gmt)[a-z]{3,5}|[+-]\d{2,4}) ${OFFSET}`;
const SQL_SERVER_CLOCK = String.raw`(?<hours>\d\d?):(?<minutes>\d\d):(?<seconds>\d\d):(?<fraction>\d{3})`;

const FORMATS = [
  // 2026-10-12T09:30+02:00, 2026/10/12 9:30, 20261012T093000Z, 2026-10
  `${WEEKDAY}${ISO_DATE}${ISO_TIME}`,
  String.raw`${WEEKDAY}${YEAR}(?<mark>[/.])(?<month>\d\d?)\k<mark>${DAY}${ISO_TIME}`,
  String.raw`${WEEKDAY}${YEAR}(?<month>\d\d)(?<day>\d\d)${ISO_TIME}`,
  String.raw`${YEAR}[/-](?<month>\d\d)`,
  // 14.10.2026 23:00, 10/14/2026 11:00 PM
  String.raw`${WEEKDAY}(?<first>\d\d?)(?<mark>[/.-])(?<second>\d\d?)\k<mark>${YEAR}${WRITTEN_TIME}`,
  // Go: 2026-10-12 09:30:00.5 +0200 CEST m=+0.01
  String.raw`${ISO_DATE} ${CLOCK} ${OFFSET} (?<offsetName>[a-z]{3,5}|[+-]\d{2,4})(?: m=[+-]\d+\.\d+)?`,
  // Java and RFC 9557: 2026-10-12T09:30+02:00[Europe/Paris]
  String.raw`${ISO_DATE}t${CLOCK}(?:(?<utc>z)|${OFFSET})(?:\[(?<critical>!)?(?<zone>[\w/:+-]+)\])?${CALENDAR}`,
  // JavaScript: Mon Oct 12 2026 09:30:00 GMT+0200 (Central European Summer Time)
  String.raw`${WEEKDAY}${MONTH_NAME} ${DAY} ${YEAR} ${CLOCK} gmt${OFFSET} \([^()]+\)`,
  // RFC 2822: Mon, 12 Oct 2026 09:30:00 EDT. Only here does a standard say what these names mean, and only the comma
  // tells this from `date` in Shanghai, which writes Mon 12 Oct 2026 09:30:00 CST.
  `(?![a-z]+ )${WEEKDAY}${DAY} ${MONTH_NAME} ${YEAR} ${CLOCK} (?<usZone>[ecmp][sd]t)`,
  // A mail header: Mon, 12 Oct 2026 09:30:00 +0800 (SGT)
  String.raw`${WEEKDAY}${DAY} ${MONTH_NAME} ${YEAR} ${CLOCK} ${OFFSET} \((?<comment>[^()]+)\)`,
  // Rails: Wed, 12 Apr 2000 17:33:44.764544000 EDT -04:00
  `${WEEKDAY}${DAY} ${MONTH_NAME} ${YEAR} ${CLOCK} ${RAILS_ZONE}`,
  // Rails 8: 2026-10-12 09:30:00.764544000 EDT -04:00
  `${ISO_DATE} ${CLOCK} ${RAILS_ZONE}`,
  // SQL Server: Jul 27 2004 7:41:05:123PM, 27 Jul 2004 19:41:05:123
  `${MONTH_NAME} ${DAY} ${YEAR} ${SQL_SERVER_CLOCK}(?<half>[ap])m`,
  `${DAY} ${MONTH_NAME} ${YEAR} ${SQL_SERVER_CLOCK}`,
  // Django on the hour: Jul. 27, 2004, 7 p.m.
  String.raw`${MONTH_NAME}\.? ${DAY}, ${YEAR}, (?<hours>\d\d?) (?<half>[ap])\.m\.`,
  // 12 October 2026, 12/Oct/2026:09:30:00 +0200, Oct 12, 2026 9:30 AM, October 2026
  `${WEEKDAY}${NTH_DAY}[ /-]${MONTH_NAME}[.,]?[ /-]${YEAR}${WRITTEN_TIME}`,
  String.raw`${WEEKDAY}${MONTH_NAME}\.? ${NTH_DAY},? ${YEAR}${WRITTEN_TIME}`,
  `${MONTH_NAME} ${YEAR}`,
  // date, Ruby and git: Mon Oct 12 09:30:00 +0200 2026, Mon Oct 12 09:30:00 2026 +0200
  String.raw`${WEEKDAY}${MONTH_NAME} ${DAY} (?=\d\d?:)${TIME} ${YEAR}`,
  String.raw`${WEEKDAY}${MONTH_NAME} ${DAY} (?=\d\d?:)${CLOCK} ${YEAR}(?= )${ANY_ZONE}`,
  // yesterday 14:05, 14:05
  `(?<named>today|yesterday)${ISO_TIME}`,
  String.raw`(?:t|(?=\d\d?:))${TIME}`,
];

/** @type {RegExp[] | undefined} */
let patterns;

/**
 * @param {string} text
 * @returns {Parts | undefined}
 */
export function matchFormat(text) {
  patterns ??= FORMATS.map((format) => new RegExp(`^${format}$`));
  for (const pattern of patterns) {
    const parts = pattern.exec(text)?.groups;
    if (parts) return parts.dayInUTC ? { ...parts, utc: parts.dayInUTC } : parts;
  }
}

const PLAIN_ISO = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d):(\d\d)(?:\.(\d+))?(?:(Z)|([+-]\d\d(?::?\d\d)?))?)?$/;

/**
 * A shortcut for what databases export, which a backfill reads millions of. It takes the text as it was typed.
 * @param {string} typed
 * @returns {Parts | undefined}
 */
export function matchPlainISO(typed) {
  const match = PLAIN_ISO.exec(typed);
  if (!match) return undefined;
  const [, year, month, day, hours, minutes, seconds, fraction, utc, offset] = match;
  return { year, month, day, hours, minutes, seconds, fraction, utc, offset };
}

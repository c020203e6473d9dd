// From the parts of a time to an instant. `Date.parse` would roll 30 February over, and differ between browsers.

/** @import * as API from '../../../types/tools.js' */
/** @import { Parts } from './formats.js' */

import { clock } from '../../core/arguments.js';
import { invalid } from './refusal.js';
import { checkZone, offsetIn, offsetOf } from './zones.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');

/** @param {number} time how far the device's clocks are behind UTC then */
export const deviceLag = (time) => new Date(time).getTimezoneOffset() * MINUTE;

/**
 * @param {Parts} parts
 * @param {API.TimeOptions} options
 * @param {{ today?: number, offset?: number | undefined }} [beside] for a bare time: its midnight read as UTC, and its offset
 */
export function instantOf(parts, { local, order }, beside = {}) {
  const offset = offsetOf(parts) ?? beside.offset ?? (local ? undefined : 0);
  if (couldBeRange(parts)) {
    throw invalid('range', 'This could be a range of times. Give one time. For an offset, write ISO 8601 with a date.');
  }
  const midnight = parts.year ? writtenDate(parts, order) : (beside.today ?? recentDate(parts, offset));
  if (parts.weekday && !WEEKDAYS[new Date(midnight).getUTCDay()].startsWith(parts.weekday)) {
    throw invalid('date', 'That date does not fall on the day of the week that is given.');
  }
  const shown = midnight + timeOfDay(parts);
  const time = offset === undefined ? localInstant(shown, parts.hours !== undefined) : shown - offset * MINUTE;
  // With Z, RFC 9557 says nothing of the local offset, so any zone may follow.
  if (parts.zone && parts.offset) checkZone(parts.zone, Number(offset), time);
  // But a zone that is marked with ! must exist.
  if (parts.zone && parts.critical) offsetIn(parts.zone, time);
  if (parts.seconds === '60' && !new Date(time + 1).toISOString().includes('-01T00:00:00')) {
    throw invalid('clock', 'There is no such time of day. A leap second comes only at the end of a month, in UTC.');
  }
  return time;
}

/**
 * Whether an offset could be the end of a range, as in `8:00-9:00`. In ISO 8601 it is an offset by definition.
 * @param {Parts} parts
 */
function couldBeRange({ year, month = '', hours, seconds, utc, gap, offset }) {
  if (!offset || utc || (year && (seconds || gap !== '')) || !/^-\d\d?(:|$)/.test(offset)) return false;
  const isISO = /^\d\d \d\d -\d\d/.test(`${month} ${hours} ${offset}`);
  return !isISO;
}

/**
 * The start of a day, in UTC.
 * @param {Parts} parts
 * @param {API.TimeOptions['order']} order
 */
export function writtenDate({ year, month = '', day = '1', first, second }, order) {
  if (first && second) {
    if (!order) throw invalid('order', 'The order of day and month is ambiguous.');
    [day, month] = order === 'day-first' ? [first, second] : [second, first];
  }
  const index = month < 'a' ? Number(month) - 1 : MONTHS.findIndex((name) => name.startsWith(month));
  // `Date.UTC` would read the year 70 as 1970.
  const fullYear = Math.max(Number(year), 100);
  const date = Number(day);
  const midnight = Date.UTC(fullYear, index, date);
  if (index < 0 || index > 11 || date < 1 || (date > 28 && midnight >= Date.UTC(fullYear, index + 1))) {
    throw invalid('date', `There is no such date as ${year}-${month}-${day}: the month or the day is out of range.`);
  }
  return midnight;
}

/**
 * The start of today or yesterday, as the clocks of a zone show it.
 * @param {Parts} parts
 * @param {number | undefined} offset none for the device's zone
 */
function recentDate(parts, offset) {
  const now = clock();
  const shown = offset === undefined ? now - deviceLag(now) : now + offset * MINUTE;
  return (Math.floor(shown / DAY) - (parts.named === 'yesterday' ? 1 : 0)) * DAY;
}

/**
 * In milliseconds. A day may end at 24:00.
 * @param {Parts} parts
 */
function timeOfDay({ hours = '0', minutes = '00', seconds = '00', fraction = '', half }) {
  const shownHour = Number(hours);
  const minute = Number(minutes);
  const second = Number(seconds);
  const hour = half ? (shownHour % 12) + (half === 'p' ? 12 : 0) : shownHour;
  const millis = fraction ? Number(fraction.padEnd(3, '0').slice(0, 3)) : 0;
  // Unix time has no room for a leap second, so it becomes the last millisecond before it.
  const time = (60 * hour + minute) * MINUTE + Math.min(1000 * second + millis, MINUTE - 1);
  if (time > DAY || minute > 59 || second > 60 || (half && (shownHour < 1 || shownHour > 12))) {
    throw invalid('clock', `There is no such time of day as ${hours}:${minutes}:${seconds}${half ? ` ${half}m` : ''}.`);
  }
  return time;
}

/**
 * When the clocks change, a local time can occur twice or not at all.
 * @param {number} shown what a wall clock shows, read as UTC
 * @param {boolean} isExact false for a date alone, which means the start of that day
 */
function localInstant(shown, isExact) {
  const before = deviceLag(shown - DAY);
  const after = deviceLag(shown + DAY);
  if (before === after) return shown + before;
  const instants = [before, after].filter((lag) => deviceLag(shown + lag) === lag).map((lag) => shown + lag);
  if (instants.length === 1 || !isExact) return instants[0] ?? shown + before;
  const fault = instants.length > 0 ? 'occurred twice' : 'was skipped';
  throw invalid('clock', `The clocks changed, so this local time ${fault}. Add an offset.`);
}

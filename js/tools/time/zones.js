// Offsets from UTC, in minutes.

/** @import { Parts } from './formats.js' */

import { invalid } from './refusal.js';

/** The zones that RFC 2822 names, in hours from UTC. @type {Record<string, number>} */
const US_ZONES = { edt: -4, est: -5, cdt: -5, cst: -6, mdt: -6, mst: -7, pdt: -7, pst: -8 };

/** The names that the tz database has for each offset, in hours. Several have more than one meaning. */
const NAMES = {
  '-11': 'sst',
  '-10': 'hst',
  '-9': 'akst hdt',
  '-8': 'pst akdt',
  '-7': 'mst pdt',
  '-6': 'cst mdt',
  '-5': 'est cdt cst',
  '-4': 'ast edt cdt',
  '-3.5': 'nst',
  '-3': 'adt',
  '-2.5': 'ndt',
  0: 'utc gmt wet',
  1: 'bst cet ist met wat west',
  2: 'cat cest eet ist mest sast',
  3: 'eat eest idt msk',
  4: 'msd msk',
  5: 'pkt',
  5.5: 'ist',
  6: 'pkst',
  7: 'wib',
  8: 'awst cst hkt pst wita',
  9: 'awdt jst kst wit',
  9.5: 'acst',
  10: 'aest chst',
  10.5: 'acdt',
  11: 'aedt',
  12: 'nzst',
  13: 'nzdt',
};

/** @param {string} offset such as `+02:00`, `+0200` or `-5` */
export function minutesOf(offset) {
  const digits = offset.slice(1).replace(':', '');
  const [hours, minutes] = digits.length > 2 ? [+digits.slice(0, -2), +digits.slice(-2)] : [+digits, 0];
  const total = (offset[0] === '-' ? -1 : 1) * (60 * hours + minutes);
  if (minutes > 59 || total < -12 * 60 || total > 14 * 60) {
    throw invalid('offset', `There is no such offset as ${offset}. An offset lies between -12:00 and +14:00.`);
  }
  return total;
}

/** A comment may say anything. It is checked only if it is a name that we know. @param {string} comment */
const knownName = (comment) => (Object.values(NAMES).join(' ').split(' ').includes(comment) ? comment : undefined);

/**
 * The offset that a time names, if it names one.
 * @param {Parts} parts
 */
export function offsetOf({ utc, offset, comment, offsetName = comment && knownName(comment), usZone, zoneName }) {
  if (zoneName) {
    throw invalid(
      'zone',
      `A zone's name, such as ${zoneName.toUpperCase()}, can be ambiguous. Write an offset: +02:00.`,
    );
  }
  if (usZone) return 60 * US_ZONES[usZone];
  if (!offset) return utc ? 0 : undefined;
  const minutes = minutesOf(offset);
  if (offsetName && !isNameOf(minutes, offsetName)) {
    throw invalid('zone', `${offsetName.toUpperCase()} is not a name of the offset ${offset}. Leave one of them out.`);
  }
  return minutes;
}

/**
 * @param {number} minutes
 * @param {string} name a zone that has no name goes by its offset
 */
function isNameOf(minutes, name) {
  if (/^[+-]/.test(name)) return minutesOf(name) === minutes;
  return (Reflect.get(NAMES, minutes / 60) ?? '').split(' ').includes(name);
}

/**
 * Refuses a zone of RFC 9557 that does not have this offset at this time.
 * @param {string} zone such as `europe/paris`, `utc` or `+02:00`
 * @param {number} minutes
 * @param {number} time
 */
export function checkZone(zone, minutes, time) {
  if (offsetIn(zone, time) !== minutes) {
    throw invalid('zone', 'The zone in brackets contradicts the offset. Leave one of them out.');
  }
}

/**
 * Throws if there is no such zone.
 * @param {string} zone
 * @param {number} time
 */
export function offsetIn(zone, time) {
  const fixed = /^(?:utc?|gmt)?([+-][\d:]+)?$/.exec(zone);
  if (fixed) return minutesOf(fixed[1] ?? '+0');
  let name;
  try {
    name = new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' }).format(time);
  } catch {
    throw invalid('zone', 'The zone in brackets is not known. Leave it out.');
  }
  return minutesOf(/[+-]\d\d:\d\d/.exec(name)?.[0] ?? '+0');
}

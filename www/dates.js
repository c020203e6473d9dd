// Times for people.

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ['year', 31_557_600_000],
  ['month', 2_629_800_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
];

/** @param {number} time */
export const iso = (time) => new Date(time).toISOString();

/** @param {number} time */
export function age(time) {
  const distance = time - Date.now();
  const fitting = UNITS.find(([, length]) => Math.abs(distance) >= length);
  if (!fitting) return 'just now';
  return new Intl.RelativeTimeFormat('en').format(Math.trunc(distance / fitting[1]), fitting[0]);
}

/** @param {number} time */
export function localTime(time) {
  const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });
  const { timeZone } = format.resolvedOptions();
  return format.format(time) + (timeZone === 'UTC' ? '' : ` (${timeZone})`);
}

// Numbers and times for people.

export const DAY = 86_400_000;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ['year', 31_557_600_000],
  ['month', 2_629_800_000],
  ['day', DAY],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
];

/** @param {unknown} error */
export const messageOf = (error) => /** @type {Error} */ (error).message;

/** @param {number} count */
export const grouped = (count) => count.toLocaleString('en');

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} time */
export const iso = (time) => new Date(time).toISOString();

/** @param {number} time */
export function age(time) {
  const distance = time - Date.now();
  // One of a unit is too rough: 23 months would be "1 year".
  const fitting = UNITS.find(([, length]) => Math.abs(distance) >= 2 * length);
  if (!fitting) return 'just now';
  return new Intl.RelativeTimeFormat('en').format(Math.trunc(distance / fitting[1]), fitting[0]);
}

/** @type {Intl.DateTimeFormat | undefined} */
let cachedFormat;
const localFormat = () =>
  (cachedFormat ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' }));

export const zoneName = () => localFormat().resolvedOptions().timeZone;

/** @param {number} time */
export const localTime = (time) => localFormat().format(time);

// The presets of a window, and times as its fields show them.

import { parseTime } from 'ulid-wasm/tools';
import { DAY, iso } from '../../shared/formatting.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** @type {Record<string, (now: number, midnight: (days: number) => number) => number[]>} */
export const PRESETS = {
  'Last hour': (now) => [now - HOUR, now],
  'Last 24 hours': (now) => [now - DAY, now],
  'Last 7 days': (now) => [now - 7 * DAY, now],
  Today: (_, midnight) => [midnight(0), midnight(1)],
  Yesterday: (_, midnight) => [midnight(-1), midnight(0)],
};

/**
 * The start of a day, some days after that of a time.
 * @param {number} time
 * @param {boolean} local
 * @param {number} days
 */
function midnight(time, local, days) {
  const date = new Date(time);
  return local
    ? +new Date(date.getFullYear(), date.getMonth(), date.getDate() + days)
    : time - (time % DAY) + days * DAY;
}

/**
 * @param {number} time
 * @param {boolean} local
 */
export const dayAround = (time, local) => [0, 1].map((days) => midnight(time, local, days));

/**
 * @param {string} preset
 * @param {boolean} local
 */
export function windowOf(preset, local) {
  const now = Date.now();
  // Rounded up, so that the window holds the IDs of this very second.
  return PRESETS[preset](Math.ceil(now / 1000) * 1000, (days) => midnight(now, local, days));
}

/**
 * A time as someone would type it.
 * @param {number} time
 * @param {boolean} local
 */
export function asTyped(time, local) {
  const inUTC = iso(time).replace('.000', '');
  if (!local) return inUTC;
  const onWall = iso(time - new Date(time).getTimezoneOffset() * MINUTE)
    .replace('T', ' ')
    .replace(/(\.000)?Z/, '');
  try {
    return parseTime(onWall, { local }) === time ? onWall : inUTC;
  } catch {
    // The clocks went back, so the wall clock shows this time twice.
    return inUTC;
  }
}

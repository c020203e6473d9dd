// Reading a time that a visitor types for a log. One without a date means that time within the log.

import { DAY, iso } from '../../shared/formatting.js';
import { readTime } from '../../shared/time-input.js';

const HAS_YEAR = /(?<![+-])\d{4}/;
const HAS_OFFSET = /:\d\d(\.\d+)? ?[+-]\d\d/;

/**
 * @param {string} text
 * @param {string} other the other end of the window, as it was typed
 * @param {number[]} span of the log
 */
export function readLogTime(text, other, [first, end]) {
  const [onFirstDay, onNextDay] = [first, first + DAY].map((day) => readTime(text, { beside: iso(day) }));
  const hasDate = onNextDay - onFirstDay !== DAY;
  if (hasDate) return onFirstDay;
  const candidates = [onFirstDay, onNextDay, onNextDay + DAY];
  const inLog = candidates.filter((time) => time >= first && time < end);
  if (HAS_YEAR.test(other) && (inLog.length !== 1 || HAS_OFFSET.test(other))) return readTime(text, { beside: other });
  if (inLog.length > 1) {
    throw new Error(
      `The log has ${text.trim()} on more than one day. Add the date, as in ${iso(inLog[0]).slice(0, 10)} ${text.trim()}.`,
    );
  }
  const isOneDay = first - (first % DAY) + DAY >= end;
  const distance = (/** @type {number} */ time) => Math.max(first - time, time - end);
  return inLog[0] ?? (isOneDay ? onFirstDay : candidates.sort((a, b) => distance(a) - distance(b))[0]);
}

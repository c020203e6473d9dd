// A histogram of IDs over time.

import { iso } from './dates.js';
import { counted, element } from './dom.js';

const MAX_BARS = 48;

/**
 * @param {Float64Array[]} times
 * @param {number} first
 * @param {number} last
 */
export function plot(times, first, last) {
  const span = last - first + 1;
  const width = Math.ceil(span / MAX_BARS);
  const counts = new Array(Math.ceil(span / width)).fill(0);
  for (const part of times) for (const time of part) counts[Math.floor((time - first) / width)]++;

  const peak = Math.max(...counts);
  const bars = counts.map((count, index) => {
    const bar = element('span', { title: `${counted(count, 'ID')} from ${iso(first + index * width)}` });
    // One ID beside a million must still show.
    bar.style.height = count === 0 ? '0' : `max(2px, ${(100 * count) / peak}%)`;
    return bar;
  });
  const ariaLabel = `The busiest stretch starts at ${iso(first + counts.indexOf(peak) * width)}.`;
  return element(
    'figure',
    { className: 'plot' },
    element('figcaption', {}, `IDs over time. The tallest bar is ${counted(peak, 'ID')}.`),
    element('div', { className: 'bars', role: 'img', ariaLabel }, ...bars),
    element('div', { className: 'axis hint' }, element('span', {}, iso(first)), element('span', {}, iso(last))),
  );
}

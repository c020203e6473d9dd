// A histogram of IDs over time, on which a window can be chosen.

import { button, hint } from '../controls.js';
import { box, element, fill } from '../dom.js';
import { counted, iso } from '../words.js';

const MAX_BARS = 48;
const SAMPLE = 5000;
/** This share of the IDs at each end, and at least one, may be outliers. */
const OUTLYING = 0.01;
export const ALL_TIME = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/**
 * The first and the last time, without the few that lie so far out that they would flatten the rest.
 * @param {Float64Array} times
 */
function extentOf(times) {
  const size = Math.min(times.length, SAMPLE);
  const sample = Float64Array.from({ length: size }, (_, at) => times[Math.floor((at * times.length) / size)]).sort();
  const trimmed = size < 5 ? 0 : Math.ceil(size * OUTLYING);
  const [low, high] = [sample[trimmed], sample[size - 1 - trimmed]];
  const margin = 4 * (high - low) || 1000;
  let [first, last] = [low, high];
  for (let at = 0; at < times.length; at++) {
    if (times[at] < first && times[at] >= low - margin) first = times[at];
    if (times[at] > last && times[at] <= high + margin) last = times[at];
  }
  return [first, last];
}

/**
 * @param {Float64Array} times
 * @param {(window: number[]) => void} onWindow
 * @param {((window: number[]) => void) | false} carry takes the window to Time range
 */
export function plot(times, onWindow, carry) {
  const [first, last] = extentOf(times);
  const width = Math.ceil((last - first + 1) / MAX_BARS);
  const counts = new Array(Math.ceil((last - first + 1) / width)).fill(0);
  let outside = 0;
  for (let at = 0; at < times.length; at++) {
    if (times[at] < first || times[at] > last) outside++;
    else counts[Math.floor((times[at] - first) / width)]++;
  }
  const peak = Math.max(...counts);
  const edge = (/** @type {number} */ index) => first + index * width;

  const bars = counts.map((count, index) => {
    const bar = element('span', { title: `${counted(count, 'ID')} from ${iso(edge(index))}` });
    // One ID beside a million must still show.
    bar.style.height = count === 0 ? '0' : `max(2px, ${(100 * count) / peak}%)`;
    return bar;
  });
  const [start, end] = ['Window start', 'Window end'].map((name, index) =>
    element('input', { type: 'range', 'aria-label': name, min: 0, max: bars.length, input: () => slide(index === 0) }),
  );
  const description = hint();
  const clear = button({ class: 'small', click: () => choose(0, bars.length) }, 'Clear the window');
  const carrier = carry && button({ class: 'small', click: () => carry(chosen()) }, 'Use in Time range');
  const chosen = () => [start, end].map(({ valueAsNumber }) => edge(valueAsNumber));

  /**
   * @param {number} from the first bar
   * @param {number} to the bar after the last
   */
  function show(from, to) {
    [start.valueAsNumber, end.valueAsNumber] = [from, to];
    [start.ariaValueText, end.ariaValueText] = chosen().map(iso);
    for (const [index, bar] of bars.entries()) bar.classList.toggle('outside', index < from || index >= to);
    clear.disabled = from === 0 && to === bars.length;
    fill(
      description,
      clear.disabled
        ? 'Drag across the bars, or move the sliders, to choose a window.'
        : `From ${chosen().map(iso).join(' up to ')}`,
    );
  }

  const apply = () => onWindow(clear.disabled ? ALL_TIME : chosen());

  /** @type {typeof show} */
  function choose(from, to) {
    show(from, to);
    apply();
  }

  /** @param {boolean} isStart */
  function slide(isStart) {
    const [from, to] = [start.valueAsNumber, end.valueAsNumber];
    choose(isStart ? Math.min(from, to - 1) : from, isStart ? to : Math.max(to, from + 1));
  }

  let anchor = 0;
  /** @param {PointerEvent} event */
  function drag({ type, clientX, pointerId, button }) {
    const bounds = area.getBoundingClientRect();
    const index = Math.max(
      0,
      Math.min(bars.length - 1, Math.floor(((clientX - bounds.left) / bounds.width) * bars.length)),
    );
    if (type === 'pointerdown' && button === 0) {
      anchor = index;
      area.setPointerCapture(pointerId);
    }
    if (area.hasPointerCapture(pointerId)) show(Math.min(anchor, index), Math.max(anchor, index) + 1);
  }
  const label = `The busiest stretch starts at ${iso(edge(counts.indexOf(peak)))}.`;
  const area = element(
    'div',
    {
      class: 'bars',
      role: 'img',
      'aria-label': label,
      pointerdown: drag,
      pointermove: drag,
      lostpointercapture: apply,
    },
    ...bars,
  );

  show(0, bars.length);
  const outliers =
    outside > 0
      ? ` ${counted(outside, 'ID')} far from the rest ${outside === 1 ? 'is' : 'are'} only in the table.`
      : '';
  return element(
    'figure',
    { class: 'plot' },
    element('figcaption', {}, `IDs over time. The tallest bar is ${counted(peak, 'ID')}.${outliers}`),
    area,
    box('sliders', start, end),
    box('axis hint', element('span', {}, iso(first)), element('span', {}, iso(last))),
    box('row centred tight', description, clear, carrier),
  );
}

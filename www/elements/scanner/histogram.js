// The numbers behind the plot. A span is a first millisecond, and the one after its last.

const MAX_BARS = 48;
const SAMPLE = 5000;
/** The densest stretch that holds this share of the IDs is where a log's IDs mostly are. */
const BULK = 0.75;

/**
 * The span of all the times, and that without the few which lie so far out that they would flatten the rest.
 * @param {Float64Array} times at least one
 */
export function spansOf(times) {
  const size = Math.min(times.length, SAMPLE);
  const sample = Float64Array.from({ length: size }, (_, at) => times[Math.floor((at * times.length) / size)]).sort();
  const held = size < 5 ? size : Math.ceil(size * BULK);
  let low = sample[0];
  let high = sample[held - 1];
  for (let at = 1; at + held <= size; at++) {
    if (sample[at + held - 1] - sample[at] >= high - low) continue;
    low = sample[at];
    high = sample[at + held - 1];
  }

  const margin = 4 * (high - low) || 1000;
  let least = low;
  let first = low;
  let last = high;
  let greatest = high;
  for (let at = 0; at < times.length; at++) {
    const time = times[at];
    if (time < least) least = time;
    if (time > greatest) greatest = time;
    if (time < first && time >= low - margin) first = time;
    if (time > last && time <= high + margin) last = time;
  }
  return { whole: [least, greatest + 1], bulk: [first, last + 1] };
}

/**
 * The count of each bar, the edges around the bars, and how many times fall outside them.
 * @param {Float64Array} times
 * @param {number[]} span
 */
export function histogram(times, [from, to]) {
  const width = Math.ceil((to - from) / MAX_BARS);
  const counts = new Uint32Array(Math.ceil((to - from) / width));
  let outside = 0;
  for (let at = 0; at < times.length; at++) {
    if (times[at] < from || times[at] >= to) outside++;
    else counts[Math.floor((times[at] - from) / width)]++;
  }
  return { counts: [...counts], edges: [...Array.from(counts, (_, index) => from + index * width), to], outside };
}

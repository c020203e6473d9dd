// Timing that runs in Node and in a browser.

const ROUNDS = 11;
const ROUND_MS = 40;

/**
 * @typedef {object} Timing
 * @property {number} ids how many IDs one call handles
 * @property {Record<string, () => number>} entrants each returns a number read from its result
 * @property {boolean} [sparse] whether each call waits for a new millisecond
 */

/** Takes every result, so that no work can be optimized away. */
export const sink = { sum: 0 };

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * @param {() => number} work
 * @param {number} calls
 */
function timeLoop(work, calls) {
  let sum = 0;
  const start = performance.now();
  for (let call = 0; call < calls; call++) sum += work();
  const elapsed = performance.now() - start;
  sink.sum += sum;
  return elapsed;
}

/**
 * Times the calls alone, without the waits between them.
 * @param {() => number} work
 * @param {number} calls
 */
function timeSparse(work, calls) {
  let elapsed = 0;
  for (let call = 0; call < calls; call++) {
    const now = Date.now();
    while (Date.now() === now);
    elapsed += timeLoop(work, 1);
  }
  return elapsed;
}

/**
 * Warms `work` up, and finds how many calls fill a round.
 * @param {() => number} work
 */
function calibrate(work) {
  let calls = 1;
  while (timeLoop(work, calls) < ROUND_MS) calls *= 2;
  return calls;
}

/**
 * Nanoseconds per ID of each entrant: the median of rounds in which they take turns.
 * @param {Timing} timing
 * @returns {Record<string, number>}
 */
export function measure({ entrants, ids, sparse }) {
  const runs = Object.entries(entrants).map(([name, work]) => {
    const calls = calibrate(work);
    return { name, work, calls: sparse ? 2 * ROUND_MS : calls, samples: /** @type {number[]} */ ([]) };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { work, calls, samples } of runs) {
      samples.push(((sparse ? timeSparse : timeLoop)(work, calls) * 1e6) / calls / ids);
    }
  }
  return Object.fromEntries(runs.map(({ name, samples }) => [name, median(samples)]));
}

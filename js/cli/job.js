// Feeds sources to a job in Rust, which writes the output itself, and reports its problems.

/** @import { Job, Problem, Search } from '../tools/call.js' */
/** @import { Source } from './input.js' */

import { start } from '../engine.js';
import { openJob } from '../tools/call.js';
import { complain, complainOf, print } from './output.js';
import { UsageError } from './usage.js';

const MB = 1e6;
/** V8 aborts if it finds no memory, so a job stops while this much is left. It is checked at each half of that. */
const HEADROOM = 64 * MB;

let checkedBytes = HEADROOM / 2;

/**
 * @param {Search} search
 * @param {object} command as `backend/src/job/command.rs` reads it
 */
export const openCommand = (search, command) => openJob({ ...search, task: 'command', command }, start());

/**
 * Takes what the job wrote for a chunk, and gives the problems that it had with it.
 * @typedef {(job: Job, output: Uint8Array) => Problem[]} Step
 */

/** @type {Step} */
export function printOutput(job, output) {
  print(output);
  return job.problems();
}

/**
 * @param {Job} job
 * @param {Source} source
 * @param {Step} step
 * @returns {Promise<boolean>} false, after a complaint, if the job could not read all of it
 */
export async function feed(job, { name, chunks }, step = printOutput) {
  /** @param {Uint8Array} [chunk] */
  const take = (chunk) => report(name, step(job, job.feed(chunk)));
  for await (const chunk of chunks) {
    if (!take(chunk)) return false;
    if (hasHeadroom(job)) continue;
    complain(`${name}: There is not enough memory to read more. Split the input.`);
    return false;
  }
  return take();
}

/**
 * @param {string} name of the source
 * @param {Problem[]} problems
 * @returns {boolean} whether the job goes on
 */
function report(name, problems) {
  for (const { outcome, line, text, ...problem } of problems) {
    if (outcome === 'misuse') throw new UsageError(problem.message);
    const place = line ? `${name}: line ${line}: ` : `${name}: `;
    if (text) complainOf(place, text, problem);
    else complain(place + problem.message);
  }
  return problems.every(({ outcome }) => outcome === 'goesOn');
}

/** @param {Job} job */
function hasHeadroom(job) {
  if (job.memoryBytes() < checkedBytes) return true;
  checkedBytes = job.memoryBytes() + HEADROOM / 2;
  try {
    // Unlike other buffers, one that can shrink gives its memory back at once.
    new ArrayBuffer(HEADROOM, { maxByteLength: HEADROOM }).resize(0);
    return true;
  } catch {
    return false;
  }
}

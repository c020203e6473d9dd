// Feeds sources to a job in Rust, which writes the output itself, and reports its problems.

/** @import { Job, Search } from '../tools/call.js' */
/** @import { Source } from './input.js' */

import { start } from '../engine.js';
import { encoder, jsonOf, openJob } from '../tools/call.js';
import { complain, complainOf, notifyOfMore, print } from './output.js';
import { UsageError } from './usage.js';

const MB = 1e6;
/** V8 aborts if it finds no memory, so a job stops while this much is left. It is checked at each half of that. */
const HEADROOM = 64 * MB;

/** @typedef {{ from?: number | undefined, to?: number | undefined, ids?: string[] | undefined, uuidVersions?: number[] }} Narrowing */

/**
 * As `backend/src/command/` writes them.
 * @typedef {{ message: string, line: number, text: string, suggestion: string, isFirst: boolean, isMisuse: boolean }} Problem
 * @typedef {ReturnType<Job['summary']> & { survey: Record<'otherKinds' | 'prefixes', Record<string, number>>,
 *   withoutId: number, intervals: [number, number][] }} Summary
 */

/**
 * @param {Search & Narrowing} search
 * @param {object} ask as `backend/src/command/mod.rs` reads it
 * @param {(problem: Problem, place: string) => void} report
 */
export function openCommand({ from, to, ids, uuidVersions, ...search }, ask, report = reportProblem) {
  const instance = start();
  const job = openJob({ ...search, task: 'command', command: { ask, from, to, ids, uuidVersions } }, instance);
  let [checkedBytes, unlisted] = [HEADROOM / 2, 0];

  /**
   * @param {string} name of the source
   * @param {Uint8Array} [chunk]
   * @returns {boolean} whether the job goes on
   */
  function take(name, chunk) {
    print(job.feed(chunk));
    /** @type {{ listed: Problem[], unlisted: number, stop: Problem | null }} */
    const problems = jsonOf(job.send((exports) => exports.jobProblems()));
    for (const problem of [...problems.listed, problems.stop]) {
      if (problem) report(problem, problem.line ? `${name}: line ${problem.line}: ` : `${name}: `);
    }
    ({ unlisted } = problems);
    return !problems.stop;
  }

  function hasHeadroom() {
    const used = instance.exports.memory.buffer.byteLength;
    if (used < checkedBytes) return true;
    checkedBytes = used + HEADROOM / 2;
    try {
      // Unlike other buffers, one that can shrink gives its memory back at once.
      new ArrayBuffer(HEADROOM, { maxByteLength: HEADROOM }).resize(0);
      return true;
    } catch {
      return false;
    }
  }

  return {
    /**
     * @param {Source} source
     * @param {string} label for the source in the output
     * @returns {Promise<boolean>} false, after a complaint, if the job could not read all of it
     */
    async feed(source, label = '') {
      print(job.send((exports) => exports.nameInput(), encoder.encode(label)));
      for await (const chunk of source.chunks) {
        if (!take(source.name, chunk)) return false;
        if (hasHeadroom()) continue;
        complain(`${source.name}: There is not enough memory to read more. Split the input.`);
        return false;
      }
      if (source.isCut) job.send((exports) => exports.cutInput());
      return take(source.name);
    },
    summary: () => /** @type {Summary} */ (job.summary()),
    /** Says how many problems were not listed. */
    end() {
      notifyOfMore(unlisted);
      return this.summary();
    },
  };
}

/**
 * @param {Problem} problem
 * @param {string} place
 */
export function reportProblem(problem, place) {
  if (problem.isMisuse) throw new UsageError(problem.message);
  if (problem.text) complainOf(place, problem.text, problem);
  else complain(place + problem.message);
}

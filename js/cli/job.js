// Feeds sources to a job in Rust, which writes the output itself, and reports its problems.

/** @import * as API from '../../types/tools.js' */
/** @import { Query } from '../tools/query.js' */
/** @import { Source } from './input.js' */

import { startCommand } from '../loaders/command.js';
import { counted } from '../tools/describe-audit.js';
import { requestFor } from '../tools/query.js';
import { createMemoryGuard } from './memory.js';
import { complain, complainOf, notify, notifyOfMore, print } from './output.js';
import { UsageError } from './usage.js';

/**
 * As `crates/command/src/problem.rs` writes it.
 * @typedef {{ message: string, line: number, text: string, suggestion: string, length: number, isMisuse: boolean }} Problem
 */

/**
 * As `crates/command/src/summary.rs` writes it.
 * @typedef {object} Summary
 * @property {import('../loaders/tools.js').Counts} counts
 * @property {Record<'otherKinds' | 'prefixes', Record<string, number>> & { keyPlace: KeyPlace | null }} hints
 * @property {API.AuditReport} report
 * @property {number} withoutId
 * @property {number} shortRows
 * @property {[line: number, text: string] | null} header
 * @property {number} lines
 * @property {[start: number, count: number][]} intervals
 */

/** @typedef {{ input: number, line: number, text: string }} KeyPlace */

/**
 * @param {Query} query
 * @param {object} task as `crates/command/src/request.rs` reads it
 * @param {object} [handlers]
 * @param {(problem: Problem, place: string) => void} [handlers.report]
 * @param {(output: Uint8Array) => void} [handlers.write]
 */
export function openCommand(query, task, { report = reportProblem, write = print } = {}) {
  const command = startCommand(requestFor(query, task));
  const hasMemory = createMemoryGuard(command.memory, command.engine);
  let unlisted = 0;

  /**
   * @param {string} place of the input, for messages
   * @returns {boolean} whether the job goes on with this input
   */
  function reportProblems(place) {
    /** @type {{ listed: Problem[], unlisted: number, stop: Problem | null }} */
    const problems = command.takeProblems();
    for (const problem of [...problems.listed, problems.stop]) {
      if (problem) report(problem, problem.line ? `${place}line ${problem.line}: ` : place);
    }
    unlisted = problems.unlisted;
    return !problems.stop;
  }

  /**
   * @param {Source} source
   * @param {Uint8Array} [chunk] none to end it
   */
  function take(source, chunk) {
    write(command.feed(chunk));
    return reportProblems(`${source.name}: `);
  }

  /** @returns {Summary} */
  const summary = () => command.summary();

  return {
    /**
     * @param {Source} source
     * @param {string} label for the source in the output
     * @param {() => boolean} [hasEnough] stops the reading early
     * @returns {Promise<boolean>} false if the job did not read all of it
     */
    async feed(source, label = '', hasEnough = undefined) {
      write(command.nameInput(label));
      for await (const chunk of source.chunks) {
        if (!take(source, chunk) || hasEnough?.()) return false;
        if (hasMemory()) continue;
        complain(`${source.name}: There is not enough memory to read more. Split the input.`);
        return false;
      }
      if (source.isCut) command.cutInput();
      return take(source);
    },
    /** @param {string} text an argument of the command line, which is read as a cell */
    feedArgument(text) {
      write(command.feedArgument(text));
      reportProblems('');
    },
    summary,
    /** Says what was only counted, and gives the summary. */
    end() {
      const result = summary();
      notifyOfMore(unlisted);
      if (result.shortRows > 0) {
        notify(`${counted(result.shortRows, 'row')} had fewer cells than the header. The missing ones count as empty.`);
      }
      return result;
    },
  };
}

/**
 * @param {Problem} problem
 * @param {string} place
 */
function reportProblem(problem, place) {
  if (problem.isMisuse) throw new UsageError(problem.message);
  if (problem.text) complainOf(place, problem.text, problem);
  else complain(place + problem.message);
}

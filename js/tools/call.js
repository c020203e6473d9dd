// The tools' side of the boundary, and the only file that calls their exports. A request of any length goes in, and
// a response comes out: binary records for hits, and JSON for everything else.

/** @import * as API from '../../types/tools.js' */
/** @import { Exports, Instance } from '../engine.js' */

import { TextDecoder, TextEncoder } from '#codecs';
import { clock } from '../arguments.js';
import { run, shared } from '../boundary.js';
import { viewsOf } from '../engine.js';
import { refusal } from '../errors.js';

export const encoder = new TextEncoder();
export const decoder = new TextDecoder();
const NOTHING = new Uint8Array();

/**
 * @param {Uint8Array} request
 * @param {(exports: Exports) => number} work
 * @param {Instance} [instance]
 * @returns {Uint8Array} a view that is good until the next call
 */
function call(request, work, instance = shared()) {
  if (instance.isBusy) throw refusal('UNEXPECTED', 'An earlier error cut this work short. Begin it again.');
  const { exports } = instance;
  const length = run(instance, () => {
    try {
      const address = exports.requestAddress(request.length) >>> 0;
      new Uint8Array(exports.memory.buffer, address, request.length).set(request);
      return work(exports);
    } catch (cause) {
      throw exports.isOutOfMemory() ? refusal('LIMIT_EXCEEDED', 'There is not enough memory.', { cause }) : cause;
    } finally {
      // The memory may have grown.
      if (instance.output.buffer !== exports.memory.buffer) Object.assign(instance, viewsOf(exports));
    }
  });
  return new Uint8Array(exports.memory.buffer, exports.responseAddress() >>> 0, length);
}

/** @param {Uint8Array} response */
export const jsonOf = (response) => JSON.parse(decoder.decode(response));

/** @typedef {[name: string, label: string, hasEpochOrTime: boolean]} Entry */

/** @returns {(Omit<API.KindInfo, 'readings' | 'generators'> & { readings: Entry[], generators: Entry[] })[]} */
export const callListKinds = () => jsonOf(call(NOTHING, (exports) => exports.listKinds()));

/**
 * The lines of JSON that `backend/src/exports/tools/inspect.rs` writes.
 * @param {string} text
 * @param {string | undefined} reading
 * @param {'one' | 'listed' | 'all'} which
 */
export function callInspect(text, reading, which) {
  const now = clock();
  const work = (/** @type {Exports} */ exports) =>
    which === 'all' ? exports.inspectAll(now) : exports.inspect(Number(which === 'listed'), now);
  return decoder.decode(call(encoder.encode(`${reading ?? ''}\n${text}`), work)).match(/[^\n]+/g) ?? [];
}

/**
 * @param {Uint8Array} memory of the generator
 * @param {number} position of the generator
 * @param {number} count
 * @param {number | undefined} time
 */
export function callGenerateAs(memory, position, count, time) {
  const now = clock();
  return call(memory, (exports) => exports.generateAs(position, count, time ?? now, Number(time !== undefined), now));
}

/** @param {number} count */
export const checkCount = (count) => run(shared(), ({ exports }) => exports.checkCount(count));
/** @param {number} count */
export const checkAuditSize = (count) => run(shared(), ({ exports }) => exports.checkAuditSize(count));

/**
 * Which IDs a job works on, as `backend/src/job/mod.rs` reads it.
 * @typedef {object} Search
 * @property {readonly string[]} kinds
 * @property {string | undefined} [reading]
 * @property {boolean} bareObjectIds
 * @property {boolean} plausible
 * @property {string | undefined} [prefix]
 * @property {string | undefined} [field]
 * @property {number | undefined} [from]
 * @property {number | undefined} [to]
 */

/** For the jobs that take any ID. @type {Search} */
export const NO_SEARCH = { kinds: [], bareObjectIds: false, plausible: false };

/**
 * As `backend/src/problem.rs` writes it.
 * @typedef {object} Problem
 * @property {'goesOn' | 'stops' | 'misuse'} outcome
 * @property {string} message
 * @property {number} line
 * @property {string} text
 * @property {string} [suggestion]
 * @property {boolean} [isFirst]
 */

/**
 * As `backend/src/job/mod.rs` writes it.
 * @typedef {object} Summary
 * @property {{ selected: number, implausible: number, outside: [number, number] | null }} counts
 * @property {API.AuditReport} report
 * @property {{ otherKinds: Record<string, number>, prefixes: Record<string, number> }} survey
 * @property {number} withoutId
 * @property {[number, number][]} intervals
 */

/** @typedef {ReturnType<typeof openJob>} Job */

/**
 * A job lasts until its instance opens another, so one that must outlast a call needs an instance of its own.
 * @param {Search & { task: 'hits' | 'auditedHits' | 'auditedUlids' | 'list' | 'command', command?: object }} request
 * @param {Instance} [instance]
 */
export function openJob(request, instance = shared()) {
  /** @type {(work: (exports: Exports) => number, bytes?: Uint8Array) => Uint8Array} */
  const send = (work, bytes = NOTHING) => call(bytes, work, instance);
  const json = JSON.stringify({ ...request, now: Math.floor(clock()) || 0 });
  send((exports) => exports.openJob(), encoder.encode(json));
  return {
    /** @param {string} name of the next input, for the output */
    begin: (name) => send((exports) => exports.nameInput(), encoder.encode(name)),
    /** @param {Uint8Array} [chunk] none to end an input */
    feed: (chunk) => send((exports) => exports.feedJob(Number(!chunk)), chunk),
    /** @param {Float64Array} times */
    supplyTimes(times) {
      const now = clock();
      return send((exports) => exports.supplyTimes(now), new Uint8Array(times.buffer));
    },
    /** @returns {Problem[]} */
    problems: () => jsonOf(send((exports) => exports.jobProblems())),
    /** @returns {Summary} */
    summary: () => jsonOf(send((exports) => exports.jobSummary())),
    memoryBytes: () => instance.exports.memory.buffer.byteLength,
  };
}

/**
 * Throws if a job of the library has passed a limit, which is the only problem that it can have.
 * @param {Job} job
 */
export function requireWithinLimits(job) {
  const [problem] = job.problems();
  if (problem) throw refusal('LIMIT_EXCEEDED', problem.message);
}

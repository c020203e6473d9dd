// The tools' side of the boundary, and the only file that calls their exports. A request of any length goes in, and
// a response comes out: binary records for hits, and JSON for everything else.

/** @import * as API from '../../types/tools.js' */
/** @import { Exports, Instance } from '../engine.js' */

import { TextDecoder, TextEncoder } from '#codecs';
import { clock } from '../arguments.js';
import { run, shared } from '../boundary.js';
import { startJS, viewsOf } from '../engine.js';
import { refusal } from '../errors.js';

export const encoder = new TextEncoder();
export const decoder = new TextDecoder();
const NOTHING = new Uint8Array();
/** @type {[number, number]} */
const NO_READING = [-1, 0];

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

/** @type {Instance | undefined} */
let spare;

/** The widget's wasm module leaves `inspect` out to save 10 KB, since the JavaScript engine beside it is fast enough. */
function inspector() {
  if (!HAS_JS || 'inspect' in shared().exports) return shared();
  if (!spare || spare.isBusy) spare = startJS();
  return spare;
}

/**
 * @param {unknown} text
 * @param {[number, number]} [reading] its position and its epoch
 * @returns {{ kind: API.Kind, prefix: string | null, bytes: number[], time: number | null, version: number | null,
 *   readings: [API.Reading, number][], notes: string[] }}
 */
export function callInspect(text, [position, epoch] = NO_READING) {
  const length = typeof text === 'string' ? text.length : -1;
  const sent = typeof text === 'string' && length <= shared().exports.inspectLimit() ? text : '';
  const now = clock();
  return jsonOf(call(encoder.encode(sent), (exports) => exports.inspect(length, position, epoch, now), inspector()));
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
 * Which IDs a job works on.
 * @typedef {object} Selection
 * @property {number} kinds one bit for each row of the table
 * @property {boolean} plausible
 * @property {[number, number] | undefined} [reading]
 * @property {string | undefined} [prefix]
 * @property {string | undefined} [field]
 * @property {number | undefined} [from]
 * @property {number | undefined} [to]
 */

/** For the jobs that take any ID. @type {Selection} */
export const NO_SELECTION = { kinds: 0, plausible: false };

/**
 * As `src/tools/problem.rs` writes it.
 * @typedef {object} Problem
 * @property {'goesOn' | 'stops' | 'misuse'} outcome
 * @property {string} message
 * @property {number} line
 * @property {string} text
 * @property {string} [suggestion]
 * @property {boolean} [isFirst]
 */

/**
 * As `src/tools/job/mod.rs` writes it.
 * @typedef {object} Summary
 * @property {number} selected
 * @property {[number, number] | null} outside
 * @property {API.AuditReport} report
 * @property {number} leftOut
 * @property {[number, number][]} counts
 */

/** `src/wasm/tools/job.rs` has the same list. */
const SINKS = /** @type {const} */ (['hits', 'auditedUlids', 'auditedHits', 'list', 'command']);

/** @typedef {ReturnType<typeof openJob>} Job */

/**
 * A job lasts until its instance opens another, so one that must outlast a call needs an instance of its own.
 * @param {Selection} selection
 * @param {(typeof SINKS)[number]} sink
 * @param {Instance} [instance]
 * @param {object} [command] as `src/tools/job/command.rs` reads it
 */
export function openJob(selection, sink, instance = shared(), command = {}) {
  const {
    kinds,
    reading: [position, epoch] = NO_READING,
    plausible,
    prefix,
    field,
    from = Number.NaN,
    to = Number.NaN,
  } = selection;
  const [request, now] = [encoder.encode([prefix, field, JSON.stringify(command)].join('\n')), clock()];
  call(
    request,
    (exports) => exports.openJob(SINKS.indexOf(sink), kinds, position, epoch, Number(plausible), from, to, now),
    instance,
  );
  return {
    /** @param {Uint8Array} [chunk] none to end an input */
    feed: (chunk) => call(chunk ?? NOTHING, (exports) => exports.feedJob(Number(!chunk)), instance),
    /** @param {Float64Array} times */
    supplyTimes(times) {
      const now = clock();
      return call(new Uint8Array(times.buffer), (exports) => exports.supplyTimes(now), instance);
    },
    /** @returns {Problem[]} */
    problems: () => jsonOf(call(NOTHING, (exports) => exports.jobProblems(), instance)),
    /** @returns {Summary} */
    summary: () => jsonOf(call(NOTHING, (exports) => exports.jobSummary(), instance)),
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

// The tools' side of the boundary. A request of any length goes in, and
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
export function call(request, work, instance = shared()) {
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

/** @type {typeof API.listKinds} */
export const listKinds = () => jsonOf(call(NOTHING, (exports) => exports.listKinds()));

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
 * Which IDs a job works on, as `backend/src/job.rs` reads it.
 * @typedef {object} Search
 * @property {readonly string[]} kinds
 * @property {string | undefined} [reading]
 * @property {boolean} bareObjectIds
 * @property {boolean} plausible
 * @property {string | undefined} [prefix]
 * @property {string | undefined} [field]
 */

/** For the jobs that take any ID. @type {Search} */
export const NO_SEARCH = { kinds: [], bareObjectIds: false, plausible: false };

/** @typedef {ReturnType<typeof openJob>} Job */

/**
 * A job lasts until its instance opens another, so one that must outlast a call needs an instance of its own.
 * @param {Search & { task: 'hits' | 'auditedHits' | 'auditedUlids' | 'list' | 'command', command?: object }} request
 * @param {Instance} [instance]
 */
export function openJob(request, instance = shared()) {
  /** @type {(work: (exports: Exports) => number, bytes?: Uint8Array) => Uint8Array} */
  const send = (work, bytes = NOTHING) => call(bytes, work, instance);
  send((exports) => exports.openJob(), encoder.encode(JSON.stringify({ ...request, now: Math.floor(clock()) || 0 })));
  return {
    send,
    /** @param {Uint8Array} [chunk] none to end an input */
    feed: (chunk) => send((exports) => exports.feedJob(Number(!chunk)), chunk),
    /** @returns {{ counts: { selected: number, implausible: number, stored?: boolean, outside: number[] | null }, report: API.AuditReport }} */
    summary: () => jsonOf(send((exports) => exports.jobSummary())),
  };
}

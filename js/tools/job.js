// A job of the library, as `crates/wasm/src/tools/job.rs` runs it.

/** @import { Instance } from './call.js' */
/** @import { Query } from './query.js' */

import { call, jsonOf, NOTHING, sharedInstance } from './call.js';
import { requestFor } from './query.js';

/**
 * @typedef {object} Counts
 * @property {number} selected
 * @property {number} implausible the IDs that were left out for their dates
 * @property {number} passedOver the UUIDs that may be stored ULIDs, but were not dated as such
 * @property {number} hexPassedOver the same for words of 32 hex digits
 * @property {number[] | null} outside the least and the greatest time of the IDs that only the window left out
 */

/** @typedef {{ counts: Counts, storedDays: number[], report: import('../../types/tools.js').AuditReport }} Summary */
/** @typedef {ReturnType<typeof openJob>} Job */

/**
 * A job lasts until its instance opens another, so one that must outlast a call needs an instance of its own.
 * @param {'hits' | 'auditedHits' | 'list' | 'lines'} task
 * @param {Query} query
 * @param {Instance} [instance]
 */
export function openJob(task, query, instance = sharedInstance()) {
  call(requestFor(query, task), (exports) => exports.openJob(), instance);
  return {
    /** @param {Uint8Array} [chunk] none to end an input */
    feed: (chunk) => call(chunk ?? NOTHING, (exports) => exports.feedJob(Number(!chunk)), instance),
    /** @returns {Summary} */
    summary: () => jsonOf(call(NOTHING, (exports) => exports.jobSummary(), instance)),
  };
}

// The wrapper of the module `tools`: `crates/wasm/src/tools/`.

/** @import * as API from '../../types/tools.js' */

import toolsModule from '#tools';
import { start } from './engine.js';
import { EMPTY_CELL, HEADER_CELL } from './protocol.js';
import { call, jsonOf, NOTHING, sharedInstance } from './requests.js';
import { encoder } from './texts.js';

export { LOOK_BEHIND, MAX_AUDITED } from './protocol.js';

/**
 * @typedef {object} Counts
 * @property {number} selected
 * @property {number} implausible the IDs that were left out for their dates
 * @property {number} passedOver the UUIDs that may be stored ULIDs, but were not dated as such
 * @property {number} hexPassedOver the same for words of 32 hex digits
 * @property {number[] | null} outside the least and the greatest time of the IDs that only the window left out
 */

/** @typedef {{ counts: Counts, storedDays: number[], report: API.AuditReport }} Summary */
/** @typedef {ReturnType<typeof jobIn>} Job */

/**
 * @param {typeof toolsModule.shared & {}} instance
 * @param {Uint8Array} request from `requestFor`
 */
function jobIn(instance, request) {
  call(instance, request, (exports) => exports.openJob());
  return {
    /** @param {Uint8Array} [chunk] none to end an input */
    feed: (chunk) => call(instance, chunk ?? NOTHING, (exports) => exports.feedJob(Number(!chunk))),
    /** @returns {Summary} */
    summary: () => jsonOf(call(instance, NOTHING, (exports) => exports.jobSummary())),
  };
}

/** A job that lasts until the next such job is opened. @param {Uint8Array} request */
export const openShortJob = (request) => jobIn(sharedInstance(toolsModule), request);

/** A job with an instance of its own, whose memory is returned when nothing refers to it. @param {Uint8Array} request */
export const openLongJob = (request) => jobIn(start(toolsModule), request);

/** @param {string} text */
const classOf = (text) =>
  call(sharedInstance(toolsModule), encoder.encode(text), (exports) => exports.classifyCell())[0];

/** Whether a cell is empty, or is what a database writes for that. @param {string} text */
export const isEmptyCell = (text) => classOf(text) === EMPTY_CELL;

/** Whether a first line without an ID names the IDs below it. @param {string} text */
export const isHeader = (text) => classOf(text) === HEADER_CELL;

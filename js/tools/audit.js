// IDs wait here as records. A short audit runs all at once when it ends; a long one gets an
// instance of its own, whose memory is returned when it ends.

/** @import * as API from '../../types/tools.js' */
/** @import { Instance } from '../engine.js' */

import { ID_LENGTH, run, shared, timeOfId } from '../boundary.js';
import { bytesOf } from '../convert.js';
import { start } from '../engine.js';
import { guarded, refusal } from '../errors.js';
import { clock } from '../narrow.js';
import { ask, rowsOf } from './ask.js';
import { readReport } from './audit-report.js';

const RECORD_BYTES = 32;
const LINE_OFFSET = 28;
const BATCH_BYTES = 8192 * RECORD_BYTES;

/**
 * @param {unknown} value
 * @returns {value is Iterable<API.Audited>}
 */
const isList = (value) => typeof value !== 'string' && typeof Object(value)[Symbol.iterator] === 'function';

/**
 * Throws now if the stack is nearly full, so that an overflow cannot strike inside an audit's instance.
 * @param {number} frames
 * @returns {number}
 */
const reserveStack = (frames) => frames && 1 + reserveStack(frames - 1);

/** @type {typeof API.createAuditor} */
export function createAuditor() {
  let records = new Uint8Array();
  let used = 0;
  let position = 0;
  /** @type {Instance | undefined} */
  let own;
  const limit = shared().exports.auditLimit();

  /** @param {number} count */
  function requireRoom(count) {
    if (position + count > limit) run(shared(), ({ exports }) => exports.auditIsFull(limit));
  }

  /** @param {Instance} instance */
  function send(instance) {
    if (instance.isBusy) throw refusal('UNEXPECTED', 'An earlier error cut this audit short. Begin a new one.');
    const batch = records.subarray(0, used);
    used = 0;
    ask([batch], ({ exports }) => exports.auditRecords(Number(instance !== own)), instance);
  }

  function makeRoom() {
    if (used < BATCH_BYTES) {
      const larger = new Uint8Array(2 * used || RECORD_BYTES);
      larger.set(records);
      records = larger;
    } else {
      reserveStack(1000);
      own ??= start();
      send(own);
    }
  }

  /** @param {API.Audited} entry */
  function add(entry) {
    const { id, line = 0 } = entry && typeof entry === 'object' ? entry : { id: entry };
    if (typeof line !== 'number' || line !== line >>> 0) {
      throw refusal('ARG_INVALID', 'A line is a whole number below 2^32.');
    }
    requireRoom(1);
    if (timeOfId(id) < 0) explainAt(id, position);
    if (used === records.length) guarded(makeRoom);
    for (let at = 0; at < ID_LENGTH; at++) records[used + at] = id.charCodeAt(at);
    for (let at = 0; at < 4; at++) records[used + LINE_OFFSET + at] = line >>> (8 * at);
    used += RECORD_BYTES;
    position++;
  }

  return {
    push(ids) {
      if (!isList(ids)) return add(ids);
      if (Array.isArray(ids)) requireRoom(ids.length);
      for (const entry of ids) add(entry);
    },
    end() {
      guarded(() => reserveStack(1000));
      const [now, instance] = [clock(), own ?? shared()];
      try {
        send(instance);
        return readReport(rowsOf(ask([], ({ exports }) => exports.auditReport(now), instance)));
      } finally {
        [records, used, position, own] = [new Uint8Array(), 0, 0, undefined];
      }
    },
  };
}

/**
 * @param {unknown} id
 * @param {number} position
 */
function explainAt(id, position) {
  try {
    bytesOf(id);
  } catch (thrown) {
    const error = /** @type {API.ULIDError} */ (thrown);
    throw Object.assign(error, { position, message: `ID ${position + 1} of the list: ${error.message}` });
  }
}

/** @type {typeof API.audit} */
export function audit(ids) {
  if (!isList(ids)) throw refusal('ARG_INVALID', 'audit takes a list of IDs. For a text, use audit(scan(text)).');
  const auditor = createAuditor();
  auditor.push(ids);
  return auditor.end();
}

// IDs wait here in a list. A short audit runs all at once when it ends; a long one gets an instance of its own, whose
// memory is returned when it ends.

/** @import * as API from '../../types/tools.js' */
/** @import { Job } from './call.js' */

import { timeOfId } from '../boundary.js';
import { bytesOf } from '../convert.js';
import { start } from '../engine.js';
import { crash, guarded, refusal } from '../errors.js';
import { checkAuditSize, NO_SELECTION, openJob, requireWithinLimits } from './call.js';
import { inspect } from './inspect.js';
import { writeRecords } from './records.js';

const BATCH = 8192;
/** UUID text or one word, perhaps behind a prefix. */
const WHOLE_ID = /^(?:[\w-]{1,63}?[_:#-])??([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-z]{10,40})$/i;
/** A shorter word is more likely a ULID that was cut off, unless a scan has named its kind. */
const MIN_LENGTH = 20;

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

/**
 * An entry that is not a bare ULID, as its ID and its time.
 * @param {Partial<API.Hit>} entry
 */
function readOther({ id, kind, time }) {
  const word = typeof id === 'string' ? WHOLE_ID.exec(id)?.[1] : undefined;
  if (!word || (!kind && word.length < MIN_LENGTH)) throw faultOf(id);
  const found = inspect(word);
  const known = found.kind === kind && Number.isSafeInteger(time) ? time : found.time;
  if (found.prefix) throw faultOf(id);
  if (typeof known !== 'number')
    throw refusal('ULID_INVALID', `This ID is of the kind ${found.kind}, and holds no time.`);
  return { id: word, time: known };
}

/**
 * Why a value is not a ULID.
 * @param {unknown} id
 */
function faultOf(id) {
  try {
    bytesOf(id);
  } catch (error) {
    return error;
  }
}

/**
 * As `readOther`, with the place of a bad ID in its error.
 * @param {Partial<API.Hit>} entry
 * @param {number} position
 */
function readOtherAt(entry, position) {
  try {
    return readOther(entry);
  } catch (thrown) {
    const error = crash(thrown);
    const message = `ID ${position + 1} of the list: ${error.message}`;
    throw Object.assign(error, { position, message }, error.code === 'ID_UNRECOGNIZED' && { code: 'ULID_INVALID' });
  }
}

/** @type {typeof API.createAuditor} */
export function createAuditor() {
  /** @type {API.Hit[]} */
  let waiting = [];
  let position = 0;
  /** @type {Job | undefined} */
  let own;

  /** @param {Job} job */
  function send(job) {
    const message = writeRecords(waiting);
    waiting = [];
    job.feed(message);
    requireWithinLimits(job);
  }

  function sendBatch() {
    reserveStack(1000);
    own ??= openJob(NO_SELECTION, 'list', start());
    send(own);
  }

  /** @param {API.Audited} given */
  function add(given) {
    const entry = given && typeof given === 'object' ? given : { id: given };
    const { id, line = 0 } = entry;
    if (typeof line !== 'number' || line !== line >>> 0) {
      throw refusal('ARG_INVALID', 'A line is a whole number below 2^32.');
    }
    checkAuditSize(position + 1);
    const time = timeOfId(id);
    const hit = time < 0 ? { ...readOtherAt(entry, position), line } : { id, time, line };
    if (waiting.length === BATCH) guarded(sendBatch);
    waiting[waiting.length] = hit;
    position++;
  }

  return {
    push(ids) {
      if (!isList(ids)) return add(ids);
      if (Array.isArray(ids)) checkAuditSize(position + ids.length);
      for (const entry of ids) add(entry);
    },
    end() {
      guarded(() => reserveStack(1000));
      try {
        const job = own ?? openJob(NO_SELECTION, 'list');
        send(job);
        return job.summary().report;
      } finally {
        [waiting, position, own] = [[], 0, undefined];
      }
    },
  };
}

/** @type {typeof API.audit} */
export function audit(ids) {
  if (!isList(ids)) throw refusal('ARG_INVALID', 'audit takes a list of IDs. For a text, use audit(scan(text)).');
  const auditor = createAuditor();
  auditor.push(ids);
  return auditor.end();
}

// IDs wait here in a list. A short audit runs all at once when it ends; a long one gets an instance of its own, whose
// memory is returned when it ends.

/** @import * as API from '../../types/tools.js' */
/** @import { Job } from './call.js' */

import { timeOfId } from '../boundary.js';
import { start } from '../engine.js';
import { crash, guarded, refusal } from '../errors.js';
import { checkAuditSize, encoder, NO_SEARCH, openJob } from './call.js';
import { inspectOne } from './inspect.js';

const BATCH = 8192;
const REQUEST = /** @type {const} */ ({ ...NO_SEARCH, task: 'list' });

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
 * The line that stands for an entry in Rust. A bad ID is refused now, as the line may have to wait.
 * @param {API.Audited} given
 * @param {number} position
 */
function lineOf(given, position) {
  /** @type {Partial<API.Hit>} */
  const { id, line = 0, kind, time } = given && typeof given === 'object' ? given : { id: given };
  if (typeof line !== 'number' || line !== line >>> 0)
    throw refusal('ARG_INVALID', 'A line is a whole number below 2^32.');
  const start = `${line},${kind && Number.isSafeInteger(time) ? time : ''},`;
  if (timeOfId(id) >= 0) return `${start}${id}\n`;
  try {
    inspectOne(id, undefined, kind ? 'one' : 'listed');
    return `${start}${id?.trim().replaceAll('\n', ' ')}\n`;
  } catch (thrown) {
    const error = crash(thrown);
    const message = `ID ${position + 1} of the list: ${error.message}`;
    throw Object.assign(
      error,
      { position, message },
      ['ID_UNRECOGNIZED', 'UUID_INVALID'].includes(error.code) && { code: 'ULID_INVALID' },
    );
  }
}

/** @type {typeof API.createAuditor} */
export function createAuditor() {
  /** @type {string[]} */
  let waiting = [];
  let position = 0;
  /** @type {Job | undefined} */
  let own;

  /** @param {Job} job */
  function send(job) {
    const message = encoder.encode(waiting.join(''));
    waiting = [];
    job.feed(message);
  }

  function sendBatch() {
    reserveStack(1000);
    own ??= openJob(REQUEST, start());
    send(own);
  }

  /** @param {API.Audited} given */
  function add(given) {
    checkAuditSize(position + 1);
    const line = lineOf(given, position);
    if (waiting.length === BATCH) guarded(sendBatch);
    waiting[waiting.length] = line;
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
        const job = own ?? openJob(REQUEST);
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

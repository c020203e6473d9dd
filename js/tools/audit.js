// IDs wait here in a list. A short audit runs all at once when it ends; a long one gets an instance of its own, whose
// memory is returned when it ends.

/** @import * as API from '../../types/tools.js' */
/** @import { Job } from '../loaders/tools.js' */

import { isValid } from '../core/read.js';
import { crash, guarded, refusal } from '../errors.js';
import { encoder } from '../loaders/texts.js';
import { MAX_AUDITED, openLongJob, openShortJob } from '../loaders/tools.js';
import { inspectOne } from './inspect.js';
import { requestFor } from './query.js';

const BATCH = 8192;

/** @param {number} count */
function checkAuditSize(count) {
  if (count <= MAX_AUDITED) return;
  throw refusal('LIMIT_EXCEEDED', `An audit takes at most ${MAX_AUDITED.toLocaleString('en')} IDs. Split the input.`);
}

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
  if (isValid(id)) return `${start}${id}\n`;
  try {
    inspectOne(id, undefined, kind ? 'one' : 'listed');
    return `${start}${id?.trim().replaceAll('\n', ' ')}\n`;
  } catch (thrown) {
    const error = crash(thrown);
    error.position = position;
    error.message = `ID ${position + 1} of the list: ${error.message}`;
    if (['ID_UNRECOGNIZED', 'UUID_INVALID'].includes(error.code)) Object.assign(error, { code: 'ULID_INVALID' });
    throw error;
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
    own ??= openLongJob(requestFor({}, 'list'));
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
        const job = own ?? openShortJob(requestFor({}, 'list'));
        send(job);
        return job.summary().report;
      } finally {
        waiting = [];
        position = 0;
        own = undefined;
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

/** An audit of some of the hits of a scan, which also marks each. The hits are taken as they are, with no check. */
export function createHitAuditor() {
  const job = openLongJob(requestFor({}, 'list'));
  return {
    /**
     * @param {{ id: string, time: number, kind: string }[]} hits
     * @returns {Uint8Array} the marks of each, which are good until the next call
     */
    push(hits) {
      // A ULID has its time in it, and writing that as a number takes long.
      const lines = hits.map(({ id, time, kind }) => `0,${kind === 'ulid' ? '' : time},${id}\n`);
      return job.feed(encoder.encode(lines.join('')));
    },
    report: () => job.summary().report,
  };
}

/** @import * as API from '../../types/tools.js' */
/** @import { Job } from './call.js' */

import { isBytes } from '../arguments.js';
import { start } from '../engine.js';
import { refusal } from '../errors.js';
import { readFlag, readOptions } from '../options.js';
import { encoder, openJob } from './call.js';
import { SCAN_OPTIONS, searchOf } from './kinds.js';
import { readRecords } from './records.js';

/** Input goes into the engine this much at a time, because its memory never shrinks. */
const PIECE = 64 * 1024;
/** How many bytes before its end decide whether a word is a hit. */
const LOOK_BEHIND = 256;

/**
 * The UTF-8 of a chunk, a piece at a time.
 * @param {unknown} chunk
 */
function* piecesOf(chunk) {
  if (typeof chunk !== 'string' && !isBytes(chunk)) {
    throw refusal('ARG_INVALID', 'What is scanned must be a string or a Uint8Array of UTF-8.');
  }
  for (let at = 0; at < chunk.length; at += PIECE) {
    yield typeof chunk === 'string' ? encoder.encode(chunk.slice(at, at + PIECE)) : chunk.subarray(at, at + PIECE);
  }
}

/**
 * The one scanner. An audit needs a job that lasts, in an instance of its own. Otherwise a scanner takes no memory
 * from the engine while it waits: each push opens a new job, and reminds it of the last bytes.
 * @param {API.ScanOptions} options
 * @param {Job} [audit]
 */
function scannerOf(options, audit) {
  const search = searchOf(options);
  const detail = audit ? 'marks' : (options.kinds ?? options.as) === undefined ? 'nothing' : 'kind';
  const lastBytes = new Uint8Array(LOOK_BEHIND);
  let lastLine = 1;

  /** @param {Iterable<Uint8Array | undefined>} pieces none ends the input */
  function feed(pieces) {
    const job = audit ?? openJob({ ...search, task: 'hits' });
    const linesBefore = audit ? 0 : lastLine - readRecords(job.feed(lastBytes), [], detail, 0);
    /** @type {API.AuditedHit[]} */
    const hits = [];
    for (const piece of pieces) {
      const reached = readRecords(job.feed(piece), hits, detail, linesBefore);
      const tail = piece?.subarray(-LOOK_BEHIND) ?? new Uint8Array(LOOK_BEHIND);
      lastBytes.copyWithin(0, tail.length).set(tail, LOOK_BEHIND - tail.length);
      lastLine = piece ? reached : 1;
    }
    return hits;
  }

  return { push: (/** @type {string | Uint8Array} */ chunk) => feed(piecesOf(chunk)), end: () => feed([undefined]) };
}

/** @type {(options?: API.ScanOptions | number) => API.Scanner} */
export const createScanner = (options) => scannerOf(readOptions(options, SCAN_OPTIONS));

/**
 * @param {string | Uint8Array} input
 * @param {API.ScanOptions | number} [options]
 */
export function scan(input, options) {
  const scanner = createScanner(options);
  const hits = scanner.push(input);
  hits.push(...scanner.end());
  return hits;
}

/** @type {typeof API.createAuditingScanner} */
export function createAuditingScanner(given) {
  const { auditAll = true, ...options } = readOptions(given, [...SCAN_OPTIONS, 'auditAll']);
  const job = openJob(
    { ...searchOf(options), task: readFlag('auditAll', auditAll) ? 'auditedHits' : 'auditedUlids' },
    start(),
  );
  function report() {
    const { report, counts } = job.summary();
    return { ...report, leftOut: counts.implausible };
  }
  return { ...scannerOf(options, job), report };
}

// Finding the IDs in a text or in a stream.

/** @import * as API from '../../types/tools.js' */
/** @import { Detail } from '../loaders/records.js' */

import { isBytes } from '../core/arguments.js';
import { readOptions } from '../core/options.js';
import { refusal } from '../errors.js';
import { findHits } from '../loaders/records.js';
import { encoder } from '../loaders/texts.js';
import { LOOK_BEHIND, openLongJob, openShortJob } from '../loaders/tools.js';
import { queryOf, requestFor, SCAN_OPTIONS } from './query.js';

/** Input goes into the engine this much at a time, because its memory never shrinks. */
const PIECE = 64 * 1024;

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
 * A scanner takes no memory from the engine while it waits. Each push opens a new job, and reminds it of the last bytes.
 * @type {(options?: API.ScanOptions | number) => API.Scanner}
 */
export function createScanner(given) {
  const options = readOptions(given, SCAN_OPTIONS);
  const query = queryOf(options);
  const detail = (options.kinds ?? options.as) === undefined ? 'nothing' : 'kind';
  const lastBytes = new Uint8Array(LOOK_BEHIND);
  let lastLine = 1;

  /** @param {Iterable<Uint8Array | undefined>} pieces none ends the input */
  function feed(pieces) {
    const job = openShortJob(requestFor(query, 'hits'));
    const linesBefore = lastLine - findHits(job, lastBytes, [], detail, 0, 0);
    /** @type {API.Hit[]} */
    const hits = [];
    for (const piece of pieces) {
      const reached = findHits(job, piece, hits, detail, linesBefore, 0);
      const tail = piece?.subarray(-LOOK_BEHIND) ?? new Uint8Array(LOOK_BEHIND);
      lastBytes.copyWithin(0, tail.length).set(tail, LOOK_BEHIND - tail.length);
      lastLine = piece ? reached : 1;
    }
    if (query.kinds?.includes('uuid')) query.storedDays = job.summary().storedDays;
    return hits;
  }

  function end() {
    const hits = feed([undefined]);
    query.storedDays = [];
    return hits;
  }

  return { push: (chunk) => feed(piecesOf(chunk)), end };
}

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

/**
 * An audit has to last, so it has an instance of its own.
 * @param {import('./query.js').Query} query
 * @param {Detail} detail
 * @returns {API.AuditingScanner}
 */
export function openAuditingScanner(query, detail) {
  const job = openLongJob(requestFor(query, 'auditedHits'));
  let bytesBefore = 0;

  /** @param {Iterable<Uint8Array | undefined>} pieces none ends the input */
  function feed(pieces) {
    /** @type {API.AuditedHit[]} */
    const hits = [];
    for (const piece of pieces) {
      findHits(job, piece, hits, detail, 0, bytesBefore);
      bytesBefore = piece ? bytesBefore + piece.length : 0;
    }
    return hits;
  }

  function report() {
    const { report, counts } = job.summary();
    return { ...report, leftOut: counts.implausible, passedOver: counts.passedOver + counts.hexPassedOver };
  }

  return { push: (chunk) => feed(piecesOf(chunk)), end: () => feed([undefined]), report };
}

/** @type {typeof API.createAuditingScanner} */
export const createAuditingScanner = (options) =>
  openAuditingScanner(queryOf(readOptions(options, SCAN_OPTIONS)), 'marks');

/** @import * as API from '../../types/tools.js' */

import { isBytes } from '../arguments.js';
import { start } from '../engine.js';
import { refusal } from '../errors.js';
import { readFlag, readOptions } from '../options.js';
import { encoder, openJob, requireWithinLimits } from './call.js';
import { SCAN_OPTIONS, selectionOf, table } from './kinds.js';
import { OUT_OF_ORDER, REPEAT, readRecords } from './records.js';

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

const kindNames = () => table().map(({ name }) => /** @type {API.Kind} */ (name));

/**
 * A scanner takes no memory from the engine while it waits. Each push opens a new job, and reminds it of the last bytes.
 * @param {API.ScanOptions | number} [given]
 * @returns {API.Scanner}
 */
export function createScanner(given) {
  const options = readOptions(given, SCAN_OPTIONS);
  const selection = selectionOf(options);
  const kinds = (options.kinds !== undefined || options.as !== undefined) && kindNames();
  const lastBytes = new Uint8Array(LOOK_BEHIND);
  let lastLine = 1;

  /** @param {string | Uint8Array} chunk */
  function push(chunk) {
    const job = openJob(selection, 'hits');
    const offset = lastLine - readRecords(job.feed(lastBytes), () => {});
    /** @type {API.Hit[]} */
    const hits = [];
    for (const piece of piecesOf(chunk)) {
      const reached = readRecords(job.feed(piece), (id, time, line, row) => {
        hits.push(kinds ? { id, time, line: offset + line, kind: kinds[row] } : { id, time, line: offset + line });
      });
      lastLine = offset + reached;
      const tail = piece.subarray(-LOOK_BEHIND);
      lastBytes.copyWithin(0, tail.length).set(tail, LOOK_BEHIND - tail.length);
    }
    return hits;
  }

  function end() {
    const hits = push(' ');
    lastBytes.fill(0);
    lastLine = 1;
    return hits;
  }

  return { push, end };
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

/** @type {typeof API.createAuditingScanner} */
export function createAuditingScanner(given) {
  const options = readOptions(given, [...SCAN_OPTIONS, 'auditAll']);
  const sink = readFlag('auditAll', options.auditAll) ? 'auditedHits' : 'auditedUlids';
  const [job, kinds] = [openJob(selectionOf(options), sink, start()), kindNames()];

  /** @param {Iterable<Uint8Array | undefined>} pieces */
  function feed(pieces) {
    /** @type {API.AuditedHit[]} */
    const hits = [];
    for (const piece of pieces) {
      readRecords(job.feed(piece), (id, time, line, row, marks, prefix) => {
        const [kind, repeat, outOfOrder] = [kinds[row], (marks & REPEAT) > 0, (marks & OUT_OF_ORDER) > 0];
        hits.push(
          prefix ? { id, time, line, kind, repeat, outOfOrder, prefix } : { id, time, line, kind, repeat, outOfOrder },
        );
      });
      requireWithinLimits(job);
    }
    return hits;
  }

  return {
    push: (chunk) => feed(piecesOf(chunk)),
    end: () => feed([undefined]),
    report() {
      const { report, leftOut } = job.summary();
      return { ...report, leftOut };
    },
  };
}

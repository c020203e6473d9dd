/** @import * as API from '../../types/tools.js' */

import { refusal } from '../errors.js';
import { isBytes } from '../narrow.js';
import { ask, decoder, encoder } from './ask.js';
import { findReading, indexAmong, optionBytes, optionsOf, table } from './kinds.js';

/** Input goes into the engine this much at a time, because its memory never shrinks. */
const PIECE = 64 * 1024;
/** How many bytes before the end of a word decide whether it is an ID. */
const CONTEXT = 128;
/** See `Hits` in `src/wasm/tools/scan.rs`. */
const RECORD_BYTES = 24;

/**
 * Scan options as numbers.
 * @param {API.ScanOptions | number | undefined} options
 * @param {string[]} defaultKinds
 */
export function searchOf(options, defaultKinds = ['ulid']) {
  const { kinds, as, plausible = false } = optionsOf(options, ['kinds', 'as', 'plausible']);
  if (typeof plausible !== 'boolean') throw refusal('ARG_INVALID', 'plausible must be true or false.');
  if (kinds !== undefined && kinds !== 'all' && !Array.isArray(kinds)) {
    throw refusal('ARG_INVALID', "kinds must be a list, or 'all'.");
  }
  const known = table().flatMap(({ name, scanned }) => (scanned ? [name] : []));
  // Numbers are hits only under a reading, which would be of no use without them.
  const names = kinds === 'all' ? known : (kinds ?? [...defaultKinds, 'snowflake']);
  for (const name of names) indexAmong('A kind to scan for', name, known);
  const rows = table().reduce((bits, { name }, row) => bits | (Number(names.includes(name)) << row), 0);
  return { rows, reading: findReading(as), plausible, showsKind: kinds !== undefined || as !== undefined };
}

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

/** The kinds by their rows in the table. */
export const kindNames = () => table().map(({ name }) => /** @type {API.Kind} */ (name));

/**
 * Keeps the place in an input from one chunk to the next.
 * @template Hit
 * @param {(window: Uint8Array[], line: number) => Uint8Array} find scans the context and a piece
 * @param {(id: string, time: number, line: number, row: number, marks: number) => Hit | undefined} hitOf
 */
export function createStream(find, hitOf) {
  let context = new Uint8Array(CONTEXT);
  let line = 1;

  /** @param {string | Uint8Array} chunk */
  function push(chunk) {
    /** @type {Hit[]} */
    const hits = [];
    for (const piece of piecesOf(chunk)) {
      const answer = find([context, piece], line);
      const records = new DataView(answer.buffer, answer.byteOffset);
      const end = RECORD_BYTES * (1 + records.getFloat64(0, true));
      const ids = decoder.decode(answer.subarray(end));
      for (let at = RECORD_BYTES, start = 0; at < end; at += RECORD_BYTES) {
        const id = ids.slice(start, start + answer[at + 16]);
        const hit = hitOf(
          id,
          records.getFloat64(at, true),
          records.getFloat64(at + 8, true),
          answer[at + 17],
          answer[at + 18],
        );
        if (hit) hits.push(hit);
        start += id.length;
      }
      line = records.getFloat64(8, true);
      const tail = piece.subarray(-CONTEXT);
      context.copyWithin(0, tail.length).set(tail, CONTEXT - tail.length);
    }
    return hits;
  }

  function end() {
    const hits = push(' ');
    [context, line] = [new Uint8Array(CONTEXT), 1];
    return hits;
  }

  return { push, end };
}

/**
 * @param {API.ScanOptions | number} [options]
 * @returns {API.Scanner}
 */
export function createScanner(options) {
  const search = searchOf(options);
  const kinds = search.showsKind && kindNames();
  return createStream(
    (window, line) => ask([optionBytes(search), ...window], ({ exports }) => exports.scanChunk(line)),
    (id, time, line, row) => (kinds ? { id, time, line, kind: kinds[row] } : { id, time, line }),
  );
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

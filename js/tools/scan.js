/** @import * as API from '../../types/tools.js' */

import { ID_LENGTH } from '../boundary.js';
import { refusal } from '../errors.js';
import { isBytes } from '../narrow.js';
import { ask, decoder, encoder } from './ask.js';

/** Input goes into wasm this much at a time, because its memory never shrinks. */
const PIECE = 64 * 1024;
/** How many bytes before the end of a word decide whether it is an ID. */
const CONTEXT = 128;

/** @type {typeof API.createScanner} */
export function createScanner() {
  let context = new Uint8Array(CONTEXT);
  let line = 1;

  /** @type {API.Scanner['push']} */
  function push(chunk) {
    const isText = typeof chunk === 'string';
    if (!isText && !isBytes(chunk)) {
      throw refusal('ARG_INVALID', 'What is scanned must be a string or a Uint8Array of UTF-8.');
    }
    /** @type {API.Hit[]} */
    const hits = [];
    for (let start = 0; start < chunk.length; start += PIECE) {
      const piece = isText ? encoder.encode(chunk.slice(start, start + PIECE)) : chunk.subarray(start, start + PIECE);
      const answer = ask([context, piece], ({ exports }) => exports.scanChunk(line));
      const numbers = new DataView(answer.buffer, answer.byteOffset);
      const count = numbers.getFloat64(0, true);
      const ids = decoder.decode(answer.subarray(16 + 16 * count));
      for (let index = 0, at = 16; index < count; index++, at += 16) {
        const id = ids.slice(index * ID_LENGTH, (index + 1) * ID_LENGTH);
        hits.push({ id, time: numbers.getFloat64(at, true), line: numbers.getFloat64(at + 8, true) });
      }
      line = numbers.getFloat64(8, true);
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

/** @type {typeof API.scan} */
export function scan(input) {
  const scanner = createScanner();
  const hits = scanner.push(input);
  hits.push(...scanner.end());
  return hits;
}

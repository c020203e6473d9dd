/** @import * as API from '../../types/tools.js' */

import * as wasm from '#wasm';
import { guarded, ID_LENGTH, isBytes } from '../boundary.js';
import { refusal } from '../errors.js';

/** Input goes into wasm this much at a time, because its memory never shrinks. */
const PIECE = 64 * 1024;

const encoder = new TextEncoder();

/** @type {typeof API.createScanner} */
export function createScanner() {
  /** @type {wasm.RawScanner | undefined} */
  let raw;

  /** @type {API.Scanner['push']} */
  function push(chunk) {
    const isText = typeof chunk === 'string';
    if (!isText && !isBytes(chunk)) {
      throw refusal('ARG_INVALID', 'What is scanned must be a string or a Uint8Array of UTF-8.');
    }
    return guarded(() => {
      raw ??= new wasm.RawScanner();
      /** @type {API.Hit[]} */
      const hits = [];
      for (let start = 0; start < chunk.length; start += PIECE) {
        const end = start + PIECE;
        const numbers = raw.push(isText ? encoder.encode(chunk.slice(start, end)) : chunk.subarray(start, end));
        const ids = raw.ids();
        for (let at = 0, index = 0; at < ids.length; at += ID_LENGTH, index += 2) {
          hits.push({ id: ids.slice(at, at + ID_LENGTH), time: numbers[index], line: numbers[index + 1] });
        }
      }
      return hits;
    });
  }

  function end() {
    const hits = push(' ');
    raw?.free();
    raw = undefined;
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

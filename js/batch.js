/** @import * as API from '../types/index.js' */

import * as wasm from '#wasm';
import { guarded, ID_LENGTH, LINE_LENGTH } from './boundary.js';

/** @type {typeof API.generateText} */
export function generateText(count, monotonic, lowercase, time) {
  return guarded(() => wasm.generateText(count, monotonic, lowercase, time));
}

/** @type {typeof API.generate} */
export function generate(count, monotonic, lowercase, time) {
  // The crate's own `generate` splits the same text; slices are twice as fast.
  const text = generateText(count, monotonic, lowercase, time);
  const ids = new Array(text.length / LINE_LENGTH);
  for (let index = 0, at = 0; index < ids.length; index++, at += LINE_LENGTH) {
    ids[index] = text.slice(at, at + ID_LENGTH);
  }
  return ids;
}

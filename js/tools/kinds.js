/** @import * as API from '../../types/tools.js' */

import * as wasm from '#wasm';
import { guarded } from '../boundary.js';

/** @type {typeof API.inspect} */
export function inspect(text) {
  return guarded(() => wasm.inspect(text));
}

/** @type {typeof API.generateAs} */
export function generateAs(kind, count) {
  return guarded(() => wasm.generateAs(kind, count));
}

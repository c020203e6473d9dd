/** @import * as API from '../../types/tools.js' */

import { clock, millisOf, requireCount } from '../core/arguments.js';
import { readChoice } from '../core/options.js';
import { uuid7 } from '../core/uuid7.js';
import { call } from './call.js';
import { table } from './kinds.js';
import { textsOf } from './texts.js';

/** IDs made in one call, so that the engine's memory does not grow with the count. */
const CHUNK = 1024;
/** A generator remembers this much for the process, and as much again for a batch. */
const STATE_BYTES = 16;

/** @type {Map<number, Uint8Array>} */
const processStates = new Map();

/**
 * A batch of IDs that is taken in parts.
 * @param {unknown} kind
 * @returns {(count: number, time?: API.Time) => string[]} the next `count` IDs
 */
export function createBatch(kind) {
  const names = table().flatMap(({ generators }) => generators.map(({ name }) => name));
  const position = names.indexOf(readChoice('kind', kind, names));
  const state = new Uint8Array(2 * STATE_BYTES);
  return (count, time) => {
    if (kind === 'uuid7' && time === undefined) return Array.from({ length: count }, () => uuid7());
    state.set(processStates.get(position) ?? []);
    const now = clock();
    const millis = time === undefined ? now : millisOf(time);
    const isDated = Number(time !== undefined);
    const response = call(state, (exports) => exports.generateAs(position, count, millis, isDated, now));
    state.set(response.subarray(0, state.length));
    processStates.set(position, state.slice(0, STATE_BYTES));
    const nextText = textsOf(response.subarray(state.length));
    const lineLength = (response.length - state.length) / count;
    return Array.from({ length: count }, () => nextText(lineLength).slice(0, -1));
  };
}

/** @type {typeof API.generateAs} */
export function generateAs(kind, count = 1, time = undefined) {
  const next = createBatch(kind);
  next(0, time);
  requireCount(count);
  /** @type {string[]} */
  const ids = [];
  while (ids.length < count) ids.push(...next(Math.min(CHUNK, count - ids.length), time));
  return ids;
}

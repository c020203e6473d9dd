/** @import * as API from '../../types/tools.js' */

import { millisOf, numberOf } from '../arguments.js';
import { readChoice } from '../options.js';
import { callGenerateAs, checkCount, decoder } from './call.js';
import { table } from './kinds.js';

/** IDs made in one call, so that the engine's memory does not grow with the count. */
const CHUNK = 1024;
/** A generator remembers this much for the process, and as much again for a batch. */
const MEMORY_BYTES = 16;

/** @type {Map<number, Uint8Array>} */
const processMemories = new Map();

/**
 * A batch of IDs that is taken in parts.
 * @param {unknown} kind
 * @returns {(count: number, time?: API.Time) => string} the next `count` lines
 */
export function createBatch(kind) {
  const names = table().flatMap(({ generators }) => generators.map(({ name }) => name));
  const position = names.indexOf(readChoice('kind', kind, names));
  const memory = new Uint8Array(2 * MEMORY_BYTES);
  return (count, time) => {
    memory.set(processMemories.get(position) ?? []);
    const response = callGenerateAs(memory, position, count, time === undefined ? undefined : millisOf(time));
    memory.set(response.subarray(0, memory.length));
    processMemories.set(position, memory.slice(0, MEMORY_BYTES));
    return decoder.decode(response.subarray(memory.length));
  };
}

/** @type {typeof API.generateAs} */
export function generateAs(kind, count = 1, time = undefined) {
  const next = createBatch(kind);
  next(0, time);
  checkCount(numberOf(count));
  /** @type {string[]} */
  const ids = [];
  while (ids.length < count) {
    const lines = next(Math.min(CHUNK, count - ids.length), time);
    ids.push(...lines.split('\n').slice(0, -1));
  }
  return ids;
}

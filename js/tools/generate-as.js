/** @import * as API from '../../types/tools.js' */

import { millisOf, numberOf } from '../arguments.js';
import { readChoice } from '../options.js';
import { uuid7 } from '../uuid7.js';
import { callGenerateAs, checkCount } from './call.js';
import { table } from './kinds.js';
import { textsOf } from './texts.js';

/** IDs made in one call, so that the engine's memory does not grow with the count. */
const CHUNK = 1024;
/** A generator remembers this much for the process, and as much again for a batch. */
const MEMORY_BYTES = 16;

/** @type {Map<number, Uint8Array>} */
const processMemories = new Map();

/**
 * A batch of IDs that is taken in parts.
 * @param {unknown} kind
 * @returns {(count: number, time?: API.Time) => string[]} the next `count` IDs
 */
export function createBatch(kind) {
  const names = table().flatMap(({ generators }) => generators.map(({ name }) => name));
  const position = names.indexOf(readChoice('kind', kind, names));
  const memory = new Uint8Array(2 * MEMORY_BYTES);
  return (count, time) => {
    if (kind === 'uuid7' && time === undefined) return Array.from({ length: count }, () => uuid7());
    memory.set(processMemories.get(position) ?? []);
    const response = callGenerateAs(memory, position, count, time === undefined ? undefined : millisOf(time));
    memory.set(response.subarray(0, memory.length));
    processMemories.set(position, memory.slice(0, MEMORY_BYTES));
    const nextText = textsOf(response.subarray(memory.length));
    const lineLength = (response.length - memory.length) / count;
    return Array.from({ length: count }, () => nextText(lineLength).slice(0, -1));
  };
}

/** @type {typeof API.generateAs} */
export function generateAs(kind, count = 1, time = undefined) {
  const next = createBatch(kind);
  next(0, time);
  checkCount(numberOf(count));
  /** @type {string[]} */
  const ids = [];
  while (ids.length < count) ids.push(...next(Math.min(CHUNK, count - ids.length), time));
  return ids;
}

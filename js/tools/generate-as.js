/** @import * as API from '../../types/tools.js' */

import { run, shared } from '../boundary.js';
import { crash } from '../errors.js';
import { clock, millisOf, numberOf } from '../narrow.js';
import { ask, decoder, withDates } from './ask.js';
import { indexAmong, table } from './kinds.js';

/** IDs made in one call, so that the engine's memory does not grow with the count. */
const CHUNK = 1024;
/** A generator remembers this much for the process, and as much again for a batch. */
const MEMORY_BYTES = 16;

/** @type {Map<number, Uint8Array>} */
const memories = new Map();

/**
 * A batch of IDs that is taken in parts.
 * @param {unknown} kind
 * @returns {(count: number, time?: API.Time) => string} the next `count` lines
 */
export function createBatch(kind) {
  const index = indexAmong(
    'kind',
    kind,
    table().flatMap(({ generators }) => generators.map(({ name }) => name)),
  );
  let batchMemory = new Uint8Array(MEMORY_BYTES);
  return (count, time) => {
    const now = clock();
    const millis = time === undefined ? now : millisOf(time);
    const question = [memories.get(index) ?? new Uint8Array(MEMORY_BYTES), batchMemory];
    try {
      const answer = ask(question, ({ exports }) =>
        exports.generateAs(index, count, millis, Number(time !== undefined), now),
      );
      memories.set(index, answer.slice(0, MEMORY_BYTES));
      batchMemory = answer.slice(MEMORY_BYTES, 2 * MEMORY_BYTES);
      return decoder.decode(answer.subarray(2 * MEMORY_BYTES));
    } catch (thrown) {
      const error = crash(thrown);
      if (error.code.startsWith('ENC_TIME')) error.message = withDates(error.message);
      throw error;
    }
  };
}

/** @type {typeof API.generateAs} */
export function generateAs(kind, count = 1, time = undefined) {
  const next = createBatch(kind);
  next(0, time);
  run(shared(), ({ exports }) => exports.checkCount(numberOf(count)));
  /** @type {string[]} */
  const ids = [];
  while (ids.length < count)
    ids.push(
      ...next(Math.min(CHUNK, count - ids.length), time)
        .split('\n')
        .slice(0, -1),
    );
  return ids;
}

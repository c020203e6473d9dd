/** @import * as API from '../../types/tools.js' */

import { clock, millisOf, requireCount } from '../core/arguments.js';
import { readChoice } from '../core/options.js';
import { uuid7 } from '../core/uuid7.js';
import { openBatch, table } from '../loaders/common.js';

/** IDs made in one call, so that the engine's memory does not grow with the count. */
const CHUNK = 1024;

/**
 * A batch of IDs that is taken in parts.
 * @param {unknown} kind
 * @returns {(count: number, time?: API.Time) => string[]} the next `count` IDs
 */
export function createBatch(kind) {
  const names = table().flatMap(({ generators }) => generators.map(({ name }) => name));
  const next = openBatch(names.indexOf(readChoice('kind', kind, names)));
  return (count, time) => {
    if (kind === 'uuid7' && time === undefined) return Array.from({ length: count }, () => uuid7());
    const now = clock();
    return time === undefined ? next(count, now, false, now) : next(count, millisOf(time), true, now);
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

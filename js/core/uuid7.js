// IDs with the bits of a version 7 UUID: `uuid7`, and those of an ID type.

/** @import * as API from '../../types/index.js' */

import orderedModule from '#ordered';
import { FOLLOWS_CLOCK, ORDERED, RANDOM_STEP, UUID_TEXT, UUID_V7 } from '../loaders/protocol.js';
import { instantOrNow } from './arguments.js';
import { createSequence } from './sequence.js';

const UUID_LINE_LENGTH = 37;

/**
 * Without a time, the IDs rise. With one, they have exactly that time.
 * @param {number} mode
 * @param {number} [lineLength]
 * @returns {(time?: API.SeedTime) => string}
 */
export function createVersion7(mode, lineLength) {
  const live = createSequence(
    orderedModule,
    mode | UUID_V7 | ORDERED | FOLLOWS_CLOCK,
    undefined,
    undefined,
    lineLength,
  );
  const dated = createSequence(orderedModule, mode | UUID_V7, undefined, undefined, lineLength);
  return (seed) => {
    const time = seed === undefined ? seed : instantOrNow(seed);
    return time === undefined ? live() : dated(time);
  };
}

/** @type {ReturnType<typeof createVersion7> | undefined} */
let next;

/** @type {typeof API.uuid7} */
export function uuid7(time) {
  next ??= createVersion7(UUID_TEXT | RANDOM_STEP, UUID_LINE_LENGTH);
  return next(time);
}

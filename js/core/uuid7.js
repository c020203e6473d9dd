// IDs with the bits of a version 7 UUID: `uuid7`, and those of an ID type.

/** @import * as API from '../../types/index.js' */

import orderedModule from '#ordered';
import { FOLLOWS_CLOCK, ORDERED, RANDOM_STEP, UUID_TEXT, UUID_V7 } from '../loaders/protocol.js';
import { instantOrNow } from './arguments.js';
import { createSequence } from './sequence.js';
import { readUUID } from './spellings.js';

const UUID_LINE_LENGTH = 37;

/**
 * Without a time, the IDs rise. With one, they have exactly that time.
 * @param {number} mode
 * @param {import('./sequence.js').SequenceOptions} spelling
 * @returns {(time?: API.SeedTime) => string}
 */
export function createVersion7(mode, spelling) {
  const live = createSequence(orderedModule, mode | UUID_V7 | ORDERED | FOLLOWS_CLOCK, spelling);
  const dated = createSequence(orderedModule, mode | UUID_V7, { lineLength: spelling.lineLength });
  return (seed) => {
    const time = seed === undefined ? seed : instantOrNow(seed);
    return time === undefined ? live() : dated(time);
  };
}

/** @param {string} uuid */
function bitsOf(uuid) {
  const bits = new Int32Array(4);
  readUUID(uuid, new Uint8Array(bits.buffer));
  return bits;
}

/** @type {ReturnType<typeof createVersion7> | undefined} */
let next;

/** @type {typeof API.uuid7} */
export function uuid7(time) {
  next ??= createVersion7(UUID_TEXT | RANDOM_STEP, { bitsOf, lineLength: UUID_LINE_LENGTH });
  return next(time);
}

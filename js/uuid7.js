/** @import * as API from '../types/index.js' */

import { instantOf } from './arguments.js';
import { idOfUUID } from './convert.js';
import { NO_ID, ORDERED, RANDOM_STEP, UUID_TEXT, UUID_V7 } from './new-ids.js';
import { createSequence } from './sequence.js';

const UUID_LINE_LENGTH = 37;

/** @param {number} mode */
const uuidSequence = (mode) =>
  createSequence(mode | UUID_V7 | UUID_TEXT, undefined, NO_ID, UUID_LINE_LENGTH, (last) =>
    last.startsWith(NO_ID) ? NO_ID : idOfUUID(last),
  );

/** @type {API.MonotonicULIDFactory | undefined} */
let live;
/** @type {API.MonotonicULIDFactory | undefined} */
let dated;

/** @type {typeof API.uuid7} */
export function uuid7(seed) {
  const time = instantOf(seed);
  live ??= uuidSequence(ORDERED | RANDOM_STEP);
  dated ??= uuidSequence(0);
  return time === undefined ? live() : dated(time);
}

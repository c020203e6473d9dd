// IDs with the bits of a version 7 UUID: `uuid7`, and those of an ID type.

/** @import * as API from '../../types/index.js' */
/** @import { Rules } from '../loaders/ordered.js' */

import { linesBy } from '../loaders/ordered.js';
import { bitsOfUUID } from '../loaders/uuid-text.js';
import { instantOrNow } from './arguments.js';
import { createSequence, prngAfterTime } from './sequence.js';

const UUID_LINE_LENGTH = 37;

/**
 * Without arguments, the IDs rise. With a time or a `prng`, each stands alone.
 * @param {Rules} rules
 * @param {Pick<import('./sequence.js').SequenceOptions, 'bitsOf' | 'lineLength'>} spelling
 * @returns {(time?: API.SeedTime, prng?: API.PRNG | number) => string}
 */
export function createVersion7(rules, spelling) {
  const { lineLength } = spelling;
  const freshLines = linesBy({ ...rules, isVersion7: true });
  const live = createSequence(linesBy({ ...rules, isVersion7: true, isOrdered: true, followsClock: true }), spelling);
  const dated = createSequence(freshLines, { lineLength });
  return (seed, given) => {
    const time = seed === undefined ? seed : instantOrNow(seed);
    const prng = given === undefined ? given : prngAfterTime(given);
    if (prng) return createSequence(freshLines, { lineLength, prng })(time);
    return time === undefined ? live() : dated(time);
  };
}

/** @type {ReturnType<typeof createVersion7> | undefined} */
let next;

/** @type {ReturnType<typeof createVersion7>} */
export function uuid7(time, prng) {
  next ??= createVersion7(
    { isUUIDText: true, hasRandomSteps: true },
    { bitsOf: bitsOfUUID, lineLength: UUID_LINE_LENGTH },
  );
  return next(time, prng);
}

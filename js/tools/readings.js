// The readings in the table of kinds.

/** @import * as API from '../../types/tools.js' */

import { readChoice } from '../core/options.js';
import { table } from '../loaders/common.js';

/** Stands for the number in the name of a reading that takes one. */
const EPOCH = 'EPOCH';
const MAX_EPOCH = 2 ** 48;

/**
 * What the table calls a reading: `snowflake:5` is `snowflake:EPOCH` there.
 * @param {unknown} as
 */
function listedNameOf(as) {
  if (typeof as !== 'string' || as.endsWith(EPOCH)) return undefined;
  const [, start, epoch] = /^(\w+):(0|[1-9]\d*)$/.exec(as) ?? [];
  return Number(epoch) < MAX_EPOCH ? `${start}:${EPOCH}` : as;
}

/**
 * Checks the name of a reading, which may end with an epoch.
 * @param {unknown} as
 */
export function readReading(as) {
  if (as === undefined) return undefined;
  const names = table().flatMap(({ readings }) => readings.map(({ name }) => name));
  readChoice('as', listedNameOf(as), names);
  return /** @type {API.Reading} */ (as);
}

/** @param {string | undefined} reading */
export const kindsWithReading = (reading) =>
  table().filter(({ readings }) => readings.some(({ name }) => name === listedNameOf(reading)));

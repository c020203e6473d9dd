// The table of kinds, which is in Rust.

/** @import * as API from '../../types/tools.js' */

import { readChoice } from '../core/options.js';
import { call, jsonOf, NOTHING } from './call.js';

/** Stands for the number in the name of a reading that takes one. */
const EPOCH = 'EPOCH';
const MAX_EPOCH = 2 ** 48;

/** @type {typeof API.listKinds} */
export const listKinds = () => jsonOf(call(NOTHING, (exports) => exports.listKinds()));

/** @type {API.KindInfo[] | undefined} */
let cached;
/** As `listKinds`, for callers that do not change the list. */
export const table = () => (cached ??= listKinds());

/**
 * Checks the name of a reading, which may end with an epoch.
 * @param {unknown} as
 */
export function readReading(as) {
  if (as === undefined) return undefined;
  const [, start, epoch] = (typeof as === 'string' && /^(\w+):(0|[1-9]\d*)$/.exec(as)) || [];
  const name = Number(epoch) < MAX_EPOCH ? `${start}:${EPOCH}` : typeof as === 'string' && !as.endsWith(EPOCH) && as;
  readChoice(
    'as',
    name,
    table().flatMap(({ readings }) => readings.map((reading) => reading.name)),
  );
  return /** @type {API.Reading} */ (as);
}

/** @param {string | undefined} reading */
export const kindsWithReading = (reading) =>
  table().filter(({ readings }) => readings.some(({ name }) => name === reading?.replace(/:\d+/, `:${EPOCH}`)));

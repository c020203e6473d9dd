// The library's table of kinds, for labels and menus.

/** @import { KindInfo } from 'ulid-wasm/tools' */

import { listKinds } from 'ulid-wasm/tools';

/** @type {KindInfo[] | undefined} */
let cached;
export const kinds = () => (cached ??= listKinds());

/** @param {string} kind */
export const kindNamed = (kind) => /** @type {KindInfo} */ (kinds().find(({ name }) => name === kind));

/**
 * The name and the label of each reading of these kinds, without those that need an epoch.
 * @param {KindInfo[]} owners
 */
export function readingsOf(owners) {
  const readings = owners.flatMap((kind) => kind.readings).filter(({ name }) => !name.includes(':'));
  return new Map(readings.map(({ name, label }) => [name, label]));
}

/** @param {string} as */
export const labelOfReading = (as) => readingsOf(kinds()).get(as);

// The library's table of kinds, for labels and menus.

/** @import { KindInfo, Reading } from 'ulid-wasm/tools' */

import { inspectAll, listKinds } from 'ulid-wasm/tools';
import { iso } from './formatting.js';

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

/** The library's own label for bits that are not a UUID says only how many there are. @param {string} kind */
export const labelOfKind = (kind) => (kind === 'bytes' ? 'Stored ULID (probably)' : kindNamed(kind).label);

export const readableKinds = () => kinds().flatMap(({ name, inspected }) => (inspected ? [labelOfKind(name)] : []));

const readings = () => readingsOf(kinds());

/** Throws if there is no such reading. @param {Reading} as */
export function checkReading(as) {
  inspectAll('', { as });
}

/** @param {string} as */
export const labelOfReading = (as) =>
  readings().get(as) ?? `a Snowflake that counts from ${iso(Number(as.split(':')[1]))}`;

// Example IDs: what one says about a column, and one that a range matches.

/** @import { StorageInfo } from 'ulid-wasm/tools' */

import { decode, inspect, listStorages, minULID, TIME_LEN, timeSQL, ulidToLossyUUID } from 'ulid-wasm/tools';
import { attempt } from '../typed.js';

export const STORAGES = listStorages();
const RANDOM_PART = 'TSV4RRFFQ69G5FAV';

/**
 * The storages that can hold IDs like this one.
 * @param {string} like
 */
export const storagesFor = (like) => STORAGES.filter(({ name }) => attempt(() => timeSQL({ like, storage: name })));

/**
 * What the form is to show for an example. It keeps its storage if that fits, or else its engine if it can.
 * @param {string} like
 * @param {string} chosen storage
 */
export function settingsFor(like, chosen) {
  const all = storagesFor(like);
  if (all.length === 0) return undefined;
  const { kind, prefix = '', separator = '', ulid = '' } = inspect(like);
  // A ULID as text was most likely copied from a text column.
  const fitting = all.filter(({ isText }) => isText === (kind === 'ulid'));
  const ofEngine = fitting.filter(({ dialect }) => chosen.startsWith(dialect));
  const lowercase = kind === 'ulid' && !like.includes(ulid);
  return {
    storage: (ofEngine[0] ?? fitting[0]).name,
    idPrefix: prefix + separator,
    lowercase,
    isVersion7: inspect(like).version === 7,
  };
}

/**
 * An ID of this time, as the column would hold it.
 * @param {number} time
 * @param {StorageInfo} storage
 * @param {{ prefix: string, lowercase: boolean, isVersion7: boolean }} format
 */
export function matchingId(time, { name, isText }, { prefix, lowercase, isVersion7 }) {
  const id = minULID(time).slice(0, TIME_LEN) + RANDOM_PART;
  if (isText) return prefix + (lowercase ? id.toLowerCase() : id);
  if (name.endsWith('-objectid'))
    return (
      Math.floor(time / 1000)
        .toString(16)
        .padStart(8, '0') + decode(id).hex.slice(16)
    );
  return isVersion7 ? ulidToLossyUUID(id, 7) : decode(id).uuid;
}

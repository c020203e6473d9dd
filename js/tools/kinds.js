// The table of kinds, which is in Rust, and the options that name its entries.

/** @import * as API from '../../types/tools.js' */

import { refusal } from '../errors.js';
import { clock } from '../narrow.js';
import { ask, rowsOf } from './ask.js';

const EPOCH = 'EPOCH';
const MAX_EPOCH = 2 ** 48;

/** @type {typeof API.listKinds} */
export function listKinds() {
  /** @type {API.KindInfo[]} */
  const kinds = [];
  for (const [type, name, label, flag, scanned] of rowsOf(ask([], ({ exports }) => exports.listKinds()))) {
    const [owner, isSet] = [kinds[kinds.length - 1], flag === 'true'];
    if (type === 'kind')
      kinds.push({ name, label, inspected: isSet, scanned: scanned === 'true', readings: [], generators: [] });
    else if (type === 'reading') owner.readings.push({ name: isSet ? name : `${name}:${EPOCH}`, label });
    else owner.generators.push({ name: /** @type {API.OtherKind} */ (name), label, hasTime: isSet });
  }
  return kinds;
}

/** @type {API.KindInfo[] | undefined} */
let cached;
export const table = () => (cached ??= listKinds());

/**
 * Where a name stands in a list. An unknown one is refused, with the list.
 * @param {string} argument
 * @param {unknown} name
 * @param {string[]} names
 */
export function indexAmong(argument, name, names) {
  const index = typeof name === 'string' ? names.indexOf(name) : -1;
  if (index < 0) throw refusal('ARG_INVALID', `${argument} must be one of ${[...new Set(names)].join(', ')}.`);
  return index;
}

/**
 * A row that has the reading, its place there, and the epoch that its name may end with.
 * @param {unknown} as
 */
export function findReading(as) {
  if (as === undefined) return [table().length, 0, 0];
  const [start, digits = '', ...more] = typeof as === 'string' ? as.split(':') : [];
  const epoch = Number(digits);
  const hasEpoch = String(Math.trunc(epoch)) === digits && epoch >= 0 && epoch < MAX_EPOCH && more.length === 0;
  const readings = table().flatMap((kind, row) => kind.readings.map(({ name }, index) => ({ name, row, index })));
  const name = hasEpoch ? `${start}:${EPOCH}` : digits !== EPOCH && as;
  const { row, index } =
    readings[
      indexAmong(
        'as',
        name,
        readings.map((reading) => reading.name),
      )
    ];
  return [row, index, epoch];
}

/**
 * The start of a question, as `src/wasm/tools/options.rs` reads it.
 * @param {{ rows?: number, reading: number[], plausible?: boolean }} options
 */
export function optionBytes({ rows = 0, reading, plausible = false }) {
  return new Uint8Array(Float64Array.of(rows, ...reading, clock(), Number(plausible)).buffer);
}

/**
 * Checks that only known options are given. What is not an object counts as none, so that `map` can pass its index.
 * @template {object} Options
 * @param {Options | number | undefined} given
 * @param {(keyof Options & string)[]} names
 * @returns {Partial<Options>}
 */
export function optionsOf(given, names) {
  if (typeof given !== 'object' || given === null) return {};
  for (const key of Object.keys(given)) indexAmong('An option', key, names);
  return given;
}

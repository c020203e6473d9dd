// The table of kinds, which is in Rust, and the options that name its entries.

/** @import * as API from '../../types/tools.js' */
/** @import { Selection } from './call.js' */

import { refusal } from '../errors.js';
import { readChoice, readFlag } from '../options.js';
import { readPrefix } from '../prefix.js';
import { callListKinds, encoder } from './call.js';

const EPOCH = 'EPOCH';
const MAX_EPOCH = 2 ** 48;
const MAX_FIELD_BYTES = 100;

/** @type {typeof API.listKinds} */
export function listKinds() {
  return callListKinds().map(({ readings, generators, ...kind }) => ({
    ...kind,
    readings: readings.map(([name, label, hasEpoch]) => ({ name: hasEpoch ? name : `${name}:${EPOCH}`, label })),
    generators: generators.map(([name, label, hasTime]) => ({
      name: /** @type {API.OtherKind} */ (name),
      label,
      hasTime,
    })),
  }));
}

/** @type {API.KindInfo[] | undefined} */
let cached;
export const table = () => (cached ??= listKinds());

const allReadings = () => table().flatMap(({ readings }) => readings.map(({ name }) => name));

/**
 * The position of a reading among those of all kinds, and the epoch that its name may end with.
 * @param {unknown} as
 * @returns {[number, number] | undefined}
 */
export function findReading(as) {
  if (as === undefined) return undefined;
  const [, start, epoch] = (typeof as === 'string' && /^(\w+):(0|[1-9]\d*)$/.exec(as)) || [];
  const hasEpoch = Number(epoch) < MAX_EPOCH;
  const isPlaceholder = typeof as === 'string' && as.endsWith(EPOCH);
  const name = readChoice('as', hasEpoch ? `${start}:${EPOCH}` : !isPlaceholder && as, allReadings());
  return [allReadings().indexOf(name), hasEpoch ? Number(epoch) : 0];
}

/**
 * The kinds to find where none are named. A reading would be of no use without a kind that has it.
 * @param {string[]} defaults
 * @param {[number, number] | undefined} reading
 */
function kindsFor(defaults, reading) {
  const name = reading && allReadings()[reading[0]];
  const owners = table().filter(({ readings }) => readings.some((own) => own.name === name));
  const isCovered = owners.some((kind) => defaults.includes(kind.name));
  const numbers = owners.filter(({ isNumber }) => isNumber);
  return [...defaults, ...(isCovered || numbers.length > 0 ? numbers : owners).map((kind) => kind.name)];
}

/** @param {unknown} field */
export function readField(field) {
  if (
    typeof field === 'string' &&
    /^[^\p{Cc}\p{Cs}"']+$/u.test(field) &&
    encoder.encode(field).length <= MAX_FIELD_BYTES
  ) {
    return field;
  }
  throw refusal('ARG_INVALID', `A field is the name of a key, without quotes, of up to ${MAX_FIELD_BYTES} bytes.`);
}

export const SCAN_OPTIONS = ['kinds', 'as', 'plausible', 'prefix', 'field'];

/**
 * @param {API.ScanOptions} options
 * @param {string[]} defaultKinds
 * @returns {Selection}
 */
export function selectionOf({ kinds, as, plausible, prefix, field }, defaultKinds = ['ulid']) {
  if (kinds !== undefined && kinds !== 'all' && !Array.isArray(kinds)) {
    throw refusal('ARG_INVALID', "kinds must be a list, or 'all'.");
  }
  const reading = findReading(as);
  const known = table().flatMap(({ name, scanned }) => (scanned ? [name] : []));
  const names = kinds === 'all' ? known : (kinds ?? kindsFor(defaultKinds, reading));
  for (const name of names) readChoice('A kind to scan for', name, known);
  return {
    kinds: table().reduce((bits, { name }, row) => bits | (Number(names.includes(name)) << row), 0),
    reading,
    plausible: readFlag('plausible', plausible),
    prefix: prefix === undefined ? undefined : readPrefix(prefix),
    field: field === undefined ? undefined : readField(field),
  };
}

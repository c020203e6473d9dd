// The table of kinds, which is in Rust, and the options that name its entries.

/** @import * as API from '../../types/tools.js' */
/** @import { Search } from './call.js' */

import { refusal } from '../errors.js';
import { readChoice, readFlag } from '../options.js';
import { readPrefix } from '../prefix.js';
import { encoder, listKinds } from './call.js';

const EPOCH = 'EPOCH';
const MAX_EPOCH = 2 ** 48;
const MAX_FIELD_BYTES = 100;

/** @type {API.KindInfo[] | undefined} */
let cached;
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

/**
 * The kinds to find where none are named. A reading would be of no use without a kind that has it.
 * @param {string[]} defaults
 * @param {string | undefined} reading
 */
function kindsFor(defaults, reading) {
  const owners = table().filter(({ readings }) =>
    readings.some(({ name }) => name === reading?.replace(/:\d+/, `:${EPOCH}`)),
  );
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

export const SCAN_OPTIONS = ['kinds', 'as', 'plausible', 'prefix', 'field', 'bareObjectIds'];

/**
 * @param {API.ScanOptions} options
 * @param {string[]} defaultKinds
 * @returns {Search}
 */
export function searchOf(
  { kinds, as, plausible, prefix, field, bareObjectIds = kinds !== undefined },
  defaultKinds = ['ulid'],
) {
  if (kinds !== undefined && kinds !== 'all' && !Array.isArray(kinds)) {
    throw refusal('ARG_INVALID', "kinds must be a list, or 'all'.");
  }
  const reading = readReading(as);
  const known = table().flatMap(({ name, scanned }) => (scanned ? [name] : []));
  const names = kinds === 'all' ? known : (kinds ?? kindsFor(defaultKinds, reading));
  return {
    kinds: Array.from(names, (name) => readChoice('A kind to scan for', name, known)),
    reading,
    bareObjectIds: readFlag('bareObjectIds', bareObjectIds),
    plausible: readFlag('plausible', plausible),
    prefix: prefix === undefined ? undefined : readPrefix(prefix),
    field: field === undefined ? undefined : readField(field),
  };
}

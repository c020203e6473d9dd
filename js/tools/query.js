// Which IDs a job works on: from the options of a scan to what `crates/scan/src/query.rs` reads.

/** @import * as API from '../../types/tools.js' */

import { clock } from '../core/arguments.js';
import { readChoice, readFlag } from '../core/options.js';
import { readPrefix } from '../core/prefix.js';
import { refusal } from '../errors.js';
import { table } from '../loaders/common.js';
import { encoder } from '../loaders/texts.js';
import { kindsWithReading, readReading } from './readings.js';

const MAX_FIELD_BYTES = 100;

export const SCAN_OPTIONS = ['kinds', 'as', 'plausible', 'prefix', 'field', 'bareObjectIds'];

/**
 * @typedef {object} Query
 * @property {readonly string[]} [kinds] to find
 * @property {string | undefined} [reading]
 * @property {boolean} [bareObjectIds]
 * @property {boolean} [plausible]
 * @property {string[]} [prefixes] an ID must have one of them
 * @property {string[]} [fields] an ID must be the value of one of these keys
 * @property {number | undefined} [from]
 * @property {number | undefined} [to]
 * @property {string[] | undefined} [ids] the only ones to find, in any spelling
 * @property {number[]} [uuidVersions]
 * @property {number[]} [storedDays] what an earlier job on the same input has learnt
 */

/**
 * A job's request, as bytes.
 * @param {Query} query
 * @param {'hits' | 'auditedHits' | 'list' | object} task an object is one of the command's
 */
export const requestFor = (query, task) =>
  encoder.encode(JSON.stringify({ query: { ...query, now: Math.floor(clock()) || 0 }, task }));

/**
 * The kinds to find where none are named. A reading would be of no use without a kind that has it.
 * @param {string[]} defaults
 * @param {string | undefined} reading
 */
function kindsFor(defaults, reading) {
  const owners = kindsWithReading(reading);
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

/**
 * @param {API.ScanOptions} options
 * @param {string[]} defaultKinds
 * @returns {Query}
 */
export function queryOf(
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
    prefixes: prefix === undefined ? [] : [readPrefix(prefix)],
    fields: field === undefined ? [] : [readField(field)],
  };
}

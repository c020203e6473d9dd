// The options that choose IDs, which are the same for every command that reads logs.

/** @import * as API from '../../types/tools.js' */
/** @import { Search } from '../tools/call.js' */
/** @import { Values } from './usage.js' */

import { listKinds } from '../tools/index.js';
import { readField, searchOf } from '../tools/kinds.js';
import { millisOfDuration } from '../tools/time/parse.js';
import { as, namesOf, readingOf, writtenPrefix } from './options.js';
import { TIME_OPTIONS, timeArgument } from './times.js';
import { argument, UsageError } from './usage.js';

const scannedKinds = () => listKinds().filter(({ scanned }) => scanned);

export const SELECTION_OPTIONS = /** @type {const} */ ({
  kind: {
    type: 'string',
    multiple: true,
    value: 'A,B',
    help: () => `The kinds to find, or all: ${namesOf(scannedKinds())}`,
  },
  as,
  plausible: { type: 'boolean', help: 'Leave out ULIDs dated before 2000 or over a year from now' },
  prefix: { type: 'string', value: 'P', help: 'Only IDs with this prefix, such as order or ORD-' },
  field: { type: 'string', value: 'KEY', help: 'Only the values of this key, in JSON or key=value text' },
  from: { type: 'string', value: 'T', help: 'Only IDs made at or after this time' },
  to: { type: 'string', value: 'T', help: 'Only IDs made before this time' },
  since: { type: 'string', value: '1h', help: 'The same as --from "1h ago"' },
  ...TIME_OPTIONS,
});

/** @typedef {Values<typeof SELECTION_OPTIONS> & { column?: string }} SelectionValues */

/** What most commands look for unless they are told otherwise. */
export const commonKinds = () => listKinds().flatMap(({ name, isCommon }) => (isCommon ? [name] : []));

/**
 * @param {SelectionValues} values
 * @param {string[]} [defaultKinds]
 * @returns {Search}
 */
export function searchFor(values, defaultKinds) {
  const { as, plausible, column, prefix, field } = values;
  if (column !== undefined && field !== undefined) throw new UsageError('Give either --column or --field.');
  writtenPrefix(prefix);
  if (field !== undefined) argument('--field', () => readField(field));
  const options = { kinds: kindsOf(values), as: readingOf(as), plausible, prefix, field };
  // A column holds IDs and nothing else, so there any spelling of 128 bits is one.
  const search = argument('--kind', () =>
    searchOf(options, column === undefined ? defaultKinds : [...commonKinds(), 'bytes']),
  );
  return { ...search, ...windowOf(values) };
}

/**
 * @param {SelectionValues} values
 * @returns {API.ScanOptions['kinds']}
 */
function kindsOf({ kind, as, column }) {
  // The names that make IDs find them too.
  const kindOf = (/** @type {string} */ name) =>
    listKinds().find(({ generators }) => generators.some((generator) => generator.name === name))?.name ?? name;
  const names = kind?.flatMap((list) => list.split(',')).map((name) => kindOf(name.trim().toLowerCase()));
  const number = listKinds().find(({ name, isNumber }) => isNumber && names?.includes(name));
  if (number && !as) throw new UsageError(`A ${number.label} has a date only with --as, such as --as discord.`);
  if (column !== undefined && names?.includes('uuid')) names.push('bytes');
  const expanded = names?.flatMap((name) => (name === 'all' ? scannedKinds().map((one) => one.name) : name));
  return /** @type {API.Kind[] | undefined} */ (expanded);
}

/** @param {SelectionValues} values */
function windowOf(values) {
  const { since } = values;
  if (since !== undefined && values.from !== undefined) throw new UsageError('Give either --since or --from.');
  /** @type {(name: string, text: string | undefined) => number | undefined} */
  const read = (name, text) => (text === undefined ? undefined : timeArgument(name, text, values));
  const from =
    read('--from', values.from) ??
    read('--since', since && millisOfDuration(since) !== undefined ? `${since} ago` : since);
  const to = read('--to', values.to);
  if (to !== undefined && to <= (from ?? 0)) throw new UsageError('--to must be later than the start of the window.');
  return { from, to };
}

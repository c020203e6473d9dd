// The options that choose IDs, which are the same for every command that reads logs.

/** @import * as API from '../../types/tools.js' */
/** @import { Search } from '../tools/call.js' */
/** @import { Values } from './usage.js' */

import { listKinds } from '../tools/index.js';
import { inspectOne } from '../tools/inspect.js';
import { readField, searchOf } from '../tools/kinds.js';
import { as, namesOf, readingOf, writtenPrefix } from './options.js';
import { quoted } from './output.js';
import { WINDOW_OPTIONS, windowOf } from './times.js';
import { argument, UsageError } from './usage.js';

const scannedKinds = () => listKinds().filter(({ scanned }) => scanned);

export const SELECTION_OPTIONS = /** @type {const} */ ({
  id: {
    type: 'string',
    multiple: true,
    value: 'ID',
    help: 'Only this ID, as a ULID, a UUID or hex. Repeat it for several',
  },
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
  ...WINDOW_OPTIONS,
});

/** @typedef {Values<typeof SELECTION_OPTIONS> & { column?: string }} SelectionValues */

/** What most commands look for unless they are told otherwise. */
export const commonKinds = () => listKinds().flatMap(({ name, isCommon }) => (isCommon ? [name] : []));

/**
 * @param {SelectionValues} values
 * @param {string[]} [defaultKinds]
 * @returns {Search & import('./job.js').Narrowing}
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
  const narrowing = { ...windowOf(values), ids: values.id, uuidVersions: versionsOf(values) };
  const spellings = values.id?.flatMap(kindsThatSpell);
  const kinds =
    !spellings || values.kind ? search.kinds : [...spellings, ...(column === undefined ? [] : search.kinds)];
  return { ...search, ...narrowing, kinds };
}

/**
 * @param {SelectionValues} values
 * @returns {API.ScanOptions['kinds']}
 */
function kindsOf(values) {
  const { as, column } = values;
  // The names that make IDs find them too.
  const kindOf = (/** @type {string} */ name) =>
    listKinds().find(({ generators }) => generators.some((generator) => generator.name === name))?.name ?? name;
  const names = namesIn(values)?.map(kindOf);
  const number = listKinds().find(({ name, isNumber }) => isNumber && names?.includes(name));
  if (number && !as && !values.id)
    throw new UsageError(`A ${number.label} has a date only with --as, such as --as discord.`);
  if (column !== undefined && names?.includes('uuid')) names.push('bytes');
  const expanded = names?.flatMap((name) => (name === 'all' ? scannedKinds().map((one) => one.name) : name));
  return /** @type {API.Kind[] | undefined} */ (expanded);
}

/** @param {SelectionValues} values */
const namesIn = ({ kind }) => kind?.flatMap((list) => list.split(',')).map((name) => name.trim().toLowerCase());

/**
 * The versions of UUID that `--kind` names, or none if it takes them all.
 * @param {SelectionValues} values
 */
function versionsOf(values) {
  const names = namesIn(values) ?? [];
  const versions = names.map((name) => (name === 'guid' ? 4 : Number(/^uuid(\d)$/.exec(name)?.[1])));
  return names.some((name) => ['uuid', 'bytes', 'all'].includes(name)) ? [] : versions.filter(Boolean);
}

/**
 * The kinds as which an ID can be written.
 * @param {string} id
 */
function kindsThatSpell(id) {
  try {
    const found = inspectOne(id, undefined, 'listed');
    const kinds = scannedKinds().filter(({ name, is128Bits }) => name === found.kind || (found.ulid && is128Bits));
    if (kinds.length === 0) throw new Error('A scan cannot find this kind of ID. Use an ordinary grep.');
    return kinds.map(({ name }) => name);
  } catch (error) {
    const { message, suggestion } = Object(error);
    throw new UsageError(`--id ${quoted(id)}: ${message}${suggestion ? ` Did you mean ${suggestion}?` : ''}`);
  }
}

// The options that choose IDs, which are the same for every command that reads logs.

/** @import * as API from '../../types/tools.js' */
/** @import { Query } from '../tools/query.js' */
/** @import { Values } from './usage.js' */

import { readPrefix } from '../core/prefix.js';
import { table } from '../loaders/common.js';
import { queryOf, readField } from '../tools/query.js';
import { listedIds } from './id-list.js';
import { as, namesOf, readingOf } from './options.js';
import { WINDOW_OPTIONS, windowOf } from './times.js';
import { argument, UsageError } from './usage.js';

const scannedKinds = () => table().filter(({ scanned }) => scanned);

export const SELECTION_OPTIONS = /** @type {const} */ ({
  id: {
    type: 'string',
    multiple: true,
    value: 'ID',
    help: 'Only this ID, in any spelling. Repeat it for several',
  },
  file: { type: 'string', short: 'f', multiple: true, value: 'FILE', help: 'Only the IDs in this file, one a line' },
  kind: {
    type: 'string',
    multiple: true,
    value: 'A,B',
    help: () => `The kinds to find, or all: ${namesOf(scannedKinds())}`,
  },
  as,
  plausible: { type: 'boolean', help: 'Leave out ULIDs dated before 2000 or over a year from now' },
  prefix: {
    type: 'string',
    multiple: true,
    value: 'P',
    help: 'Only IDs with this prefix, such as order or ORD-. Repeat it for several',
  },
  field: {
    type: 'string',
    multiple: true,
    value: 'KEY',
    help: 'Only the values of this key, in JSON or key=value text. Repeat it for several',
  },
  ...WINDOW_OPTIONS,
});

/** @typedef {Values<typeof SELECTION_OPTIONS> & { column?: string }} SelectionValues */

/**
 * @param {SelectionValues} values
 * @param {string[]} files the logs
 * @returns {Promise<Query>}
 */
export async function queryFor(values, files) {
  const { as, plausible, column, prefix = [], field = [] } = values;
  if (column !== undefined && field.length > 0) throw new UsageError('Give either --column or --field.');
  if (values.file?.includes('-') && (files.length === 0 || files.includes('-'))) {
    throw new UsageError('Standard input cannot be both the list of IDs and the log.');
  }
  const prefixes = prefix.map((one) => argument('--prefix', () => readPrefix(one)));
  const fields = field.map((one) => argument('--field', () => readField(one)));
  const usualKinds = table().flatMap(({ name, isCommon }) => (isCommon ? [name] : []));
  const options = { kinds: kindsOf(values), as: readingOf(as), plausible };
  const query = argument('--kind', () => queryOf(options, usualKinds));
  const window = windowOf(values);
  const ids = await listedIds(values.id, values.file);
  if (ids && !values.kind) query.kinds = table().map(({ name }) => name);
  return { ...query, ...window, prefixes, fields, ids, uuidVersions: versionsOf(values) };
}

/**
 * @param {SelectionValues} values
 * @returns {API.ScanOptions['kinds']}
 */
function kindsOf(values) {
  const { as } = values;
  // The names that make IDs find them too.
  const kindOf = (/** @type {string} */ name) =>
    table().find(({ generators }) => generators.some((generator) => generator.name === name))?.name ?? name;
  const names = namesIn(values)?.map(kindOf);
  const number = table().find(({ name, isNumber }) => isNumber && names?.includes(name));
  if (number && !as && !values.id && !values.file)
    throw new UsageError(`A ${number.label} has a date only with --as, such as --as discord.`);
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

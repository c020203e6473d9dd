// SQL for IDs in a database. Each engine has a file, and a place in the table here.

/** @import * as API from '../../../types/tools.js' */

import { decode, minULID } from '../../convert.js';
import { refusal } from '../../errors.js';
import { readChoice, readOptions } from '../../options.js';
import { clickhouse } from './clickhouse.js';
import { duckdb, duckdbFunctions } from './duckdb.js';
import { formatOf, readExample } from './format.js';
import { mongodb } from './mongodb.js';
import { mysql, mysqlFunctions } from './mysql.js';
import { postgres, postgresFunctions } from './postgres.js';
import { spark, sparkFunctions } from './spark.js';
import { sqlite } from './sqlite.js';

const ENGINES = { postgres, mysql, sqlite, duckdb, clickhouse, spark, mongodb };

/** Apart from that table, so that a bundle which writes only ranges can leave the scripts out. */
const SCRIPTS = { postgres: postgresFunctions, mysql: mysqlFunctions, duckdb: duckdbFunctions, spark: sparkFunctions };

export const listDialects = () => /** @type {API.Dialect[]} */ (Object.keys(SCRIPTS));

/** All the functions take all of these, so that one object can serve them. */
const OPTIONS = ['like', 'storage', 'column', 'table', 'lowercase', 'prefix', 'from', 'to', 'dialect'];

const allStorages = () =>
  Object.entries(ENGINES).flatMap(([dialect, engine]) =>
    Object.entries(engine.storages).map(([type, storage]) => {
      return { name: /** @type {API.Storage} */ (`${dialect}-${type}`), dialect, type, engine, storage };
    }),
  );

/** @type {typeof API.listStorages} */
export const listStorages = () =>
  allStorages().map(({ name, dialect, engine, storage: { label, isText = false } }) => {
    const { defaultColumn = 'id', foldsNames = false } = engine;
    return { name, label, isText, dialect, engine: engine.label, defaultColumn, foldsNames };
  });

/** @param {unknown} name */
function storageNamed(name) {
  const storages = allStorages();
  const names = storages.map((storage) => storage.name);
  return storages[names.indexOf(readChoice('storage', name, names))];
}

/**
 * @param {string} option
 * @param {unknown} name
 */
function readName(option, name) {
  if (typeof name === 'string' && name !== '' && !name.includes('\0')) return name;
  throw refusal('ARG_INVALID', `${option} must be a name: not empty, and without a NUL character.`);
}

/**
 * The storage that the options name, or else the first that holds IDs like their example.
 * @param {API.SQLOptions} options
 */
function storageFor({ like, storage }) {
  if (like === undefined) return { ...storageNamed(storage), example: {} };
  const example = readExample(like);
  const chosen = storageNamed(storage ?? allStorages().find(({ type }) => type === example.types[0])?.name);
  if (!example.types.includes(chosen.type)) {
    throw refusal('ARG_INVALID', `${chosen.name} cannot hold ${example.label}. Choose another storage.`);
  }
  if (chosen.storage.isUuidText && !/^[\s"']*\w{8}(-\w+){4}[\s"']*$/.test(String(like))) {
    throw refusal('ARG_INVALID', `${chosen.name} cannot hold IDs in this spelling, only UUIDs with hyphens.`);
  }
  return { ...chosen, example };
}

/** @param {API.SQLOptions} given */
export function resolve(given) {
  const options = readOptions(given, OPTIONS);
  const { name, engine, storage, example } = storageFor(options);
  const { column = engine.defaultColumn ?? 'id', table = [] } = options;
  if (options.prefix !== undefined && !storage.isText) {
    throw refusal('ARG_INVALID', `${name} does not hold ULIDs as text, so it cannot have a prefix.`);
  }
  const tableNames = (typeof table === 'string' ? table.split('.') : [table].flat()).map((part) =>
    readName('table', part),
  );
  const qualified = engine.quote([...tableNames, readName('column', column)]);
  return { name, storage, column: engine.quote([column]), qualified, format: formatOf(options, example) };
}

/** @type {typeof API.rangeSQL} */
export function rangeSQL(options) {
  const { storage, qualified, format } = resolve(options);
  const [from, to] = [options.from, options.to].map((time) => decode(minULID(time)));
  if (from.time > to.time) throw refusal('ARG_INVALID', 'The window ends before it starts. Swap from and to.');
  return storage.range(qualified, from, to, format);
}

/** @type {typeof API.timeSQL} */
export function timeSQL(options) {
  const { storage, qualified, format } = resolve(options);
  return storage.time(qualified, format);
}

/** @type {typeof API.columnSQL} */
export function columnSQL(options) {
  const { storage, column, format } = resolve(options);
  return storage.definition(column, format);
}

/** @type {typeof API.functionsSQL} */
export function functionsSQL(options) {
  const { like, storage, dialect = (like ?? storage) && storageFor(options).dialect } = readOptions(options, OPTIONS);
  return SCRIPTS[readChoice('dialect', dialect, listDialects())]();
}

// SQL for IDs in a database. Each engine has a file, and a place in the table here.

/** @import * as API from '../../../types/tools.js' */
/** @import { Example } from './example.js' */
/** @import { Format } from './format.js' */

import { decode } from '../../core/decode.js';
import { minULID } from '../../core/encode.js';
import { readChoice, readFlag, readOptions } from '../../core/options.js';
import { withSeparator } from '../../core/prefix.js';
import { refusal } from '../../errors.js';
import { clickhouse } from './clickhouse.js';
import { duckdb, duckdbFunctions } from './duckdb.js';
import { readExample } from './example.js';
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
const OPTIONS = [
  'like',
  'as',
  'storage',
  'column',
  'table',
  'lowercase',
  'prefix',
  'primaryKey',
  'from',
  'to',
  'dialect',
];

/** Names that every engine reads alike without quotes. */
const ID_NAME = /^(id|([a-z_][a-z\d_]*)?_id)$/;

export const allStorages = () =>
  Object.entries(ENGINES).flatMap(([dialect, engine]) =>
    Object.entries(engine.storages).map(([type, storage]) => {
      return { name: /** @type {API.Storage} */ (`${dialect}-${type}`), dialect, engine, storage };
    }),
  );

/** @type {typeof API.listStorages} */
export const listStorages = () =>
  allStorages().map(({ name, dialect, engine, storage: { label, holds } }) => {
    const { defaultColumn = 'id', foldsNames = false } = engine;
    return { name, label, isText: holds === 'text', dialect, engine: engine.label, defaultColumn, foldsNames };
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

/** @param {Example} example */
export function usualStorageOf({ usualStorage, fits }) {
  return usualStorage ?? allStorages().filter(({ storage }) => storage.holds === fits[0])[0].name;
}

/**
 * The storage that the options name, or else the usual one for IDs like their example.
 * @param {API.SQLOptions} options
 */
function storageFor({ like, storage }) {
  if (like === undefined) return { ...storageNamed(storage), example: undefined };
  const example = readExample(like);
  const chosen = storageNamed(storage ?? usualStorageOf(example));
  if (!example.fits.includes(chosen.storage.holds)) {
    throw refusal('ARG_INVALID', `${chosen.name} cannot hold ${example.label}. Choose another storage.`);
  }
  return { ...chosen, example };
}

/**
 * What the example or an option says. They must not disagree.
 * @template T
 * @param {string} option
 * @param {T | undefined} given
 * @param {T | undefined} seen in the example
 */
function agreed(option, given, seen) {
  if (given === undefined || seen === undefined || given === seen) return seen ?? given;
  throw refusal('ARG_INVALID', `The option ${option} contradicts the example. Leave it out.`);
}

/**
 * @param {API.SQLOptions} options
 * @param {Example | undefined} example
 * @param {boolean} isText whether the column is
 * @returns {Format}
 */
function formatOf({ prefix, lowercase, as }, example, isText) {
  if (as !== undefined) readChoice('as', as, ['ulid']);
  const isVersion7 = example?.isVersion7 === true && as === undefined;
  const isLowercase = lowercase === undefined ? undefined : readFlag('lowercase', lowercase);
  if (!isText) return { start: '', spelling: 'ulid', lowercase: isLowercase ?? false, isVersion7 };
  const spelling = example?.spelling ?? 'ulid';
  return {
    start: agreed('prefix', prefix === undefined ? undefined : withSeparator(prefix), example?.start) ?? '',
    spelling,
    lowercase: agreed('lowercase', isLowercase, example?.lowercase) ?? spelling !== 'ulid',
    isVersion7,
  };
}

/**
 * The column that the options describe.
 * @param {API.SQLOptions} given
 */
export function resolve(given) {
  const options = readOptions(given, OPTIONS);
  const { name, engine, storage, example } = storageFor(options);
  const { column = engine.defaultColumn ?? 'id', table = [] } = options;
  const isText = storage.holds === 'text';
  if (options.prefix !== undefined && !isText) {
    throw refusal('ARG_INVALID', `${name} does not hold ULIDs as text, so it cannot have a prefix.`);
  }
  const tableNames = typeof table === 'string' ? table.split('.') : [table].flat();
  const names = [...tableNames.map((part) => readName('table', part)), readName('column', column)];
  const format = formatOf(options, example, isText);
  return { name, engine, storage, names, column: engine.quote([column]), qualified: engine.quote(names), format };
}

/**
 * The condition for a window. MySQL and Spark read PostgreSQL's quoted names as strings, and then find no rows. So where
 * PostgreSQL is only assumed, a name that cannot be a keyword has no quotes.
 * @param {API.SQLOptions} options
 * @param {boolean} isEngineNamed
 * @returns with `assumesPostgres` if some name still has them
 */
export function writeRange(options, isEngineNamed) {
  const { engine, storage, names, qualified, format } = resolve(options);
  const [from, to] = [options.from, options.to].map((time) => decode(minULID(/** @type {API.Time} */ (time))));
  if (from.time > to.time) throw refusal('ARG_INVALID', 'The window ends before it starts. Swap from and to.');
  if (isEngineNamed || engine !== postgres) {
    return { sql: storage.range(qualified, from, to, format), assumesPostgres: false };
  }
  const column = names.map((name) => (ID_NAME.test(name) ? name : engine.quote([name]))).join('.');
  return { sql: storage.range(column, from, to, format), assumesPostgres: column.includes('"') };
}

/** @type {typeof API.rangeSQL} */
export const rangeSQL = (options) => writeRange(options, options?.storage !== undefined).sql;

/** @type {typeof API.timeSQL} */
export function timeSQL(options) {
  const { storage, qualified, format } = resolve(options);
  return storage.time(qualified, format);
}

/** @type {typeof API.columnSQL} */
export function columnSQL(options) {
  const { storage, column, format } = resolve(options);
  const { primaryKey = true } = options;
  return storage.definition(column, format, readFlag('primaryKey', primaryKey));
}

/** @type {typeof API.functionsSQL} */
export function functionsSQL(options) {
  const { like, storage, dialect = (like ?? storage) && storageFor(options).dialect } = readOptions(options, OPTIONS);
  return SCRIPTS[readChoice('dialect', dialect, listDialects())]();
}

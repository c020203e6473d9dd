// The command beside DuckDB on a CSV file, and our SQL in DuckDB.

/** @import { Duel, Row } from './report.js' */

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ulid } from 'ulid-wasm';
import { functionsSQL, rangeSQL, timeSQL } from 'ulid-wasm/tools';
import { ROOT } from '../scripts/shell.js';
import { setUpPackages } from '../scripts/toolchain.js';
import { CLI, checkAgreement, timeAll } from './commands.js';
import { START, withFile } from './files.js';

const DRIVERS = join(ROOT, 'tests/databases/drivers');
const DUCKDB = [process.execPath, join(DRIVERS, 'run-duckdb.js')];
const KEPT_COLUMNS = 'cut -d , -f 2-5';
const OUR_JOBS = /** @type {const} */ ([
  { name: 'backfill', atLeast: 1, difference: 'It adds a `uuidv7()` of now. We date each ID by its row' },
  { name: 'convert', atLeast: 1.5, difference: 'It adds a `uuidv7()`, as it cannot read ULIDs. We convert each' },
]);

/** @returns {Promise<Duel[]>} */
export function onCSV() {
  setUpPackages(DRIVERS);
  /** @param {number} index */
  function lineAt(index) {
    const time = 1.7e12 + index * 7000;
    const created = new Date(time).toISOString().replace('T', ' ').slice(0, 19);
    const row = `${ulid(time)},${created},customer ${index % 9973},${index % 500}.95,paid\n`;
    return index === 0 ? `id,created_at,name,total,status\n${row}` : row;
  }
  return withFile(1_000_000, lineAt, (path) => {
    const copy = `COPY (SELECT *, uuidv7() AS made FROM read_csv('${path}')) TO '${path}.copy' (FORMAT csv)`;
    const commands = {
      oneThread: [...DUCKDB, 'SET threads = 1', copy],
      allCores: [...DUCKDB, copy],
      backfill: [...CLI, 'backfill', '--time', 'created_at', path],
      convert: [...CLI, 'convert', '--to', 'uuid', '--column', 'id', path],
    };
    const { oneThread, allCores, ...seconds } = timeAll(commands, `${path}.out`);
    return OUR_JOBS.flatMap(({ name, atLeast, difference }) => {
      checkAgreement(
        { command: commands[name], answer: KEPT_COLUMNS },
        { command: ['cat', `${path}.copy`], answer: KEPT_COLUMNS },
      );
      const work = `\`ulid ${name}\``;
      const ours = seconds[name];
      return [
        { work, peer: 'DuckDB on one thread', seconds: [{ ours, theirs: oneThread }], atLeast, difference },
        { work, peer: 'DuckDB on all cores', seconds: [{ ours, theirs: allCores }], difference: 'The same' },
      ];
    });
  });
}

/** Our SQL on a Parquet file with 10,000,000 rows from 100 days. @returns {Promise<Row[]>} */
export function inDuckDB() {
  const ROWS = 10_000_000;
  return withFile(0, String, (path) => {
    const times = `'${path}.times.parquet'`;
    const ids = `'${path}.ids.parquet'`;
    const options = /** @type {const} */ ({ storage: 'duckdb-text', from: START + 50 * 864e5, to: START + 51 * 864e5 });
    const statements = {
      functions: functionsSQL({ dialect: 'duckdb' }),
      times: `COPY (SELECT make_timestamptz((${START} + range * 864) * 1000) AS created FROM range(${ROWS})) TO ${times}`,
      backfill: `COPY (SELECT gen_ulid_at(created) AS id, created FROM ${times}) TO ${ids}`,
      dating: `SELECT count(*) FROM ${ids} WHERE ${timeSQL(options)} = created`,
      log: "SET enable_external_file_cache = false; CALL enable_logging('FileSystem')",
      range: `SELECT count(id) FROM ${ids} WHERE ${rangeSQL(options)}`,
      read: "SELECT sum(bytes) FROM duckdb_logs_parsed('FileSystem') WHERE op = 'READ'",
      size: `SELECT size FROM read_blob(${ids})`,
    };
    const [program, ...args] = [...DUCKDB, ...Object.values(statements)];
    const results = execFileSync(program, args, { encoding: 'utf8' }).trim().split('\n');
    const { backfill, dating, range, read, size } = Object.fromEntries(
      Object.keys(statements).map((name, at) => [name, JSON.parse(results[at])]),
    );
    if (Number(dating.value) !== ROWS || Number(range.value) !== ROWS / 100) {
      throw new Error('DuckDB gave a wrong count.');
    }
    return [
      { work: 'Dating with `timeSQL`', value: ROWS / 1e6 / dating.seconds, unit: ' million rows a second' },
      { work: 'Backfilling with `gen_ulid_at`', value: ROWS / 1e6 / backfill.seconds, unit: ' million rows a second' },
      {
        work: 'The share of the file that a range of one day reads',
        value: (100 * read.value) / size.value,
        unit: '%',
      },
    ];
  });
}

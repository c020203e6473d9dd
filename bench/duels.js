// The command beside other programs, on the same files.

/** @import { Duel, Row } from './report.js' */

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ulid } from 'ulid-wasm';
import { functionsSQL, rangeSQL, timeSQL } from 'ulid-wasm/tools';
import { ROOT, which } from '../scripts/shell.js';
import { fromCondaForge, setUpPackages } from '../scripts/toolchain.js';
import { CLI, timeAll } from './commands.js';
import { jsonLine, START, withFile } from './files.js';

const PATTERN = String.raw`\b[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}\b`;
const DRIVERS = join(ROOT, 'tests/databases/drivers');
const DUCKDB = [process.execPath, join(DRIVERS, 'run-duckdb.js')];

/**
 * @param {string} work
 * @param {number} ours seconds
 * @param {[string, number]} peer its name and its seconds
 * @param {number} atLeast
 * @returns {Duel}
 */
const duel = (work, ours, [peer, theirs], atLeast) => ({
  work,
  ours,
  peer,
  theirs,
  value: theirs / ours,
  unit: '×',
  atLeast,
});

export function onLog() {
  const ripgrep = which('rg') ?? join(fromCondaForge('ripgrep', 'ripgrep', ['ripgrep']), 'bin/rg');
  const ids = Array.from({ length: 1_400_000 }, (_, index) => ulid(START + 10 * index));
  /** @param {number} index */
  const lineAt = (index) => jsonLine(index, `req-${ids[index]}`);
  return withFile(ids.length, lineAt, (path) => {
    const list = `${path}.list`;
    writeFileSync(list, ids.filter((_, index) => index % 140 === 0).join('\n'));
    const rg = [ripgrep, '--no-unicode', PATTERN];
    const grep = [...CLI, 'grep', '--from', '2026-10-12 10:00', '--to', '2026-10-12 10:05', path];
    execFileSync('gzip', ['--keep', path]);
    const commands = {
      scan: [...CLI, 'scan', path],
      listing: [...rg, '-on', path],
      packed: [...CLI, 'scan', `${path}.gz`],
      packedListing: [...rg, '-z', '-on', `${path}.gz`],
      audit: [...CLI, 'audit', path],
      repeats: ['bash', '-c', '"$@" | LC_ALL=C sort | uniq -d', 'bash', ...rg, '-o', path],
      grep,
      counting: [...rg, '-c', path],
      prefix: [...grep, '--prefix', 'req'],
      field: [...grep, '--field', 'request_id'],
      oneId: [...CLI, 'grep', '--id', ids[700_000], path],
      listed: [...CLI, 'grep', '-f', list, path],
      fixedStrings: [ripgrep, '-iF', '-f', list, path],
    };
    const seconds = timeAll(commands, `${path}.out`);
    return [
      duel('`ulid scan`', seconds.scan, ['`rg -on`', seconds.listing], 1.5),
      duel('`ulid scan`, gzipped', seconds.packed, ['`rg -z -on`', seconds.packedListing], 1.2),
      duel('`ulid audit`', seconds.audit, ['`rg -o`, `sort` and `uniq -d`', seconds.repeats], 1.2),
      duel('`ulid grep` for five minutes', seconds.grep, ['`rg -c`', seconds.counting], 1.1),
      duel('The same with `--prefix`', seconds.prefix, ['Without it', seconds.grep], 1 / 1.2),
      duel('The same with `--field`', seconds.field, ['Without it', seconds.grep], 1 / 1.2),
      duel('`ulid grep` for one ID', seconds.oneId, ['`rg -c`', seconds.counting], 1.1),
      duel('`ulid grep -f` with 10,000 IDs', seconds.listed, ['`rg -iF -f`', seconds.fixedStrings], 2),
    ];
  });
}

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
      duckdb: [...DUCKDB, 'SET threads = 1', copy],
      backfill: [...CLI, 'backfill', '--time', 'created_at', path],
      convert: [...CLI, 'convert', '--to', 'uuid', '--column', 'id', path],
    };
    const { duckdb, backfill, convert } = timeAll(commands, `${path}.out`);
    return [
      duel('`ulid backfill`', backfill, ['DuckDB', duckdb], 1),
      duel('`ulid convert`', convert, ['DuckDB', duckdb], 1.5),
    ];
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

// Each engine starts for one test, and gives a function from SQL to rows of strings.
// Their connections are not in UTC, so that SQL which depends on the zone fails.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import initSqlJs from 'sql.js';
import { scratch, succeed } from '../support/index.js';
import { DuckDBInstance, Miniflare } from './drivers/index.js';
import { runClient } from './servers.js';

async function postgres(t) {
  const database = new PGlite();
  t.after(() => database.close());
  await database.exec("SET TIME ZONE 'Asia/Kolkata'");
  return async (sql) => (await database.exec(sql, { rowMode: 'array' })).at(-1).rows.map((row) => row.map(String));
}

async function sqlite() {
  const database = new (await initSqlJs()).Database();
  return async (sql) => (database.exec(sql).at(-1)?.values ?? []).map((row) => row.map(String));
}

/** Cloudflare's SQLite, which has limits of its own. */
async function d1(t) {
  const miniflare = new Miniflare({ modules: true, script: 'export default {}', d1Databases: ['DB'], cf: false });
  t.after(() => miniflare.dispose());
  const database = await miniflare.getD1Database('DB');
  return async (sql) => (await database.prepare(sql).raw()).map((row) => row.map(String));
}

/** Starts MariaDB or MySQL, without a port. The result can also run SQL with other flags for the client. */
async function startMySQLServer(t, { initialize, server, client }, folder) {
  const data = `--datadir=${join(folder, 'data')}`;
  const socket = `--socket=${join(folder, 'socket')}`;
  const common = ['--no-defaults', data, `--user=${userInfo().username}`];
  succeed(initialize[0], [...common, ...initialize.slice(1)]);
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const flags = [...common, socket, '--skip-networking', '--default-time-zone=+05:30', ...server.slice(1)];
  const running = spawn(server[0], flags, { env, stdio: 'ignore' });
  t.after(() => running.kill() && once(running, 'exit'));

  const connection = ['--no-defaults', socket, '--batch', '--skip-column-names', '--default-character-set=utf8mb4'];
  while (spawnSync(client, [...connection, '-uroot', '-e', 'CREATE DATABASE shop CHARSET utf8mb4']).status !== 0) {
    if (running.exitCode !== null) throw new Error(`${server[0]} did not start.`);
    await setTimeout(200);
  }
  return (script, login = ['-uroot', 'shop']) => runClient(client, [...connection, ...login], script);
}

function mariadb(t, folder) {
  const programs = {
    initialize: ['mariadb-install-db'],
    server: ['mariadbd', '--skip-grant-tables'],
    client: 'mariadb',
  };
  return startMySQLServer(t, programs, folder);
}

function mysql(t, folder) {
  const [server, client] = ['mysqld', 'mysql'].map((name) => join(process.env.MYSQL_FOLDER, 'bin', name));
  const programs = { initialize: [server, '--initialize-insecure'], server: [server, '--mysqlx=OFF'], client };
  return startMySQLServer(t, programs, folder);
}

async function duckdb(t, folder) {
  // DuckDB writes files relative to the process.
  process.chdir(folder);
  const instance = await DuckDBInstance.create(':memory:', { autoinstall_known_extensions: 'false' });
  const connection = await instance.connect();
  t.after(() => connection.closeSync());
  await connection.run("SET TimeZone = 'Pacific/Kiritimati'");
  return async (sql) => (await connection.runAndReadAll(sql)).getRowsJson().map((row) => row.map(String));
}

const inPython = (engine) => (t, cwd) => {
  const python = join(process.env.PYTHON_FOLDER, 'bin/python');
  const env = { ...process.env, SPARK_LOCAL_IP: '127.0.0.1', PYSPARK_PYTHON: python };
  const script = fileURLToPath(new URL('drivers/serve.py', import.meta.url));
  const child = spawn(python, [script, engine], { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] });
  t.after(() => child.stdin.end() && once(child, 'exit'));
  const responses = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async (sql) => {
    child.stdin.write(`${JSON.stringify(sql.split(/;(?: -- =>.*)?\n/))}\n`);
    const { rows, error } = JSON.parse((await responses.next()).value ?? `{ "error": "${engine} stopped." }`);
    if (error) throw new Error(error);
    return rows.map((row) => row.map(String));
  };
};

/** `millis` turns the engine's type for an instant into Unix milliseconds. */
const DIALECTS = {
  postgres: { millis: (time) => `(extract(epoch FROM ${time}) * 1000)::bigint` },
  mysql: { millis: (time) => `TIMESTAMPDIFF(MICROSECOND, '1970-01-01', ${time}) DIV 1000` },
  sqlite: { millis: (time) => `CAST(round(unixepoch(${time}, 'subsec') * 1000) AS INTEGER)` },
  duckdb: { millis: (time) => `epoch_ms(${time})` },
  clickhouse: {
    millis: (time) => `toUnixTimestamp64Milli(${time})`,
    textType: 'Nullable(String)',
    tableOptions: 'ENGINE = MergeTree',
  },
  spark: { millis: (time) => `unix_millis(${time})`, textType: 'STRING', tableOptions: 'USING parquet' },
};

const STARTERS = {
  postgres,
  mariadb,
  mysql,
  sqlite,
  d1,
  duckdb,
  clickhouse: inPython('clickhouse'),
  spark: inPython('spark'),
};

/** The engine's `query`, with what the tests need to know of it. */
export async function startEngine(t, name) {
  const dialect = { mariadb: 'mysql', d1: 'sqlite' }[name] ?? name;
  const folder = scratch();
  const query = await STARTERS[name](t, folder);
  return { query, dialect, folder, textType: 'TEXT', tableOptions: '', ...DIALECTS[dialect] };
}

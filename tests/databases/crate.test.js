// The crate against a PostgreSQL server and SQLite, on rows that the npm package wrote.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import initSqlJs from 'sql.js';
import { columnSQL, idType } from 'ulid-wasm/tools';
import { ROOT } from '../../scripts/shell.js';
import { A, freePort, scratch, succeed } from '../support/index.js';

const Order = idType('order');
const IDS = Array.from({ length: 10 }, (_, n) => Order.create(1.7e12 + n * 1000));
const TARGET = join(ROOT, 'target/databases');
const cargo = (command, folder, env) =>
  succeed('cargo', [command, '--locked', '--target-dir', TARGET], { cwd: join(ROOT, folder), env });

const tableOf = (name, options, ids) => `CREATE TABLE ${name} (n integer, ${columnSQL(options)});
  INSERT INTO ${name} VALUES ${ids.map((id, n) => `(${n}, '${id}')`)};`;

/** Starts a server that lasts for the test, runs a script in it, and returns its URL. */
async function startPostgres(t, script) {
  const program = (name) => join(realpathSync(process.env.INITDB), '..', name);
  const [folder, port] = [scratch(), await freePort()];
  // PostgreSQL refuses to run as root.
  const options = { cwd: folder, ...(process.getuid() === 0 && { uid: 65534, gid: 65534 }) };
  chmodSync(folder, 0o777);
  succeed(program('initdb'), ['-D', 'data', '-U', 'tester', '--auth=trust', '--no-sync'], options);
  const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''];
  const server = spawn(program('postgres'), flags, { ...options, stdio: 'ignore' });
  t.after(() => server.kill('SIGINT') && once(server, 'exit'));

  const url = `postgres://tester@127.0.0.1:${port}/postgres`;
  for (let tries = 0; spawnSync(program('pg_isready'), ['-d', url]).status !== 0; tries++) {
    if (server.exitCode !== null || tries > 600) throw new Error('PostgreSQL did not start.');
    await setTimeout(100);
  }
  succeed(program('psql'), ['-X', '-v', 'ON_ERROR_STOP=1', url], { input: script });
  return url;
}

test('the features postgres and sqlx', async (t) => {
  const uuids = tableOf('as_uuid', { storage: 'postgres-uuid' }, IDS.map(Order.toUUID));
  const POSTGRES_URL = await startPostgres(t, tableOf('as_text', { like: Order }, IDS) + uuids);
  const [sqlite, file] = [new (await initSqlJs()).Database(), join(scratch(), 'orders.db')];
  writeFileSync(file, sqlite.run(tableOf('as_text', { like: Order, storage: 'sqlite-text' }, IDS)).export());
  const output = cargo('test', 'tests/databases/rust', { ...process.env, POSTGRES_URL, SQLITE_URL: `sqlite:${file}` });
  assert.match(output, /test result: ok\. [1-9]\d* passed/);
});

test('the example service stores orders and pages through them', async (t) => {
  cargo('build', 'examples/rust-service');
  const service = spawn(join(TARGET, 'debug/orders-service'), ['0'], { cwd: scratch() });
  t.after(() => service.kill());
  const [url] = await once(createInterface(service.stdout), 'line');
  const json = async (...request) => (await fetch(...request)).json();

  const made = [];
  for (let n = 0; n < 30; n++) made.push(await json(url, { method: 'POST', body: `item ${n}` }));
  const first = await json(url);
  assert.deepEqual([first.length, ...first, ...(await json(`${url}?after=${first.at(-1).id}`))], [20, ...made]);
  assert.match(await (await fetch(`${url}?after=user_${A}`)).text(), /must start with "order_"/);
});

// The crate against a PostgreSQL server and SQLite, on rows that the npm package wrote.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import initSqlJs from 'sql.js';
import { columnSQL, idType } from 'ulid-wasm/tools';
import { ROOT } from '../../scripts/shell.js';
import { A, scratch, succeed } from '../support/index.js';
import { blocksOf } from './guides.js';
import { startPostgres } from './servers.js';

const Order = idType('order');
const IDS = Array.from({ length: 10 }, (_, n) => Order.create(1.7e12 + n * 1000));
const TARGET = join(ROOT, 'target/databases');
const cargo = (command, folder, env) =>
  succeed('cargo', [...command.split(' '), '--locked', '--target-dir', TARGET], { cwd: join(ROOT, folder), env });

const tableOf = (name, options, ids) => `CREATE TABLE ${name} (n integer, ${columnSQL(options)});
  INSERT INTO ${name} VALUES ${ids.map((id, n) => `(${n}, '${id}')`)};`;

test('the features postgres and sqlx', async (t) => {
  const uuids = tableOf('as_uuid', { storage: 'postgres-uuid' }, IDS.map(Order.toUUID));
  const { url, query } = await startPostgres(t);
  await query(tableOf('as_text', { like: Order }, IDS) + uuids + blocksOf('in-an-application.md', 'sql')[0]);
  const folder = scratch();
  const sqlite = new (await initSqlJs()).Database();
  sqlite.run(tableOf('as_text', { like: Order, storage: 'sqlite-text' }, IDS));
  writeFileSync(join(folder, 'orders.db'), sqlite.export());
  writeFileSync(join(folder, 'guide.rs'), blocksOf('in-an-application.md', 'rust').join('\n'));
  const env = {
    ...process.env,
    DATABASE_URL: url,
    SQLITE_URL: `sqlite:${folder}/orders.db`,
    GUIDE: `${folder}/guide.rs`,
  };
  const output = cargo('test --features guide', 'tests/databases/rust', env);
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

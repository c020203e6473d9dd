// The scripts of `functionsSQL`, where a database is less accommodating than a fresh one.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PGlite } from '@electric-sql/pglite';
import { pgDump } from '@electric-sql/pglite-tools/pg_dump';
import { functionsSQL } from 'ulid-wasm/tools';
import { A } from '../support/index.js';
import { startEngine } from './engines.js';
import { checkFunctions } from './functions.js';

test('MySQL 8', async (t) => {
  const engine = await startEngine(t, 'mysql');
  const script = functionsSQL({ dialect: 'mysql' });
  await engine.query(
    'CREATE USER app@localhost; GRANT ALL ON shop.* TO app@localhost; CREATE DATABASE old CHARSET latin1',
  );

  await t.test('the functions work in a latin1 database', (t) =>
    checkFunctions(t, { ...engine, query: (sql) => engine.query(sql, ['-uroot', 'old']) }),
  );

  await t.test('a user without SUPER loses no function by trying, even with --force', async () => {
    await engine.query(script);
    await assert.rejects(engine.query(script, ['-uapp', 'shop']), /ERROR 1419/);
    await engine.query(script, ['-uapp', '--force', 'shop']);
    const rows = await engine.query(`SELECT ulid_time('${A}'), LENGTH(gen_ulid())`);
    assert.deepEqual(rows, [['2016-07-30 23:54:10.259', '26']]);
  });

  await t.test('that user can install them with the setting that the docs name', async () => {
    await engine.query('DROP DATABASE shop; CREATE DATABASE shop; SET GLOBAL log_bin_trust_function_creators = 1');
    assert.deepEqual(await engine.query(`${script}SELECT LENGTH(gen_ulid())`, ['-uapp', 'shop']), [['26']]);
  });
});

test("a PostgreSQL dump restores every row when the functions are in a user's schema", async (t) => {
  const original = new PGlite();
  const restored = new PGlite();
  t.after(() => Promise.all([original.close(), restored.close()]));
  await original.exec('CREATE SCHEMA postgres; SET search_path = "$user", public');
  await original.exec(functionsSQL({ dialect: 'postgres' }));
  await original.exec(`
    CREATE TABLE orders (id text DEFAULT gen_ulid(), made timestamptz GENERATED ALWAYS AS (ulid_time(id)) STORED);
    INSERT INTO orders (id) SELECT gen_ulid() FROM generate_series(1, 20)`);
  const dump = await (await pgDump({ pg: original })).text();

  await restored.exec('CREATE ROLE operator SUPERUSER; SET ROLE operator');
  await restored.exec(dump);
  assert.deepEqual((await restored.query('SELECT count(made) FROM postgres.orders')).rows, [{ count: 20 }]);
});

test('every PostgreSQL function has a search path of its own', async (t) => {
  const { query } = await startEngine(t, 'postgres');
  await query(functionsSQL({ dialect: 'postgres' }));
  const settings = await query("SELECT proconfig::text FROM pg_proc WHERE pronamespace = 'public'::regnamespace");
  assert.deepEqual(settings.flat(), Array(6).fill('{search_path=public}'));
});

test('a DuckDB database with the macros can be exported and imported', async (t) => {
  const original = await startEngine(t, 'duckdb');
  for (const _ of ['once', 'twice']) await original.query(functionsSQL({ dialect: 'duckdb' }));
  await original.query(`CREATE TABLE orders (id VARCHAR DEFAULT gen_ulid(), n INTEGER);
    INSERT INTO orders (n) SELECT * FROM range(20); EXPORT DATABASE '${original.folder}/dump'`);
  const restored = await startEngine(t, 'duckdb');
  await restored.query(`IMPORT DATABASE '${original.folder}/dump'; INSERT INTO orders (n) VALUES (20)`);
  assert.deepEqual(await restored.query('SELECT count(ulid_time(id)) FROM orders'), [['21']]);
});

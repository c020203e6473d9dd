import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { columnSQL, decode, functionsSQL, minULID, rangeSQL, timeSQL, ulid } from 'ulid-wasm/tools';
import { A, A_TIME } from '../support/index.js';
import { startEngine } from './engines.js';
import { checkAnyExample } from './examples.js';
import { checkFunctions } from './functions.js';
import { checkExamples, checkStorages } from './storages.js';

const START = Date.parse('2026-10-01');
const DAY = 864e5;
const DAYS = 40;
const PER_DAY = 2500;
const ONE_DAY = { from: Date.parse('2026-10-12'), to: Date.parse('2026-10-13') };
const ORDERS = Array.from({ length: DAYS * PER_DAY }, (_, n) => ulid(START + (n * DAY) / PER_DAY));

/** Starts an engine in a folder that has `orders.csv`, and the files of the docs' examples as JSON Lines. */
async function startWithFiles(t, name) {
  const engine = await startEngine(t, name);
  const events = ['2016-07-30T23:54:10.259Z', '2026-10-12T09:30:00+02:00'].map((created_at) => ({ created_at }));
  writeFileSync(join(engine.folder, 'events.jsonl'), events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  writeFileSync(
    join(engine.folder, 'orders.csv'),
    `id,uuid\n${ORDERS.map((id) => `${id},${decode(id).uuid}\n`).join('')}`,
  );
  return engine;
}

test('DuckDB', async (t) => {
  const engine = await startWithFiles(t, 'duckdb');
  const { query } = engine;
  await checkStorages(t, engine);
  await checkAnyExample(t, engine);
  await checkFunctions(t, engine);

  await t.test('setseed does not make new IDs repeat', async () => {
    const script = "SELECT gen_ulid_at('2026-10-12') FROM range(1000)";
    const other = await startEngine(t, 'duckdb');
    await other.query(functionsSQL({ dialect: 'duckdb' }));
    process.chdir(engine.folder);
    for (const run of [query, other.query]) await run('SELECT setseed(0.42)');
    assert.equal(new Set([...(await query(script)), ...(await other.query(script))].flat()).size, 2000);
  });

  await t.test("gen_ulid can be a column's default", async () => {
    await query('CREATE TABLE keyed (id VARCHAR PRIMARY KEY DEFAULT gen_ulid(), n INTEGER)');
    await query('INSERT INTO keyed (n) SELECT * FROM range(100000)');
    assert.deepEqual(await query('SELECT count(DISTINCT ulid_to_uuid(id)) FROM keyed'), [['100000']]);
  });
  await query("COPY (SELECT id, uuid::UUID AS uuid FROM 'orders.csv') TO 'orders.parquet' (ROW_GROUP_SIZE 4096)");

  for (const [storage, column] of Object.entries({ 'duckdb-text': 'id', 'duckdb-uuid': 'uuid' })) {
    await t.test(`a range on ${storage} does not read the other row groups`, async () => {
      // The last row group is overwritten, so a query that reads it fails.
      const offsets = "SELECT max(data_page_offset) FROM parquet_metadata('orders.parquet')";
      const offset = Number(await query(`${offsets} WHERE path_in_schema = '${column}'`));
      const file = `${storage}.parquet`;
      writeFileSync(file, readFileSync('orders.parquet').fill(255, offset, offset + 100));
      await assert.rejects(query(`SELECT max(${timeSQL({ storage, column })}) FROM '${file}'`));
      const range = rangeSQL({ storage, column, ...ONE_DAY });
      assert.deepEqual(await query(`SELECT count(${column}) FROM '${file}' WHERE ${range}`), [[String(PER_DAY)]]);
    });
  }
  await checkExamples(t, engine, 'warehouses.md');
});

test('ClickHouse', async (t) => {
  const engine = await startWithFiles(t, 'clickhouse');
  const { query } = engine;
  await checkStorages(t, engine);
  await checkAnyExample(t, engine);

  for (const [storage, source] of Object.entries({ 'clickhouse-text': 'id', 'clickhouse-uuid': 'uuid' })) {
    await t.test(`a range on ${storage} skips data by the primary key`, async () => {
      const table = `orders_${source}`;
      await query(`CREATE TABLE ${table} (${columnSQL({ storage })}) ENGINE = MergeTree`);
      await query(`INSERT INTO ${table} SELECT ${source} FROM file('orders.csv', CSVWithNames)`);
      const select = `SELECT id FROM ${table} WHERE ${rangeSQL({ storage, ...ONE_DAY })}`;
      assert.equal((await query(select)).length, PER_DAY);
      assert.match((await query(`EXPLAIN indexes = 1 ${select}`)).join('\n'), /Granules: [12]\/1\d\b/);
    });
  }

  await t.test('a time after 2299 is kept', async () => {
    const late = minULID(Date.UTC(2500, 0));
    for (const [storage, id] of [
      ['clickhouse-text', `'${late}'`],
      ['clickhouse-uuid', `toUUID('${decode(late).uuid}')`],
    ]) {
      const rows = await query(`SELECT ${timeSQL({ storage })} FROM (SELECT materialize(${id}) AS id)`);
      assert.deepEqual(rows, [['2500-01-01 00:00:00.000']]);
    }
  });

  await t.test('a FixedString that is longer than the ID is dated', async () => {
    const time = engine.millis(timeSQL({ storage: 'clickhouse-text' }));
    assert.deepEqual(await query(`SELECT ${time} FROM (SELECT toFixedString('${A}', 32) AS id)`), [[String(A_TIME)]]);
  });
  await checkExamples(t, engine, 'warehouses.md');
});

test('Spark', async (t) => {
  const engine = await startWithFiles(t, 'spark');
  const { query, folder } = engine;
  await checkStorages(t, engine);
  await checkAnyExample(t, engine);
  await checkFunctions(t, engine);
  await query(`CREATE TEMPORARY VIEW exported USING csv OPTIONS (path 'orders.csv', header true);
    CREATE TABLE orders USING parquet OPTIONS (path '${folder}/orders.parquet', parquet.block.size 65536)
    AS SELECT id FROM exported`);

  await t.test('a range is pushed down to Parquet', async () => {
    const select = `SELECT count(*) FROM orders WHERE ${rangeSQL({ storage: 'spark-text', ...ONE_DAY })}`;
    assert.deepEqual(await query(select), [[String(PER_DAY)]]);
    const [[plan]] = await query(`EXPLAIN FORMATTED ${select}`);
    assert.match(plan, /PushedFilters: .*GreaterThanOrEqual\(id,01M4.*LessThan\(id,01M4/);
  });

  await t.test('new IDs are distinct across partitions', async () => {
    const made = "SELECT gen_ulid_at('2026-10-12') AS made, spark_partition_id() AS part FROM range(0, 40000, 1, 4)";
    assert.deepEqual(await query(`SELECT count(DISTINCT made), count(DISTINCT part) FROM (${made})`), [['40000', '4']]);
  });
  await checkExamples(t, engine, 'warehouses.md');
});

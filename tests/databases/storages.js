// The checks that every storage must pass, against a model of the rows.

import assert from 'node:assert/strict';
import {
  columnSQL,
  decode,
  listStorages,
  maxULID,
  minULID,
  rangeSQL,
  timeSQL,
  ulid,
  uuid7,
  uuidToULID,
} from 'ulid-wasm/tools';
import { A, A_TIME, seeded } from '../support/index.js';
import { blocksOf } from './guides.js';

const random = seeded(18);
const START = Date.parse('2026-10-12');
const WINDOWS = Array.from({ length: 8 }, (_, n) => {
  const from = START + random.below(864e5);
  return [from, from + random.below(10 ** (n + 1))];
});
const EDGES = WINDOWS.flat().flatMap((time) => [maxULID(time - 1), minULID(time)]);
const FAR_TIMES = [0, 1, 2 ** 25, 2 ** 32, Date.UTC(2099, 11, 31, 23, 59, 59, 999)];
const TIMES = [...FAR_TIMES, ...Array.from({ length: 300 }, () => START + random.below(2 * 864e5))];
const IDS = [...new Set([...EDGES, ...TIMES.map((time) => ulid(time, random))])];

const COLUMN = 'the "order\'s" `id`\\; --';
const TEXT_FORMATS = [{}, { lowercase: true, prefix: 'order' }, { prefix: 'USER#' }];

export function literalOf(id, { storage, lowercase, prefix = '' }) {
  if (storage.endsWith('uuid')) return `'${decode(id).uuid}'`;
  if (storage.endsWith('bytea')) return `'\\x${decode(id).hex}'`;
  if (/binary|blob/.test(storage)) return `X'${decode(id).hex}'`;
  return `'${prefix === 'order' ? 'order_' : prefix}${lowercase ? id.toLowerCase() : id}'`;
}

let tables = 0;

export async function createTable({ query, tableOptions }, column, literals) {
  const table = `stored_${tables++}`;
  await query(`CREATE TABLE ${table} (n integer, ${column}) ${tableOptions}`);
  await query(`INSERT INTO ${table} VALUES ${literals.map((literal, n) => `(${n}, ${literal})`)}`);
  return table;
}

async function checkFormat(t, engine, options) {
  const literals = IDS.map((id) => literalOf(id, options));
  const table = await createTable(engine, columnSQL(options), literals);

  await t.test('a range selects exactly the rows of its window', async () => {
    const selects = WINDOWS.map(
      ([from, to], k) => `SELECT ${k}, n FROM ${table} WHERE ${rangeSQL({ ...options, table, from, to })}`,
    );
    const expected = WINDOWS.flatMap(([from, to], k) =>
      IDS.flatMap((id, n) => (from <= decode(id).time && decode(id).time < to ? `${k},${n}` : [])),
    );
    assert.deepEqual((await engine.query(selects.join(' UNION ALL '))).map(String).sort(), expected.sort());
  });

  await t.test('each row gets its time', async () => {
    const times = await engine.query(`SELECT ${engine.millis(timeSQL(options))} FROM ${table} ORDER BY n`);
    assert.deepEqual(
      times.flat(),
      IDS.map((id) => String(decode(id).time)),
    );
  });
}

async function checkMalformed(engine, storage, prefix) {
  const good = [A, A.toLowerCase()].map((id) => prefix + id);
  const broken = [`8${A.slice(1)}`, A.slice(1), `${A}0`, `${A}\n`, A.replace('S', 'U'), A.replace('S', 'ſ'), ''];
  const foreign = [`other_${A}`, `ORDER_${A}`, `orderx${A}`, `reorder_${A}`, prefix ? A : `order_${A}`];
  const literals = [...good, ...broken.map((id) => prefix + id), ...foreign].map((text) => `'${text}'`);
  const { tableOptions, textType, dialect } = engine;
  const loose = { ...engine, tableOptions: dialect === 'clickhouse' ? 'ENGINE = Memory' : tableOptions };
  const table = await createTable(loose, `id ${textType}`, [...literals, 'NULL']);
  const time = engine.millis(timeSQL({ storage, prefix: prefix || undefined }));
  assert.deepEqual(
    (await engine.query(`SELECT ${time} FROM ${table} ORDER BY n`)).flat(),
    [...literals, 'NULL'].map((_, n) => (n < good.length ? String(A_TIME) : 'null')),
  );
}

/** UUIDs, and their times as stored bits. */
export const UUID_TIMES = [
  ['550e8400-e29b-41d4-a716-446655440000', 'null'],
  ['c232ab00-9414-11ec-b3c8-9f6bdeced846', 'null'],
  ['03bb2cc3-d800-8000-8000-000000000000', 'null'],
  ['03bb2cc3-d7ff-4000-8000-000000000000', '4102444799999'],
  ['03bb2cc3-d800-7000-8000-000000000000', '4102444800000'],
  ['03bb2cc3-d800-4000-c000-000000000000', '4102444800000'],
];

async function checkOtherVersions(engine, storage) {
  const literals = UUID_TIMES.map(([uuid]) => literalOf(uuidToULID(uuid), { storage }));
  const table = await createTable(engine, columnSQL({ storage }), literals);
  const times = await engine.query(`SELECT ${engine.millis(timeSQL({ storage }))} FROM ${table} ORDER BY n`);
  assert.deepEqual(
    times.flat(),
    UUID_TIMES.map(([, time]) => time),
  );
}

async function checkVersion7(engine, storage) {
  const uuids = [uuid7(A_TIME), decode(A).uuid, '019ca945-0a00-4abc-9def-0123456789ab'];
  const literals = uuids.map((uuid) => literalOf(uuidToULID(uuid), { storage }));
  const table = await createTable(engine, columnSQL({ storage }), literals);
  const time = engine.millis(timeSQL({ storage, like: uuids[0] }));
  const times = await engine.query(`SELECT ${time} FROM ${table} ORDER BY n`);
  assert.deepEqual(times.flat(), [String(A_TIME), 'null', 'null']);
}

export async function checkStorages(t, engine) {
  for (const { name: storage, isText } of listStorages().filter(({ dialect }) => dialect === engine.dialect)) {
    for (const format of isText ? TEXT_FORMATS : [{}]) {
      const options = { storage, column: COLUMN, ...format };
      await t.test(`${storage} ${JSON.stringify(format)}`, (t) => checkFormat(t, engine, options));
    }
    if (!isText) {
      await t.test(`${storage} gives NULL for a UUID of another version`, () => checkOtherVersions(engine, storage));
      await t.test(`${storage} dates only version 7 if the example is one`, () => checkVersion7(engine, storage));
    }
    for (const prefix of isText ? ['', 'order_'] : []) {
      await t.test(`${storage} gives NULL for what is not an ID${prefix && ' with the prefix'}`, () =>
        checkMalformed(engine, storage, prefix),
      );
    }
  }
}

/** Runs the SQL of a page of the docs that is marked for this dialect. */
export async function checkExamples(t, { query, dialect }, page) {
  await t.test(`the SQL of ${page} runs, and each "-- =>" holds`, async () => {
    const examples = blocksOf(page, `sql ${dialect}`);
    assert.ok(examples.length > 0);
    for (const sql of examples) {
      const rows = await query(sql);
      const expected = /-- => (.*)/.exec(sql)?.[1];
      if (expected) assert.equal(rows.flat().join(', '), expected);
    }
  });
}

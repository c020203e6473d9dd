import assert from 'node:assert/strict';
import { test } from 'node:test';
import { columnSQL, decode, maxULID, minULID, rangeSQL, timeSQL, ulid, ulidToUUID } from 'ulid-wasm/tools';
import { A, seeded } from '../support/index.js';
import { startEngine } from './engines.js';
import { checkAnyExample } from './examples.js';
import { checkFunctions } from './functions.js';
import { checkExamples, checkStorages, literalOf } from './storages.js';

const from = Date.parse('2026-10-12');
const to = Date.parse('2026-10-13');
const random = seeded(12);
const ORDERS = Array.from({ length: 480 }, (_, n) => ulid(Date.parse('2026-10-11T12:00Z') + n * 360_000, random));
const OTHERS = Array.from({ length: 50_000 }, (_, n) => ulid(from + (n % 2 ? 1 : -1) * (3 * 864e5 + n * 60_000)));
const EDGES = [
  [maxULID(from - 1), 0],
  [minULID(from), 1],
  [maxULID(to - 1), 1],
  [minULID(to), 0],
];
const COLUMN = 'the "order\'s" `id`; --';

const STORAGES = { postgres: ['text', 'uuid', 'bytea'], mysql: ['text', 'binary'], sqlite: ['text', 'uuid', 'blob'] };
const PLANS = {
  postgres: { analyze: 'ANALYZE', explain: 'EXPLAIN', range: /Index Cond: .*>=.*</ },
  mysql: { analyze: 'ANALYZE TABLE', explain: 'EXPLAIN', range: /,range,PRIMARY,PRIMARY,/ },
  sqlite: { analyze: 'ANALYZE', explain: 'EXPLAIN QUERY PLAN', range: /SEARCH .* INDEX .*>\? AND .*<\?/ },
};

/** SQL that writes a time as JavaScript does. */
const ISO = {
  postgres: (time) => `to_char(${time} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`,
  mysql: (time) => `CONCAT(REPLACE(${time}, ' ', 'T'), 'Z')`,
  sqlite: (time) => time,
};

async function checkRange(query, engine, kind, lowercase) {
  const options = { storage: `${engine}-${kind}`, column: COLUMN, lowercase };
  const table = `orders_${kind}_${lowercase}`;
  const literal = (id) => literalOf(id, options);
  const insert = (ids, mark) => query(`INSERT INTO ${table} VALUES ${ids.map((id) => `(${literal(id)}, ${mark})`)}`);
  const select = (columns) => `SELECT ${columns} FROM ${table} WHERE ${rangeSQL({ ...options, table, from, to })}`;

  await query(`CREATE TABLE ${table} (${columnSQL(options)}, mark integer)`);
  await insert([...ORDERS, ...OTHERS], -1);
  await query(`${PLANS[engine].analyze} ${table}`);
  assert.deepEqual(await query(select('count(*)')), [['240']]);
  assert.match((await query(`${PLANS[engine].explain} ${select('*')}`)).join('\n'), PLANS[engine].range);

  const time = ISO[engine](timeSQL({ ...options, table }));
  const days = await query(`SELECT substr(${time}, 1, 10), count(*) FROM ${table} GROUP BY 1 ORDER BY 2 DESC LIMIT 1`);
  const dayOf = (id) => decode(id).iso.slice(0, 10);
  assert.equal(Number(days[0][1]), [...ORDERS, ...OTHERS].filter((id) => dayOf(id) === days[0][0]).length);
  const dated = [
    0,
    1,
    2 ** 25,
    Date.UTC(kind === 'text' ? 9999 : 2099, 11, 31, 23, 59, 59, 999),
    ...Array.from({ length: 300 }, () => random.below(2e12)),
  ];
  const ids = dated.map((at) => ulid(at, random)).sort();
  await insert(ids, -2);
  assert.deepEqual(
    (await query(`SELECT ${time} FROM ${table} WHERE mark = -2 ORDER BY 1`)).flat(),
    ids.map((id) => decode(id).iso),
  );

  for (const [mark, [id, found]] of EDGES.entries()) {
    await insert([id], mark);
    assert.deepEqual(await query(`${select('count(*)')} AND mark = ${mark}`), [[String(found)]], id);
  }
  if (kind !== 'text') return;
  const [right, otherCase] = lowercase ? [A.toLowerCase(), A] : [A, A.toLowerCase()];
  for (const wrong of [otherCase, `8${right.slice(1)}`, right.slice(1)]) {
    await assert.rejects(query(`INSERT INTO ${table} VALUES ('${wrong}', 0)`), /constraint/i);
  }
  if (engine !== 'sqlite') return;
  for (const wrong of [`CAST('${right}' AS BLOB)`, `'${right}' || char(0) || 'junk'`]) {
    await assert.rejects(query(`INSERT INTO ${table} VALUES (${wrong}, 0)`), /constraint/i);
  }
}

for (const name of ['postgres', 'mariadb', 'mysql', 'sqlite']) {
  test(name, async (t) => {
    const engine = await startEngine(t, name);
    const { query, dialect } = engine;
    for (const kind of STORAGES[dialect]) {
      for (const lowercase of kind === 'text' ? [false, true] : [false]) {
        await t.test(`a range on ${kind}${lowercase ? ', lower case' : ''} uses the primary key`, () =>
          checkRange(query, dialect, kind, lowercase),
        );
      }
    }
    await checkStorages(t, engine);
    await checkAnyExample(t, engine);
    if (dialect !== 'sqlite') await checkFunctions(t, engine);
    await checkExamples(t, engine, 'storing.md');
  });
}

test('Cloudflare D1', async (t) => checkAnyExample(t, await startEngine(t, 'd1')));

for (const name of ['postgres', 'mysql', 'sqlite']) {
  test(`${name}: a column that refers to IDs takes repeats and NULL, but no other value`, async (t) => {
    const { query, dialect } = await startEngine(t, name);
    const column = columnSQL({ like: `order_${A}`, storage: `${dialect}-text`, primaryKey: false });
    await query(`CREATE TABLE items (${column}); INSERT INTO items VALUES ('order_${A}'), ('order_${A}'), (NULL)`);
    await assert.rejects(query(`INSERT INTO items VALUES ('other_${A}')`), /constraint/i);
  });
}

test('a SQLite range on a column that does not exist is an error', async (t) => {
  const { query } = await startEngine(t, 'sqlite');
  const range = rangeSQL({ storage: 'sqlite-text', column: 'idd', from, to });
  await assert.rejects(query(`CREATE TABLE t (id); SELECT * FROM t WHERE ${range}`), /no such column/);
});

test('a SQLite range finds UUIDs in either case, in any column', async (t) => {
  const { query } = await startEngine(t, 'sqlite');
  const rows = ORDERS.map((id, n) => `('${n % 2 ? ulidToUUID(id) : decode(id).uuid}')`);
  for (const [n, column] of [columnSQL({ storage: 'sqlite-uuid' }), 'id TEXT'].entries()) {
    await query(`CREATE TABLE t${n} (${column}); INSERT INTO t${n} VALUES ${rows}`);
    const range = rangeSQL({ storage: 'sqlite-uuid', from, to });
    assert.deepEqual(await query(`SELECT count(*) FROM t${n} WHERE ${range}`), [['240']]);
  }
});

for (const name of ['postgres', 'mysql', 'sqlite']) {
  test(`${name}: a range for no named engine finds its rows`, async (t) => {
    const { query } = await startEngine(t, name);
    await query(
      `CREATE TABLE t (id TEXT, order_id TEXT); INSERT INTO t VALUES ${ORDERS.map((id) => `('${id}', '${id}')`)}`,
    );
    for (const column of ['id', 'order_id']) {
      const range = rangeSQL({ like: A, column, from, to });
      assert.deepEqual(await query(`SELECT count(*) FROM t WHERE ${range}`), [['240']]);
    }
  });
}

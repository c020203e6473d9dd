import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { columnSQL, decode, MAX_ULID, MIN_ULID, maxULID, minULID, rangeSQL, ulid } from 'ulid-wasm/tools';
import { A, seeded } from '../support/index.js';
import { ENGINES } from './engines.js';

const [from, to] = [Date.parse('2026-10-12'), Date.parse('2026-10-13')];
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

const STORAGES = { postgres: ['text', 'uuid'], mysql: ['text', 'binary'], sqlite: ['text'] };
const PLANS = {
  postgres: { analyze: 'ANALYZE', explain: 'EXPLAIN', range: /Index Cond: .*>=.*</ },
  mysql: { analyze: 'ANALYZE TABLE', explain: 'EXPLAIN', range: /,range,PRIMARY,PRIMARY,/ },
  sqlite: { analyze: 'ANALYZE', explain: 'EXPLAIN QUERY PLAN', range: /SEARCH .* INDEX .*>\? AND .*<\?/ },
};

const guide = readFileSync(new URL('../../docs/storing.md', import.meta.url), 'utf8');
const examplesFor = (engine) => [...guide.matchAll(new RegExp(`^\`\`\`sql ${engine}\n(.*?)^\`\`\``, 'gms'))];

async function checkRange(query, engine, kind, lowercase) {
  const options = { storage: `${engine}-${kind}`, column: COLUMN, lowercase };
  const table = `orders_${kind}_${lowercase}`;
  const literal = (id) =>
    ({ text: `'${lowercase ? id.toLowerCase() : id}'`, uuid: `'${decode(id).uuid}'`, binary: `X'${decode(id).hex}'` })[
      kind
    ];
  const insert = (ids, mark) => query(`INSERT INTO ${table} VALUES ${ids.map((id) => `(${literal(id)}, ${mark})`)}`);
  const select = (columns) => `SELECT ${columns} FROM ${table} WHERE ${rangeSQL({ ...options, from, to })}`;

  await query(`CREATE TABLE ${table} (${columnSQL(options)}, mark integer)`);
  await insert([...ORDERS, ...OTHERS], -1);
  await query(`${PLANS[engine].analyze} ${table}`);
  assert.deepEqual(await query(select('count(*)')), [['240']]);
  assert.match((await query(`${PLANS[engine].explain} ${select('*')}`)).join('\n'), PLANS[engine].range);

  for (const [mark, [id, found]] of EDGES.entries()) {
    await insert([id], mark);
    assert.deepEqual(await query(`${select('count(*)')} AND mark = ${mark}`), [[String(found)]], id);
  }
  if (kind !== 'text') return;
  const [right, otherCase] = lowercase ? [A.toLowerCase(), A] : [A, A.toLowerCase()];
  for (const wrong of [otherCase, `8${right.slice(1)}`, right.slice(1)]) {
    await assert.rejects(query(`INSERT INTO ${table} VALUES ('${wrong}', 0)`), /constraint/i);
  }
}

for (const [engine, start] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const query = await start(t);
    for (const kind of STORAGES[engine]) {
      for (const lowercase of kind === 'text' ? [false, true] : [false]) {
        await t.test(`a range on ${kind}${lowercase ? ', lower case' : ''}`, () =>
          checkRange(query, engine, kind, lowercase),
        );
      }
    }

    await t.test('the SQL of the guide runs, and each "-- =>" holds', async () => {
      assert.ok(examplesFor(engine).length > 0);
      for (const [, sql] of examplesFor(engine)) {
        const rows = await query(sql);
        const expected = /-- => (.*)/.exec(sql)?.[1];
        if (expected) assert.equal(rows.flat().join(', '), expected);
      }
    });

    if (engine !== 'postgres') return;
    await t.test("the guide's functions agree with the library", async () => {
      const ids = [MIN_ULID, MAX_ULID, ...Array.from({ length: 200 }, random.id)];
      const list = `unnest(ARRAY[${ids.map((id) => `'${id.toLowerCase()}'`)}]) AS id`;
      const rows = await query(`SELECT ulid_to_uuid(id), uuid_to_ulid(ulid_to_uuid(id)) FROM ${list}`);
      assert.deepEqual(
        rows,
        ids.map((id) => [decode(id).uuid, id]),
      );
      await assert.rejects(query(`SELECT ulid_to_uuid('8${A.slice(1)}')`), /Not a ULID/);
    });
  });
}

// SQL from an example, as a property: any start, any spelling and any window.

import assert from 'node:assert/strict';
import { columnSQL, decode, maxULID, minULID, rangeSQL, timeSQL, ulid } from 'ulid-wasm/tools';
import { A, seeded } from '../support/index.js';
import { createTable } from './storages.js';

const START = Date.parse('2026-10-12');
const DAY = 864e5;
const ROWS = 150;
const PIECES = [
  "'",
  '"',
  '`',
  '%',
  '_',
  '*',
  '?',
  '[',
  ']',
  '\\',
  '$',
  '#',
  ' ',
  '.',
  'Ä',
  'заказ',
  '注文',
  '😀',
  'TENANT#7',
];
const LONG_PREFIX = 'subscription_schedule_phase_item_of_a_customer_';
const SPELLINGS = ['ulid', 'uuid', 'hex'].flatMap((name) => [
  (id) => decode(id)[name].toUpperCase(),
  (id) => decode(id)[name].toLowerCase(),
]);

/** Each engine's way to write any text without quoting it, so that the test shares no escaping with the library. */
const FROM_HEX = {
  postgres: (hex) => `convert_from(decode('${hex}', 'hex'), 'UTF8')`,
  mysql: (hex) => `_utf8mb4 X'${hex}'`,
  sqlite: (hex) => `CAST(X'${hex}' AS TEXT)`,
  duckdb: (hex) => `decode(unhex('${hex}'))`,
  clickhouse: (hex) => `unhex('${hex}')`,
  spark: (hex) => `CAST(X'${hex}' AS STRING)`,
};

/** How to ask for a plan, and how it shows that the range reaches the index or the file's statistics. */
const PLANS = {
  postgres: ['SET enable_seqscan = off; EXPLAIN', /Index Cond: .*>=.*</],
  mysql: ['EXPLAIN', /,range,PRIMARY,PRIMARY,/],
  sqlite: ['EXPLAIN QUERY PLAN', /SEARCH .* INDEX .*>\? AND .*<\?/],
  duckdb: ['EXPLAIN', /Filters/],
  clickhouse: ['EXPLAIN indexes = 1', /Condition: and\(\(id in /],
  spark: ['EXPLAIN FORMATTED', /PushedFilters: .*GreaterThanOrEqual\(id,/],
};

async function checkExample(engine, random, start, spell) {
  const { query, dialect } = engine;
  const from = START + random.below(DAY);
  const to = from + DAY / 50 + random.below(DAY / 20);
  const edges = [from, to].flatMap((time) => [maxULID(time - 1), minULID(time)]);
  const ids = [...edges, ...Array.from({ length: ROWS }, () => ulid(START + random.below(2 * DAY), random))];
  const options = { like: start + spell(A), storage: `${dialect}-text` };
  const literals = ids.map((id) => FROM_HEX[dialect](Buffer.from(start + spell(id)).toString('hex')));
  const table = await createTable(engine, columnSQL(options), literals);

  const times = ids.map((id) => decode(id).time);
  const select = `SELECT n FROM ${table} WHERE ${rangeSQL({ ...options, from, to })}`;
  const inWindow = times.flatMap((time, n) => (from <= time && time < to ? [String(n)] : []));
  assert.deepEqual((await query(`${select} ORDER BY n`)).flat(), inWindow);
  const [explain, usesIndex] = PLANS[dialect];
  assert.match((await query(`${explain} ${select}`)).join('\n'), usesIndex);
  const dated = await query(`SELECT ${engine.millis(timeSQL(options))} FROM ${table} ORDER BY n`);
  assert.deepEqual(dated.flat(), times.map(String));
}

export async function checkAnyExample(t, engine) {
  const random = seeded(36);
  const randomStart = () => `x${Array.from({ length: 5 }, () => random.pick(PIECES)).join('')}-`;
  const starts = ['', LONG_PREFIX, `#${PIECES.join('')}`, ...Array.from({ length: 9 }, randomStart)];
  for (const [index, start] of starts.entries()) {
    const spell = SPELLINGS[(index + 3) % SPELLINGS.length];
    await t.test(`values like ${start}${spell(A)} are stored, selected and dated`, () =>
      checkExample(engine, random, start, spell),
    );
  }
}

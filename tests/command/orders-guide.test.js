// The steps of docs/orders.md, for prefixed ULIDs and for UUIDv7. Every step must find the same rows.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PGlite } from '@electric-sql/pglite';
import initSqlJs from 'sql.js';
import { decode, idType, minULID, uuid7 } from 'ulid-wasm';
import { columnSQL, rangeSQL } from 'ulid-wasm/tools';
import { ulid } from './support.js';

const FROM = '2026-10-12T14:03:00.000Z';
const TO = '2026-10-12T14:04:00.000Z';
const [from, to] = [FROM, TO].map(Date.parse);
/** An order every 45 seconds for half an hour, and 200 more within one minute. */
const TIMES = [
  ...Array.from({ length: 40 }, (_, n) => from - 900_000 + n * 45_000),
  ...Array.from({ length: 200 }, (_, n) => from + n * 300),
  ...[from - 1, to - 1, to],
];
const WANTED = TIMES.flatMap((time, n) => (from <= time && time < to ? [n] : []));

const Order = idType('order');
const Request = idType('req');
const STYLES = {
  'prefixed ULIDs': {
    create: Order.create,
    least: Order.min,
    type: 'text',
    prefix: 'order',
    flags: '--prefix order',
    made: '--prefix order',
  },
  UUIDv7: {
    create: uuid7,
    least: (time) => decode(minULID(time)).uuid,
    type: 'uuid',
    flags: '--kind uuid',
    made: '--kind uuid7',
  },
};

const DATABASES = {
  postgres(t) {
    const database = new PGlite();
    t.after(() => database.close());
    return async (sql) => (await database.exec(sql, { rowMode: 'array' })).at(-1).rows.flat();
  },
  async sqlite() {
    const database = new (await initSqlJs()).Database();
    return (sql) => database.exec(sql).at(-1)?.values.flat();
  },
};

for (const [name, { create, least, type, prefix, flags, made }] of Object.entries(STYLES)) {
  const ids = TIMES.map((time) => create(time));
  // Each order is logged twice, beside a request from within the window.
  const log = ids.map((id, n) => `${n} request=${Request.create(from + n)} made ${id}\n`.repeat(2)).join('');
  const numbersOf = (lines) => [...new Set(lines.map((line) => Number.parseInt(line, 10)))];

  for (const [dialect, start] of Object.entries(DATABASES)) {
    test(`${name}: ${dialect} selects the window by its bounds and by rangeSQL`, async (t) => {
      const query = await start(t);
      const options = { storage: `${dialect}-${type}`, prefix, from, to };
      await query(`CREATE TABLE orders (n integer, ${columnSQL(options)})`);
      await query(`INSERT INTO orders VALUES ${ids.map((id, n) => `(${n}, '${id}')`)}`);
      for (const where of [rangeSQL(options), `id >= '${least(from)}' AND id < '${least(to)}'`]) {
        assert.deepEqual(await query(`SELECT n FROM orders WHERE ${where} ORDER BY n`), WANTED);
      }
    });
  }

  test(`${name}: histogram finds the burst, and grep its lines`, () => {
    const [tallest] = ulid(`histogram --distinct --json ${flags}`, log)
      .json()
      .sort((a, b) => b.count - a.count);
    assert.deepEqual(tallest, { from, count: WANTED.length });
    assert.deepEqual(numbersOf(ulid(`grep ${flags} --from ${FROM} --to ${TO}`, log).lines), WANTED);
  });

  test(`${name}: an export gets each row's date`, () => {
    const { lines } = ulid('annotate --column id', `n,id\n${ids.map((id, n) => `${n},${id}\n`).join('')}`);
    assert.deepEqual(
      lines.slice(1).map((line) => Date.parse(line.split(',')[2])),
      TIMES,
    );
  });

  test(`${name}: old rows get IDs that the same window selects`, () => {
    const csv = `n,created\n${TIMES.map((time, n) => `${n},${new Date(time).toISOString()}\n`).join('')}`;
    const { stdout } = ulid(`backfill --time created --column id ${made}`, csv);
    assert.deepEqual(numbersOf(ulid(`grep ${flags} --from ${FROM} --to ${TO}`, stdout).lines), WANTED);
  });
}

// SQL for a column that is described by an example of its IDs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  columnSQL,
  createAuditingScanner,
  decode,
  functionsSQL,
  idType,
  inspect,
  minULID,
  rangeSQL,
  timeSQL,
  uuid7,
} from 'ulid-wasm/tools';
import { A, A_TIME, refused } from '../support/index.js';

const WINDOW = { from: A_TIME, to: A_TIME + 1000 };
const OBJECT_ID = '6553f100a1b2c3d4e5f60718';
const withBareId = (sql) => sql.replaceAll('"id"', 'id');

for (const [name, like, options] of [
  ['a ULID', A, { storage: 'postgres-text' }],
  ['lower case', A.toLowerCase(), { storage: 'postgres-text', lowercase: true }],
  ['a prefix', ` "ORD-${A}"`, { storage: 'postgres-text', prefix: 'ORD-' }],
  ['an ID type', idType('order'), { storage: 'postgres-text', prefix: 'order' }],
  ['a TypeID', idType('user', { format: 'typeid' }), { storage: 'postgres-text', prefix: 'user', lowercase: true }],
  ['a UUIDv7', uuid7(A_TIME), { storage: 'postgres-uuid' }],
  ['a ULID that is stored as a UUID', decode(A).uuid, { storage: 'postgres-uuid' }],
  ['an ObjectId', `ObjectId("${OBJECT_ID}")`, { storage: 'mongodb-objectid' }],
]) {
  test(`an example sets the storage and the format: ${name}`, () => {
    assert.equal(rangeSQL({ like, ...WINDOW }), withBareId(rangeSQL({ ...options, ...WINDOW })));
  });
}

test('the other functions take an example too', () => {
  const like = `order_${A}`;
  const options = { storage: 'sqlite-text', prefix: 'order' };
  assert.equal(columnSQL({ like, storage: 'sqlite-text' }), columnSQL(options));
  assert.equal(timeSQL({ like, storage: 'sqlite-text' }), timeSQL(options));
  assert.equal(functionsSQL({ like }), functionsSQL({ dialect: 'postgres' }));
});

test('a storage that cannot hold the example is refused', () => {
  for (const [like, storage] of [
    [`order_${A}`, 'postgres-uuid'],
    [OBJECT_ID, 'postgres-text'],
    [A, 'mongodb-objectid'],
    ...[A, decode(A).hex, decode(A).base64, `{${uuid7()}}`].map((spelling) => [spelling, 'sqlite-uuid']),
  ]) {
    refused(() => timeSQL({ like, storage }), 'ARG_INVALID', /cannot hold/);
  }
});

test('an option that contradicts the example is refused', () => {
  for (const option of [{ prefix: 'user' }, { prefix: 'order-' }, { lowercase: true }]) {
    refused(() => timeSQL({ like: `order_${A}`, ...option }), 'ARG_INVALID', /contradicts the example/);
  }
});

test('an example that no range can match is refused', () => {
  for (const like of ['550e8400-e29b-41d4-a716-446655440000', `${A}.json`, `${A}\n${A}`, `01arz${A.slice(5)}`, 7]) {
    refused(() => timeSQL({ like }), 'ARG_INVALID');
  }
});

test('a table with a dot is two names, and a name in a list is one', () => {
  const sql = (table) => rangeSQL({ like: A, table, ...WINDOW }).split(' ')[0];
  assert.deepEqual([sql('public.orders'), sql(['a.b'])], ['"public"."orders".id', '"a.b".id']);
});

test('an inspection and a hit have the separator of their prefix', () => {
  const scanner = createAuditingScanner();
  const [hit] = [...scanner.push(`ORD-${A}`), ...scanner.end()];
  for (const { prefix, separator } of [hit, inspect(`ORD-${A}`)]) assert.deepEqual([prefix, separator], ['ORD', '-']);
});

test('everything before the ID is the start of every value', () => {
  for (const start of ['Ärende_', 'заказ-', '#', 'TENANT#7#ORDER#', 'acme/']) {
    assert.ok(rangeSQL({ like: ` ["${start}${A}"] `, ...WINDOW }).includes(`>= '${start}${minULID(A_TIME)}'`), start);
  }
});

test("a UUID in a text column gets bounds in the example's case", () => {
  const like = `order_${uuid7().toUpperCase()}`;
  assert.match(rangeSQL({ like, storage: 'mysql-text', ...WINDOW }), /'order_01563E3A-B5D3-0000-0000-0{12}'/);
});

test("PostgreSQL's hex means a bytea column", () => {
  assert.equal(
    rangeSQL({ like: `\\x${decode(A).hex}`, ...WINDOW }),
    withBareId(rangeSQL({ storage: 'postgres-bytea', ...WINDOW })),
  );
});

test('an ID type in a uuid column is held without its prefix', () => {
  const storage = 'postgres-uuid';
  assert.equal(rangeSQL({ like: idType('order'), storage, ...WINDOW }), rangeSQL({ storage, ...WINDOW }));
});

test("as: 'ulid' dates every row, although the example passes for a UUIDv7", () => {
  assert.notEqual(timeSQL({ like: uuid7() }), timeSQL({ like: decode(A).uuid }));
  assert.equal(timeSQL({ like: uuid7(), as: 'ulid' }), timeSQL({ like: decode(A).uuid }));
});

test('with no engine named, only the names that cannot be keywords lose their quotes', () => {
  const nameIn = (column) => rangeSQL({ like: A, column, ...WINDOW }).split(' >=')[0];
  const columns = ['id', 'order_id', 'order', 'Order_id', '1_id', 'a b_id'];
  assert.deepEqual(columns.map(nameIn), ['id', 'order_id', '"order"', '"Order_id"', '"1_id"', '"a b_id"']);
});

test('an invisible character in an example is refused by name', () => {
  for (const [like, message] of [
    [`\u200b${A}`, /zero-width space \(U\+200B\)/],
    [`order_\u00a0${A}`, /no-break space/],
    [`order_${A}\u200e`, /left-to-right mark/],
    [`\x1b${A}`, /invisible character \(U\+001B\)/],
    [`\u3164${A}`, /U\+3164/],
  ]) {
    refused(() => rangeSQL({ like, ...WINDOW }), 'ARG_INVALID', message);
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { functionsSQL } from 'ulid-wasm/tools';
import { A } from '../support/index.js';
import { A_UUID, ulid, V7 } from './support.js';

test('sql prints the functions', () => assert.equal(ulid('sql MySQL').stdout, functionsSQL({ dialect: 'mysql' })));

test('range takes a column, a table and lower case', () => {
  const { stdout } = ulid('range 2026-10-12 2026-10-13 --column ref --table o --lowercase');
  assert.equal(stdout, `"o"."ref" >= '01m4pphe000000000000000000' AND "o"."ref" < '01m4s8y5000000000000000000'\n`);
});

test('range takes the flags of a window, and an example', () => {
  const { stdout } = ulid(`range --from 2026-10-12 --to 2026-10-13 --like ORD-${A.toLowerCase()} --table public.o`);
  assert.equal(stdout, ulid('range 2026-10-12 2026-10-13 --prefix ORD- --lowercase --table public.o').stdout);
  assert.match(stdout, /^"public"\."o"\.id >= 'ORD-01m4pphe0{18}'/);
});

test('sql column --no-primary-key gives a column that refers to IDs', () => {
  const [key, reference] = ['', '--no-primary-key'].map((flag) => ulid(`sql column --like order_${A} ${flag}`).stdout);
  assert.match(key, /PRIMARY KEY/);
  assert.doesNotMatch(reference, /PRIMARY KEY/);
});

test('sql time says that a UUIDv7 as the example dates only that version, and offers the other reading', () => {
  assert.match(ulid(`sql time --like ${V7}`).stderr, /version 7.*--as ulid/s);
  const { stdout, stderr } = ulid(`sql time --like ${V7} --as ulid`);
  assert.deepEqual([stdout, stderr], [ulid(`sql time --like ${A_UUID}`).stdout, '']);
});

test('a start that looks like a slip in pasting is pointed out', () => {
  assert.match(ulid(`sql column --like x${V7.replaceAll('-', '')}`).stderr, /values that start with "x"/);
  assert.equal(ulid(`sql column --like TENANT#7#${A}`).stderr, '');
});

test("a log's key before the example is pointed out", () => {
  assert.match(ulid(`range --since 1h --like id=${A}`).stderr, /values that start with "id="/);
});

test('range quotes no name of an ID unless an engine is named', () => {
  const { stdout, stderr } = ulid('range 2026-10-12 2026-10-13');
  assert.deepEqual(
    [stdout, stderr],
    ["id >= '01M4PPHE000000000000000000' AND id < '01M4S8Y5000000000000000000'\n", ''],
  );
  assert.match(ulid('range 2026-10-12 2026-10-13 --storage postgres-text').stdout, /^"id" >=/);
});

test("range says that a quoted name is PostgreSQL's, unless an engine is named", () => {
  assert.match(ulid('range --since 1h --column key').stderr, /PostgreSQL's.*--storage/);
  assert.equal(ulid('range --since 1h --column key --storage postgres-text').stderr, '');
});

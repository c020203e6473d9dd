import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inspect, rangeSQL } from 'ulid-wasm/tools';
import { A, A_ISO } from '../support/index.js';
import { B, cwd, OBJECT_ID, ulid, V7 } from './support.js';

test('an ID in place of a command is inspected', () => {
  for (const id of [`ORD-${A}`, '-NjEtLV-aB3_x-9QzLm0']) assert.match(ulid(id).stdout, /created +20\d\d-/);
  assert.equal(ulid('--json --as discord 175928847299117063').json()[0].time, 1462015105796);
});

test('a very long line is told its true length', () => {
  assert.match(ulid('inspect', 'x'.repeat(3e6)).stderr, /line 1: .*3,000,000 characters/);
});

test('a bad line or file is reported with its place, and the rest is handled', () => {
  const list = `${A}\nO${A.slice(1)}\n${B.slice(0, 25)}\n${B}`;
  const inspected = ulid('inspect --json', list);
  assert.deepEqual([inspected.status, inspected.json().map(({ ulid }) => ulid)], [1, [A, B]]);
  assert.match(inspected.stderr, new RegExp(`line 2: .*Did you mean ${A}.*\n.*line 3: .*not 25`));
  const audited = ulid('audit --json', list);
  assert.deepEqual([audited.status, audited.json()[0].count], [1, 2]);
  assert.match(audited.stderr, /line 2: .*\n.*line 3: /);

  writeFileSync(join(cwd, 'a.log'), `x\nid=${A}`);
  writeFileSync(join(cwd, 'b.zip'), 'PK\x03\x04');
  const scanned = ulid('scan missing.log b.zip a.log');
  assert.deepEqual([scanned.status, scanned.stdout], [1, `${A}\t${A_ISO}\ta.log:2\n`]);
  assert.match(scanned.stderr, /missing.log: no such file.*\n.*b.zip: .*ZIP/);
  assert.match(
    ulid('audit a.log -', A).stdout,
    /1 repeat: 1 distinct ID among 2.\n.*request ID.*\n {2}a.log:2 \w+, then stdin:1/,
  );
});

test('inspect and range print for people and for programs', () => {
  assert.match(ulid(`inspect ${A}`).stdout, new RegExp(`created +${A_ISO}`));
  const sql = rangeSQL({ from: 1791763200000, to: 1791849600000, storage: 'mysql-binary' });
  assert.deepEqual(ulid('range 2026-10-12 2026-10-13 --storage mysql-binary').lines, [sql]);
  assert.equal(ulid('range 2026-10-12 2026-10-13 --json').json()[0].to.ulid, '01M4S8Y5000000000000000000');
});

test('an empty cell of a database is skipped, as convert skips it', () => {
  const { status, json } = ulid('inspect --json', `id\nNULL\n\\N\n${A}\n`);
  assert.deepEqual([status, json().length], [0, 1]);
});

test('the JSON of the command is that of the library', () => {
  const ids = [
    A,
    `order_${B.toLowerCase()}`,
    V7,
    OBJECT_ID,
    '550e8400-e29b-41d4-a716-446655440000',
    '175928847299117063',
  ];
  assert.deepEqual(
    ulid('inspect --json', ids.join('\n')).json(),
    ids.map((input) => ({ input, ...inspect(input) })),
  );
});

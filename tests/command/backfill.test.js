import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, inspect } from 'ulid-wasm/tools';
import { seeded, toValue } from '../support/index.js';
import { ulid } from './support.js';

const masked = (text) => text.replace(/\b01[0-9A-Z]{24}\b/g, (id) => `<${decode(id).iso.slice(0, 19)}>`);

test('backfill needs a date in each time', () => {
  const { lines, stderr, status } = ulid('backfill --time at', 'n,at\n1,09:15:00.250000\n2,today\n3,5m ago\n');
  assert.deepEqual([lines.slice(1), status], [['1,09:15:00.250000,', '2,today,', '3,5m ago,'], 1]);
  assert.equal(stderr.match(/has no date/g).length, 3);
});

test('backfill points out a date over a year ahead', () => {
  assert.match(ulid('backfill --time at', 'at\n2350-01-01\n').stderr, /line 2.*over a year from now/);
});

test("a spreadsheet's dates are read in the order that a flag gives, and the refusal names the flags", () => {
  const csv = 'at\n04.10.2026 23:00\n';
  const isoWith = (flag) => decode(ulid(`backfill --time at ${flag}`, csv).lines[1].slice(-26)).iso;
  assert.deepEqual(['--day-first', '--month-first'].map(isoWith), [
    '2026-10-04T23:00:00.000Z',
    '2026-04-10T23:00:00.000Z',
  ]);
  assert.match(ulid('backfill --time at', csv).stderr, /--day-first or --month-first/);
});

test('backfill says once how many rows got no ID', () => {
  const { stderr, status } = ulid('backfill --time made', 'n,made\n1,NULL\n2,\\N\n3,\n4,2024-01-15\n');
  assert.equal(status, 0);
  assert.match(stderr, /^[^\n]*3 rows[^\n]*\n$/);
});

for (const kind of ['ulid', 'uuid7']) {
  test(`backfill dates each ${kind} by its row, and ties ascend by unguessable steps`, () => {
    const random = seeded(15);
    const times = Array.from({ length: 3000 }, () => 1.7e12 + random.below(20));
    const rows = ulid(`backfill --time at --kind ${kind}`, `at\n${times.join('\n')}\n`).lines.slice(1);
    const found = rows.map((row) => inspect(row.split(',')[1]));
    assert.deepEqual(
      found.map(({ time }) => time),
      times,
    );
    assert.ok(found.every(({ version }) => version === (kind === 'ulid' ? undefined : 7)));
    const ties = found.filter(({ time }) => time === times[0]).map(({ ulid }) => toValue(ulid));
    assert.ok(ties.slice(1).every((value, index) => value - ties[index] > 1000n));
  });
}

test('backfill leaves the new cell empty for an empty or a bad time, and names the bad ones', () => {
  const input = 'n;created\n1;2020-01-02 03:04:05\n2;\n3;10/12/2026\n4;14:05\n5\n6;2020-01-02;;\n7;2020-01-02;x\n';
  const { status, stdout, stderr } = ulid('backfill --time created --column key', input);
  const rows = [
    'n;created;key',
    '1;2020-01-02 03:04:05;<2020-01-02T03:04:05>',
    '2;;',
    '3;10/12/2026;',
    '4;14:05;',
    '5',
  ];
  assert.equal(masked(stdout), [...rows, '6;2020-01-02;;', '7;2020-01-02;x', ''].join('\n'));
  assert.deepEqual([status, stderr.match(/line \d+/g)], [1, ['line 4', 'line 5', 'line 6', 'line 7', 'line 8']]);
});

test('backfill reads seconds only when told to', () => {
  assert.match(ulid('backfill --time t', 't\n1700000000').stderr, /Use --seconds/);
  assert.match(masked(ulid('backfill --time t --seconds', 't\n1700000000\n').stdout), /<2023-11-14T22:13:20>/);
});

test('a number that gives an unbelievable date is a bad cell', () => {
  for (const [flags, cell] of [
    ['', '45352'],
    ['', '@45352'],
    ['--seconds', '20240301'],
    ['', '4102444800000'],
  ]) {
    const { status, lines, stderr } = ulid(`backfill --time t ${flags}`, `t\n${cell}\n`);
    assert.deepEqual([status, lines[1]], [1, `${cell},`]);
    assert.match(stderr, /line 2: .*spreadsheet/);
  }
});

test('an old date that is written out is used, and pointed out', () => {
  const { status, lines, stderr } = ulid('backfill --time t', 't\n1975-05-05\n');
  assert.deepEqual([status, decode(lines[1].slice(-26)).iso], [0, '1975-05-05T00:00:00.000Z']);
  assert.match(stderr, /before 2000/);
});

test('the random parts of rows of different times are in no order', () => {
  const times = Array.from({ length: 2000 }, (_, index) => 1.7e12 + index);
  const parts = ulid('backfill --time at', `at\n${times.join('\n')}\n`)
    .lines.slice(1)
    .map((row) => row.slice(-16));
  const rises = parts.filter((part, index) => part > parts[index - 1]).length;
  assert.ok(rises > 850 && rises < 1150, `${rises} rises`);
});

const SHIPMENTS = 'amount,created,shipped,note\n5,2020-01-01,2021-01-01,a\n';

test('a row with a cell too many gets no ID, even if its last cell is empty', () => {
  const row = '1,234.50,2020-01-01,2021-01-01,';
  const { status, lines, stderr } = ulid('backfill --time shipped', `${SHIPMENTS}${row}\n6,2020-01-01,2021-01-01,\n`);
  assert.deepEqual([status, lines[2], stderr.match(/line \d+/g)], [1, row, ['line 3']]);
});

test('a file whose rows all end with a separator gets its IDs', () => {
  const { status, stdout } = ulid('backfill --time t', 'n,t\n1,2020-01-01,\n2,2021-01-01,\n');
  assert.deepEqual([status, masked(stdout).match(/<\d+/g)], [0, ['<2020', '<2021']]);
});

test('a short last row without a line ending is reported as cut off', () => {
  const { status, stdout, stderr } = ulid('backfill --time t', 'n,t,note\n1,2023-11-20,a\n2,2023-11-2');
  assert.deepEqual([status, stdout.split('\n').at(-1)], [1, '2,2023-11-2']);
  assert.match(stderr, /line 3: .*cut off/);
});

test('other short rows are padded, and counted', () => {
  const { status, stdout, stderr } = ulid('backfill --time t', 'n,t,note\n1,2023-11-20\n2,2023-11-21,a\n');
  assert.deepEqual([status, masked(stdout).split('\n')[1]], [0, '1,2023-11-20,,<2023-11-20T00:00:00>']);
  assert.match(stderr, /1 row/);
});

test('a row that a lone carriage return hides is reported', () => {
  const { status, stderr } = ulid('backfill --time t', 't\n2023-11-19\n2023-11-20\r2023-11-21\n');
  assert.equal(status, 1);
  assert.match(stderr, /line 3/);
});

test("the new cell has the source cell's mark for NULL", () => {
  assert.deepEqual(ulid('backfill --time t', 'n,t\n1,\\N\n2,NULL\n').lines.slice(1), ['1,\\N,\\N', '2,NULL,NULL']);
});

test('an ID with a prefix has the bits of a UUIDv7, as those of an ID type have', () => {
  const [, row] = ulid('backfill --time t --prefix order', 't\n2023-11-20\n').lines;
  assert.equal(inspect(decode(row.slice(-26)).uuid).version, 7);
});

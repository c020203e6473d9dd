import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, inspect } from 'ulid-wasm/tools';
import { A, seeded, toValue } from '../support/index.js';
import { B, ulid } from './support.js';

const { uuid, hex, base64 } = decode(A);
const masked = (text) => text.replace(/\b01[0-9A-Z]{24}\b/g, (id) => `<${decode(id).iso.slice(0, 19)}>`);

test('convert respells any spelling of 128 bits', () => {
  const input = [A.toLowerCase(), uuid.toUpperCase(), `0x${hex}`, base64, ''].join('\n');
  for (const [to, expected] of Object.entries({ ulid: A, uuid, hex, base64 })) {
    assert.equal(ulid(`convert --to ${to}`, input).stdout, `${expected}\n`.repeat(4));
  }
});

test('convert keeps a title, empty lines and quotes', () => {
  const { status, stdout } = ulid('convert --to uuid', `id\r\n\r\n"${A}",\r\n${A}`);
  assert.deepEqual([status, stdout], [0, `id\r\n\r\n"${uuid}",\r\n${uuid}`]);
});

test('convert changes its column and no other byte', () => {
  const file = (id) =>
    `\xef\xbb\xbfOrders, 2026\r\n\r\nparent;"ID";note\r\n${A};"${id}";"caf\xe9;\r\n""x"""\r\n;;\r\n${B};;\r\n`;
  const { status, stdout } = ulid('convert --to uuid --column id', Buffer.from(file(A), 'latin1'), 'latin1');
  assert.deepEqual([status, stdout], [0, file(uuid)]);
});

test('convert keeps a bad cell, and names its line', () => {
  const input = `note\tid\n"two\nlines"\tnope\nx\tuser_${A}\n`;
  const { status, stdout, stderr } = ulid('convert --to hex --column id', input);
  assert.deepEqual([status, stdout, stderr.match(/line \d+/g)], [1, input, ['line 2', 'line 4']]);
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
  assert.equal(masked(stdout), [...rows, '6;2020-01-02;<2020-01-02T00:00:00>', '7;2020-01-02;x', ''].join('\n'));
  assert.deepEqual([status, stderr.match(/line \d+/g)], [1, ['line 4', 'line 5', 'line 6', 'line 8']]);
});

test('backfill reads seconds only when told to', () => {
  assert.match(ulid('backfill --time t', 't\n1700000000').stderr, /Use --seconds/);
  assert.match(masked(ulid('backfill --time t --seconds', 't\n1700000000\n').stdout), /<2023-11-14T22:13:20>/);
});

test('a missing or a taken column is wrong usage', () => {
  assert.match(ulid('backfill --time created', 'a,b\n1,2\n').stderr, /no column "created".*"a", "b"/);
  assert.equal(ulid('backfill --time a', 'a,ulid\n1,2\n').status, 2);
});

test('a quote that is never closed is reported after the rows before it', () => {
  const { status, stdout, stderr } = ulid('convert --to uuid --column id', `id,note\n${A},a\n${A},"b\n${A},c\n`);
  assert.deepEqual([status, stdout], [1, `id,note\n${uuid},a\n`]);
  assert.match(stderr, /line 3: A quote/);
});

test('a stray quote that swallows lines is reported', () => {
  const { status, stderr } = ulid('backfill --time t', 'n,t\n"5 nail,2024-01-01\nb,2024-01-02\n"c",2024-01-03\n');
  assert.equal(status, 1);
  assert.match(stderr, /line 2: A quote is misplaced, so 3 lines/);
});

test("a title that has the column's name is not taken for the header", () => {
  const { stdout } = ulid('backfill --time at', 'Orders by, at\nn,at,total\n1,2024-01-01,5\n');
  assert.equal(masked(stdout), 'Orders by, at\nn,at,total,ulid\n1,2024-01-01,5,<2024-01-01T00:00:00>\n');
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

// CSV files as databases and spreadsheets really export them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { decode } from 'ulid-wasm';
import { A, A_ISO } from '../support/index.js';
import { B, ulid } from './support.js';

const [A_UUID, B_UUID] = [A, B].map((id) => decode(id).uuid);
const outcome = ({ stdout, status }) => [stdout, status];

test('convert rewrites each column that it is given', () => {
  const result = ulid('convert --to uuid --column a --column b', `b,n,a\n${A},1,${B}\n`);
  assert.deepEqual(outcome(result), [`b,n,a\n${A_UUID},1,${B_UUID}\n`, 0]);
});

test('only a first line can be a title', () => {
  const { stderr, status } = ulid('inspect', `INVALID\nVOID\nUNPAID\n${A}\n`);
  assert.deepEqual([stderr.match(/line \d(?=: ")/g), status], [['line 2', 'line 3'], 1]);
});

test('a line that no ID follows is not a title', () => {
  for (const command of ['inspect', 'convert --to uuid']) assert.equal(ulid(command, 'INVALID\n').status, 1, command);
});

test('an address in quotes is not taken for swallowed rows', () => {
  const row = `${A},"Acme Ltd\n1600 Main St, Springfield"`;
  assert.deepEqual(outcome(ulid('annotate --column id', `id,to\n${row}\n`)), [`id,to,id_time\n${row},${A_ISO}\n`, 0]);
});

test('a quoted cell that hides a row with a good ID is reported', () => {
  const { stderr, status } = ulid('annotate --column id', `id,size\n${A},"5\n${B},6"\n`);
  assert.equal(status, 1);
  assert.match(stderr, /quote/);
});

test('a cell that is only a byte order mark does not merge two rows', () => {
  const result = ulid('convert --to uuid --column id', `id,n\n${A},\ufeff\n${B},2\n`);
  assert.deepEqual(outcome(result), [`id,n\n${A_UUID},\ufeff\n${B_UUID},2\n`, 0]);
});

const WHOLE = 'made\n2024-01-14\n2024-01-15\n';
const stored = gzipSync(WHOLE, { level: 0 });
for (const [name, cut] of Object.entries({
  'a gzip file': stored.subarray(0, stored.indexOf('-15') + 2),
  'UTF-16': Buffer.from(`\ufeff${WHOLE}`, 'utf16le').subarray(0, -3),
})) {
  test(`the row in which ${name} is cut off gets no ID, and is named`, () => {
    const { stdout, stderr, status } = ulid('backfill --time made', cut);
    assert.deepEqual([stdout.match(/\w{26}/g).length, status], [1, 1]);
    assert.match(stderr, /line 3/);
  });
}

test('NULL and \\N are empty cells', () => {
  const result = ulid('convert --to uuid --column id', `id\nNULL\n\\N\n${A}\n`);
  assert.deepEqual([...outcome(result), result.stderr], [`id\nNULL\n\\N\n${A_UUID}\n`, 0, '']);
});

test('backfill says once how many rows got no ID', () => {
  const { stderr, status } = ulid('backfill --time made', 'n,made\n1,NULL\n2,\\N\n3,\n4,2024-01-15\n');
  assert.equal(status, 0);
  assert.match(stderr, /^[^\n]*3 rows[^\n]*\n$/);
});

test('many bad cells give 100 messages and a count', () => {
  for (const command of ['convert --to uuid --column a', 'annotate --column a', 'backfill --time a', 'inspect']) {
    const { stderr, status } = ulid(command, `a\n${'not what it should be\n'.repeat(5000)}`);
    const messages = stderr.trimEnd().split('\n');
    assert.deepEqual([messages.filter((line) => /line \d/.test(line)).length, status], [100, 1], command);
    assert.match(messages.at(-1), /4,90[01] more/);
  }
});

for (const [name, csv, expected] of [
  ['| between cells', `n|id\n1|${A}\n`, `n|id|id_time\n1|${A}|${A_ISO}\n`],
  ['sep=; above one column', `sep=;\nid\n${A}\n`, `sep=;\nid;id_time\n${A};${A_ISO}\n`],
  ['a row that is only ""', `id\n""\n${A}\n`, `id,id_time\n"",\n${A},${A_ISO}\n`],
]) {
  test(`a file with ${name} gets its new column`, () => {
    assert.deepEqual(outcome(ulid('annotate --column id', csv)), [expected, 0]);
  });
}

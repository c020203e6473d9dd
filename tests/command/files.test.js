// Files that are packed, damaged or not text.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { A } from '../support/index.js';
import { B, shell, ulid } from './support.js';

const [FIRST, SECOND] = [A, B].map((id) => gzipSync(`${id}\n`));
const idsOf = ({ lines }) => lines.map((line) => line.slice(0, 26));

test('every gzip member is read, with zeros between and after them', () => {
  const result = ulid('scan', Buffer.concat([FIRST, Buffer.alloc(700), SECOND, Buffer.alloc(9)]));
  assert.deepEqual([idsOf(result), result.status], [[A, B], 0]);
});

test('junk after gzip data gives all that came before, then a message', () => {
  const result = ulid('scan', Buffer.concat([FIRST, SECOND, Buffer.from('junk')]));
  assert.deepEqual([idsOf(result), result.status], [[A, B], 1]);
  assert.match(result.stderr, /gzip data is followed by something else/);
});

test('gzip data after plain text, as cat gives it, is reported', () => {
  const result = ulid('scan', Buffer.concat([Buffer.from(`${A}\n`), SECOND]));
  assert.deepEqual([idsOf(result)[0], result.status], [A, 1]);
  assert.match(result.stderr, /Part of this is compressed with gzip/);
});

test('a wrong checksum in gzip data is reported', () => {
  const { stderr, status } = ulid('scan', Buffer.from(FIRST).fill(7, FIRST.length - 8, FIRST.length - 4));
  assert.equal(status, 1);
  assert.match(stderr, /gzip data is damaged/);
});

for (const [name, start] of Object.entries({
  Parquet: 'PAR1\x15\x04\x15',
  ORC: 'ORC\n\x06\x00',
  Avro: 'Obj\x01\x04',
  SQLite: 'SQLite format 3\0',
})) {
  test(`a file of ${name} is refused by name, packed or not`, () => {
    const file = Buffer.from(`${start} ${A} `, 'latin1');
    for (const input of [file, gzipSync(file)]) {
      const { stdout, stderr, status } = ulid('scan', input);
      assert.deepEqual([stdout, status], ['', 1]);
      assert.match(stderr, new RegExp(`${name}.*CSV`));
    }
  });
}

test('text that only starts like such a file is read', () => {
  assert.deepEqual(idsOf(ulid('scan', `PAR1 ORC ${A}\n`)), [A]);
});

test('an audit under a limit on data gives its partial report', { skip: process.platform !== 'linux' }, () => {
  const { stdout, stderr, status } = shell('ulid --count 12000000 --no-monotonic | (ulimit -d 300000; ulid audit)');
  assert.match(stdout, /^[\d,]+ IDs, /);
  assert.match(stderr, /not enough memory.*covers only the first/s);
  assert.equal(status, 1);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { A, A_ISO } from '../support/index.js';
import { OBJECT_ID, TOKEN, ulid, write } from './support.js';

test('annotate adds a column of dates, and reports a bad cell', () => {
  const { lines, stderr, status } = ulid('annotate --column id', `id;n\nuser_${A};1\n;2\nnope;3\n`);
  assert.deepEqual([lines, status], [['id;n;id_time', `user_${A};1;${A_ISO}`, ';2;', 'nope;3;'], 1]);
  assert.match(stderr, /line 4/);
});

test('annotate does not join the last line of a file to the first of the next', () => {
  write('a.log', A);
  write('b.log', 'next');
  assert.equal(ulid('annotate a.log b.log').stdout, `${A} [${A_ISO}]\nnext`);
});

test('annotate adds plausible dates and changes no other byte', () => {
  const input = Buffer.from(`\xff ${A},${TOKEN}\r_id=${OBJECT_ID}`, 'latin1');
  const expected = `\xff ${A} [${A_ISO}],${TOKEN}\r_id=${OBJECT_ID} [2023-11-14T22:13:20.000Z]`;
  assert.equal(ulid('annotate', input, 'latin1').stdout, expected);
});

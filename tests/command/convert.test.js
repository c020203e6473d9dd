import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from 'ulid-wasm/tools';
import { A } from '../support/index.js';
import { A_UUID, B, B_UUID, ulid } from './support.js';

const outcome = ({ stdout, status }) => [stdout, status];
const { uuid, hex, base64 } = decode(A);

test('convert adds a prefix to ULIDs, and drops only the one that is named', () => {
  assert.equal(ulid('convert --to ulid --prefix ORD- --lowercase', A_UUID).stdout.trim(), `ORD-${A.toLowerCase()}`);
  const { lines, status } = ulid('convert --to uuid --prefix user', `user_${A}\nteam_${A}\n${A}\n`);
  assert.deepEqual([lines, status], [[A_UUID, `team_${A}`, A], 1]);
});

test('convert rewrites each column that it is given', () => {
  const result = ulid('convert --to uuid --column a --column b', `b,n,a\n${A},1,${B}\n`);
  assert.deepEqual(outcome(result), [`b,n,a\n${A_UUID},1,${B_UUID}\n`, 0]);
});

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

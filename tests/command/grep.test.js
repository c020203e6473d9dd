import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateText, ulid as newULID, uuid7 } from 'ulid-wasm/tools';
import { A, A_TIME, seeded } from '../support/index.js';
import { A_UUID, B, B_UUID, LOG, OBJECT_ID, shell, ulid, V7, write } from './support.js';

const ORDERS = [
  `{"order_id": "order_${A}", "request_id": "req_${B}"}`,
  `order_id=order-${B} request_id=req_${A}`,
  `back_order_${B} reorder_${B} Order_${B}`,
  'nothing here',
  '',
].join('\n');

test('an ID in place of a file is wrong usage, which names --id', () => {
  for (const id of [A, `order_${A}`, uuid7()]) {
    const { stdout, stderr, status } = ulid(`grep ${id} -`, `${B}\n`);
    assert.deepEqual([stdout, status], ['', 2]);
    assert.ok(stderr.includes(`--id ${id}`), stderr);
  }
});

test("context is grep's, for random logs", () => {
  const random = seeded(26);
  for (const flags of ['-A 2', '-B 3 -n', '-C 1 -n', '-C 0', '-C 4 -A 1', '-v -C 1 -n', '-B 2', '-A 1 -B 1']) {
    for (const name of ['a.log', 'b.log']) {
      write(name, Array.from({ length: 60 }, (_, n) => (random() < 0.15 ? `${n} ${A}\n` : `${n}\n`)).join(''));
    }
    const names = flags.includes('-n') ? '' : '-h';
    const [ours, theirs] = [`ulid grep --id ${A}`, `grep ${names} ${A}`].map((run) =>
      shell(`${run} ${flags} a.log b.log`),
    );
    assert.equal(ours.stdout, theirs.stdout, flags);
  }
});

test('grep prints the lines of a window unchanged, its end excluded', () => {
  assert.equal(ulid(`grep --from ${A_TIME} --to 1700000000000`, LOG).stdout, `old ${A}\r\nuuid ${V7} é\n`);
  assert.equal(ulid('grep -n --from 2023-01 --to now', LOG).stdout, `4:_id=${OBJECT_ID} and ${B}\n`);
});

test('grep --since counts back from now', () => {
  const fresh = generateText();
  assert.equal(ulid('grep --since 1h --to now', LOG + fresh).stdout, fresh);
});

test('grep refuses a line past its limit, after the lines before it', () => {
  const { status, stdout, stderr } = ulid('grep', `${A}\n${'x'.repeat(65e6)} ${A}\n`);
  assert.deepEqual([status, stdout], [2, `${A}\n`]);
  assert.match(stderr, /Line 2 is longer than 64 MB/);
});

test('grep -v prints the other lines', () => {
  assert.deepEqual(ulid('grep -v --prefix order', ORDERS).lines, ORDERS.split('\n').slice(2, 4));
});

test('the exit status is 0 for a match, 1 for none and 2 for trouble', () => {
  const statuses = [`--id ${A}`, `--id ${newULID()}`, `--id ${A} - missing.log`].map(
    (flags) => ulid(`grep ${flags}`, LOG).status,
  );
  assert.deepEqual(statuses, [0, 1, 2]);
});

test('-c counts lines, for each file if there are several', () => {
  write('a.log', `${A} ${A}\n${B}\n`);
  write('b.log', 'nothing\n');
  assert.equal(ulid('grep -c a.log').stdout, '2\n');
  assert.equal(ulid('grep -c a.log b.log').stdout, 'a.log:2\nb.log:0\n');
});

test('-q prints nothing, and stops at the first match', () => {
  const { status, stdout, stderr } = shell(`set +o pipefail; yes ${A} | ulid grep -q`);
  assert.deepEqual([status, stdout, stderr], [0, '', '']);
});

test('-f takes a list of IDs as people save one', () => {
  write('ids.csv', `\ufeffOrder ID\r\n\r\n"order_${A.toLowerCase()}"\r\nNULL\r\n${B_UUID}\r\n`);
  const { status, lines } = ulid('grep -f ids.csv', `${A_UUID}\n${newULID()}\n${B}\n`);
  assert.deepEqual([status, lines], [0, [A_UUID, B]]);
});

test('-f refuses a list with a damaged ID, and names its line', () => {
  write('ids.txt', `${A}\n${B.slice(0, 25)}\n`);
  const { status, stdout, stderr } = ulid('grep -f ids.txt', LOG);
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /line 2/);
});

test('-f with an empty list selects nothing', () => {
  write('empty.txt', '\n');
  const { status, stdout } = ulid('grep -f empty.txt', LOG);
  assert.deepEqual([status, stdout], [1, '']);
});

// The one selection of the commands that read logs, and what they say when it finds nothing.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { uuid7 } from 'ulid-wasm';
import { A, A_ISO, A_TIME } from '../support/index.js';
import { B, ulid } from './support.js';

const V7 = uuid7(A_TIME);
const OBJECT_ID = '6553f100a1b2c3d4e5f60718';
const LOG = [
  `{"order_id": "order_${A}", "request_id": "req_${B}"}`,
  `order_id=order-${B} request_id=req_${A}`,
  `back_order_${B} reorder_${B} Order_${B}`,
  'nothing here',
  '',
].join('\n');

/** How many IDs each command works on. */
const COUNTERS = {
  scan: (flags) => ulid(`scan ${flags}`, LOG).lines.length,
  annotate: (flags) => ulid(`annotate ${flags}`, LOG).stdout.split('Z]').length - 1,
  audit: (flags) => ulid(`audit --json ${flags}`, LOG).json()[0].count,
  histogram: (flags) =>
    ulid(`histogram --json ${flags}`, LOG)
      .json()
      .reduce((sum, { count }) => sum + count, 0),
};

for (const [flags, ids, lines] of [
  ['--prefix order', 2, [1, 2]],
  ['--prefix order-', 1, [2]],
  ['--field request_id', 2, [1, 2]],
  ['--field order_id --from 2020-01-01', 1, [2]],
  ['--prefix req --to 2020-01-01', 1, [2]],
]) {
  test(`every command agrees on ${flags}`, () => {
    for (const [name, count] of Object.entries(COUNTERS)) assert.equal(count(flags), ids, name);
    assert.deepEqual(
      ulid(`grep -n ${flags}`, LOG).lines.map((line) => Number.parseInt(line, 10)),
      lines,
    );
  });
}

test('grep -v prints the other lines', () => {
  assert.deepEqual(ulid('grep -v --prefix order', LOG).lines, LOG.split('\n').slice(2, 4));
});

test('an open end of a window stops where plausible dates do', () => {
  const fresh = uuid7();
  assert.deepEqual(ulid('grep --since 5m', `session=4jg30xsezm9c2r7h1a5k8n3pqd\n${fresh}\n`).lines, [fresh]);
});

test('a prefix with a quote or a pattern in it is wrong usage', () => {
  for (const prefix of ["o'rder", 'ord.*', '']) assert.equal(ulid(['grep', '--prefix', prefix], LOG).status, 2, prefix);
});

test('histogram --distinct counts each ID once, in either case', () => {
  assert.equal(ulid('histogram --distinct --json', `${A} ${A.toLowerCase()}\n${A}`).json()[0].count, 1);
});

test('audit names other kinds in their own spelling, and compares only within a kind', () => {
  const [report] = ulid('audit --kind ulid,uuid --json', [B, V7, V7].join('\n')).json();
  assert.deepEqual([report.count, report.outOfOrder, report.examples.duplicates[0][0].id], [3, 0, V7]);
});

test('audit reports a word as long as a ULID that is none', () => {
  const { stderr, status } = ulid('audit', `${A}\nZU7OK2WL9QIX4TD8HM3VB6RNCE\n`);
  assert.equal(status, 1);
  assert.match(stderr, /line 2/);
});

for (const [command, input, hint] of [
  ['audit', V7, /--kind uuid/],
  ['grep', `nonce=${OBJECT_ID}`, /--kind objectid/],
  ['grep --prefix user', LOG, /--prefix order/],
  ['scan --field trace', LOG, /--field trace selects none/],
  ['scan --field id --prefix usr', `id=order_${A}`, /use --prefix order\.\n$/],
  ['grep --prefix ORD-', `ORD-_${A}`, /use --prefix ORD-_\./],
  ['grep --from 2500-01-01', A, /from 2500-01-01T\S+ on\./],
  ['grep --from 2500-01-01 --to 2501-01-01', uuid7(Date.UTC(2500, 5)), /only ULIDs can be found/],
  ['grep --from 2020-01-01', A, new RegExp(`from 2020-01-01T.*made at ${A_ISO}`)],
]) {
  test(`when ${command} finds nothing, it says what was there`, () => {
    const { stderr, status } = ulid(command, `${input}\n`);
    assert.equal(status, 0);
    assert.match(stderr, hint);
  });
}

test('each --kind counts', () => {
  assert.deepEqual(ulid('grep --kind ulid --kind uuid', `${A}\n${V7}\n`).lines, [A, V7]);
});

test('an unknown kind is refused beside "all" too', () => {
  const { stderr, status } = ulid('grep --kind all,typo', LOG);
  assert.equal(status, 2);
  assert.match(stderr, /must be one of/);
});

test('a second --prefix or --field is refused, not put in place of the first', () => {
  for (const flag of ['--prefix', '--field']) {
    const { stderr, status } = ulid(`grep ${flag} order ${flag} user`, LOG);
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(`one ${flag} at a time`));
  }
});

test('a column of numbers is told to name a reading', () => {
  assert.match(ulid('annotate --column id', 'id\n175928847299117063\n').stderr, /--as discord/);
});

test('24 hex digits are an ObjectId only where the text or a flag says so', () => {
  const marked = ['ObjectId("%")', '{"$oid": "%"}', '_id=%', "order._id: '%'"];
  const log = [...marked, 'nonce=%', 'user_id=%', 'cus_%'].map((line) => `${line.replace('%', OBJECT_ID)}\n`).join('');
  const linesOf = (flags) =>
    ulid(`grep -n ${flags}`, log)
      .lines.map((line) => line[0])
      .join('');
  assert.deepEqual(['', '--field nonce', '--prefix cus', '--kind objectid'].map(linesOf), [
    '1234',
    '5',
    '7',
    '1234567',
  ]);
});

test('a flag may stand before the command', () => {
  assert.deepEqual(ulid('--from 2020-01-01 grep', `${A}\n${B}\n`).lines, [B]);
});

test('--as ulid dates a column of UUIDs that hold no time of their own', () => {
  const csv = 'id\n019ca945-0a00-4abc-9def-0123456789ab\n';
  const firsts = ['', '--as ulid'].map((flag) => ulid(`audit --json --column id ${flag}`, csv).json()[0].first);
  assert.deepEqual(firsts, [null, 1772366400000]);
});

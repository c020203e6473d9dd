import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit, createAuditor, createScanner, generate, scan } from 'ulid-wasm/tools';
import { A, A_TIME, pick, refused, seeded } from '../support/index.js';
import { AUDITED, SCANNED } from '../support/values.js';

const idsIn = (text) => scan(text).map(({ id }) => id);

test('an ID is a whole word', () => {
  for (const [text, ids] of SCANNED) assert.deepEqual(idsIn(text), ids, text);
  assert.deepEqual(scan(`\r\n\r\n${A}`), [{ id: A, time: A_TIME, line: 3 }]);
  const escapes = ['\\t', '\\u0022', '\\x22', '%252f', '#012', '\x1b[38;5;196m', '\\u001b[0m', '\x1b[K', '\x1b(B'];
  for (const before of escapes) assert.deepEqual(idsIn(`word${before}${A}`), [A], before);
  for (const before of ['n', '2F', '%2G', '%2Fx', '[32m', '\\q', 'u0022', '\x1b[32mm']) {
    assert.deepEqual(idsIn(`${before}${A}`), [], before);
  }
});

test('the hits are the same however the input is cut', () => {
  const random = seeded(8);
  const log = Array.from({ length: 4000 }, () => random.pick(SCANNED)[0] + random.pick(['\n', ' ', '😀', ''])).join('');
  const whole = scan(log);
  assert.ok(whole.length > 2000);
  const scanner = createScanner();
  for (const input of [log, Buffer.from(log)]) {
    const hits = [];
    for (let at = 0, size; at < input.length; at += size) {
      size = random.below(90);
      hits.push(...scanner.push(input.slice(at, at + size)));
    }
    assert.deepEqual([...hits, ...scanner.end()], whole);
  }
});

test('an audit counts each fault and places its examples', () => {
  for (const [ids, expected] of AUDITED) assert.deepEqual(pick(audit(ids), expected), expected);
  const { duplicates, examples } = audit(scan(`${A}\n\n${A.toLowerCase()}`));
  assert.equal(duplicates, 1);
  const pair = [
    { id: A, index: 0, line: 1 },
    { id: A.toLowerCase(), index: 1, line: 3 },
  ];
  assert.deepEqual([examples.duplicates, examples.mixedCase], [[pair], [pair]]);
  assert.deepEqual(pick(audit([]), { count: 0, first: 0 }), { count: 0, first: null });
});

test('a streamed audit keeps what came before a bad ID, while wasm memory grows', () => {
  const ids = generate(100_000);
  const auditor = createAuditor();
  assert.equal(refused(() => auditor.push([...ids, 'nope']), 'ULID_INVALID').position, 100_000);
  for (const id of ids.slice(-7)) auditor.push(id);
  const report = auditor.end();
  const expected = { count: 100_007, duplicates: 7, outOfOrder: 1, guessable: 100_005 };
  assert.deepEqual(pick(report, expected), expected);
  assert.equal(report.examples.duplicates.length, 5);
  refused(() => audit(new Array(20_000_001)), 'LIMIT_EXCEEDED');
});

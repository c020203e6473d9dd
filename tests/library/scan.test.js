import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createScanner, scan } from 'ulid-wasm/tools';
import { A, A_TIME, refused, seeded } from '../support/index.js';
import { SCANNED } from '../support/values.js';

const idsIn = (text) => scan(text).map(({ id }) => id);
const OTHERS = ['017f22e2-79b0-7cc3-98c4-dc0c0c07398f', '6553f100a1b2c3d4e5f60718', '0E72ZM0005AYD'];
const STORED = '01563e3a-b5d3-d676-4c61-efb99302bd5b';
const SNOWFLAKE = '175928847299117063';
const TOKEN = '4jg30xsezm9c2r7h1a5k8n3pqd';
const MIXED = [A, ...OTHERS, STORED, '919108f7-52d1-4320-9bac-f847db4148a8', SNOWFLAKE, TOKEN].join(' ');
const found = (text, options) => scan(text, options).map(({ id }) => id);

test('an ID is a whole word', () => {
  for (const [text, ids] of SCANNED) assert.deepEqual(idsIn(text), ids, text);
});

test('a hit has its ID, time and line', () => {
  assert.deepEqual(scan(`\r\n\r\n${A}`), [{ id: A, time: A_TIME, line: 3 }]);
});

test('an escape ends a word', () => {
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

test('only ULIDs are found by default', () => assert.deepEqual(found(MIXED), [A, TOKEN]));

test('every kind with a time is found, and named', () => {
  const kinds = scan(MIXED, { kinds: 'all' }).map(({ kind }) => kind);
  assert.deepEqual(kinds, ['ulid', 'uuid', 'objectid', 'tsid', 'bytes', 'ulid']);
});

test('uuid covers a stored ULID as UUID text, but not as bare hex', () => {
  assert.deepEqual(found(`${MIXED} ${STORED.replaceAll('-', '')}`, { kinds: ['uuid'] }), [OTHERS[0], STORED]);
});

test('numbers are hits only under a reading', () => {
  assert.deepEqual(found(MIXED, { kinds: ['snowflake'] }), []);
  const hit = { id: SNOWFLAKE, time: 1462015105796, line: 1, kind: 'snowflake' };
  assert.deepEqual(scan(MIXED, { kinds: ['snowflake'], as: 'discord' }), [hit]);
});

test('plausible leaves out tokens', () => assert.deepEqual(found(MIXED, { plausible: true }), [A]));

test('Base64 gives no hits', () => {
  const random = seeded(14);
  const bytes = Buffer.from(Array.from({ length: 200_000 }, () => random.pick([0xcc, 0xdb, 0x3e, random.below(256)])));
  assert.deepEqual(found(`iVBOR+4JG30XSezMzMzMzMzMw6DyD0J4/AAA= ${bytes.toString('base64')}`), []);
});

test('the other kinds are found after an escape too', () => {
  for (const before of ['%20', '%2F', '\\n', '\x1b[32m']) {
    for (const id of OTHERS) assert.deepEqual(found(`x${before}${id}`, { kinds: 'all' }), [id], before + id);
  }
});

test('wrong scan options are refused at once', () => {
  for (const wrong of [{ kinds: ['nope'] }, { kinds: 'ulid' }, { as: 'nope' }, { plausible: 1 }, { kind: 'all' }]) {
    refused(() => createScanner(wrong), 'ARG_INVALID');
  }
});

test('LF, CR LF and a lone CR each end one line, wherever the input is cut', () => {
  const scanner = createScanner();
  const log = `${A}\r${A}\r\n${A}\n\r${A}`;
  const hits = [...[...log].flatMap((character) => scanner.push(character)), ...scanner.end()];
  assert.deepEqual(
    hits.map(({ line }) => line),
    [1, 2, 3, 5],
  );
});

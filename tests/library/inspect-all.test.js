import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, inspect, inspectAll, scan, ulid } from 'ulid-wasm/tools';
import { A, OVERFLOW, refused, seeded } from '../support/index.js';

const B = '01HF7YAT00ABCDEFGHJKMNPQRZ';
const V7 = '019c8efd-9ac1-7980-9b08-683b4a35ab99';
const DISCORD = '175928847299117063';

const summaryOf = (text, options) =>
  inspectAll(text, options).map(({ text, kind, error }) => [text, kind ?? error.code]);

test('an entry has its place, its text with the prefix, and the fields of inspect', () => {
  const text = `Grüße 😀 ORD-${A.toLowerCase()}, and again: ${A}`;
  assert.deepEqual(inspectAll(text), [
    { index: 9, text: `ORD-${A.toLowerCase()}`, ...inspect(`ORD-${A}`) },
    { index: text.length - 26, text: A, ...inspect(A) },
  ]);
});

test('a text without an ID gives an empty list', () => {
  for (const text of ['', ' ', 'Nothing here, as of 2026-10-12T09:30:00Z.']) assert.deepEqual(inspectAll(text), []);
});

for (const [name, other, outcome] of [
  ['a cut-off UUID', V7.slice(0, 27), 'UUID_INVALID'],
  ['a UUID that lacks a digit', V7.slice(1), 'UUID_INVALID'],
  ['a cut-off ULID', A.slice(0, 20), 'ULID_INVALID'],
  ['a lower-case ID that overflows', `8${A.slice(1).toLowerCase()}`, 'ULID_INVALID'],
  ['a Discord ID', DISCORD, 'snowflake'],
]) {
  test(`${name} is listed beside a good ID`, () => {
    assert.deepEqual(summaryOf(`Refund ${B} and ${other}, please.`), [
      [B, 'ulid'],
      [other, outcome],
    ]);
  });
}

test('a reading dates the kinds that have it', () => {
  const times = inspectAll(`${B} ${DISCORD}`, { as: 'discord' }).map(({ time }) => time);
  assert.deepEqual(times, [1700000000000, 1462015105796]);
});

test('an escape is no prefix', () => {
  assert.deepEqual(summaryOf(`${A}%2F${B}\\n${V7}`), [
    [A, 'ulid'],
    [B, 'ulid'],
    [V7, 'uuid'],
  ]);
});

test('it finds what a scan finds, whatever stands between the IDs', () => {
  const random = seeded(24);
  const gaps = [' ', '\n', '/', '-', '_', '%2F', '\\n', '","', ' order_', '\x1b[32m', '=', '：', ' and '];
  for (let round = 0; round < 300; round++) {
    const ids = Array.from({ length: 4 }, () => ulid(1.6e12 + random.below(1e11), random));
    const text = ids.map((id) => random.pick(gaps) + random.pick([id, id.toLowerCase()])).join('');
    assert.deepEqual(
      inspectAll(text).map(({ time }) => time),
      scan(text).map(({ time }) => time),
      text,
    );
  }
});

test('a UUID after a time is found by inspect and by a scan', () => {
  const text = `20260224T093150849631Z${V7}`;
  assert.deepEqual([inspect(text).uuid, scan(text, { kinds: ['uuid'] })[0].id], [V7, V7]);
});

test('one letter too many is not marked, as any could be the fault', () => {
  for (const letter of 'XZ0') {
    const { index, suggestion } = refused(() => inspect(B + letter), 'ULID_INVALID', /not 27/);
    assert.deepEqual([index, suggestion], [undefined, undefined]);
  }
});

test('digits alone that overflow are told so', () => {
  assert.equal(refused(() => inspect('8'.padEnd(26, '0')), 'ULID_INVALID').message, OVERFLOW);
});

test('a long text is read whole, and a longer one is refused', () => {
  assert.equal(inspectAll(`${decode(A).uuid} `.repeat(27_000)).length, 27_000);
  refused(() => inspectAll('x'.repeat(1_000_001)), 'LIMIT_EXCEEDED');
});

const GOOD_UUID = '018bcfe5-6800-7abc-8def-0123456789ab';

test('a whole ID beats a guess that it is the end of a damaged one', () => {
  for (const start of ['job-1-', 'rollout-2023-11-14T22-13-20-'])
    assert.equal(inspect(start + GOOD_UUID).uuid, GOOD_UUID);
});

test('a cut-off ID is not repaired with the start of the next', () => {
  const [cut, good, ...more] = inspectAll(`019c8efd-9ac1-7980-a1b2-0123, ${GOOD_UUID}`);
  assert.deepEqual([cut.text, cut.error.suggestion], ['019c8efd-9ac1-7980-a1b2-0123', undefined]);
  assert.deepEqual([good.uuid, more], [GOOD_UUID, []]);
});

test('damage beside a good ID never hides it', () => {
  const random = seeded(31);
  const newId = () => decode(ulid(1.6e12 + random.below(1e11), random));
  const spell = ({ ulid, uuid, hex }) => random.pick([ulid, ulid.toLowerCase(), uuid, hex]);
  function damaged(id) {
    const at = 1 + random.below(id.length - 2);
    const rest = random.pick(['', id.slice(at + 1), `U${id.slice(at + 1)}`, ` ${id.slice(at)}`, `-${id.slice(at)}`]);
    return random() < 0.8 ? id.slice(0, at) + rest : id.slice(at);
  }
  const gap = () => random.pick([' ', ', ', ',', '\n', '-', '_', ':', '/', '","']);
  for (let round = 0; round < 3000; round++) {
    const good = newId();
    const text = damaged(spell(newId())) + gap() + spell(good) + gap() + damaged(spell(newId()));
    assert.ok(
      inspectAll(text).some(({ hex }) => hex === good.hex),
      text,
    );
  }
});

test('a ULID in mixed case gets a note that its date may mean nothing', () => {
  assert.match(inspect('msg_01ffd6e00001JpGdSjbcx6rE4c').notes.join(), /Mixed case is rare.*date means nothing/);
});

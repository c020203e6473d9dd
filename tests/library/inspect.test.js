import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ObjectId } from 'bson';
import KSUID from 'ksuid';
import { nanoid, urlAlphabet } from 'nanoid';
import { decode, generateAs, inspect, ulid } from 'ulid-wasm/tools';
import * as uuid from 'uuid';
import { A, A_TIME, fakeClock, OVERFLOW, pick, refused, seeded } from '../support/index.js';
import { INSPECTED } from '../support/values.js';

const NOW = 1791795600123;

test('known IDs are named, as people paste them', (t) => {
  fakeClock(t, NOW);
  for (const [text, expected] of INSPECTED) assert.deepEqual(pick(inspect(text), expected), expected, text);
  const { hex, uuid: text } = decode(A);
  for (const pasted of [
    `\ufeff '${A}';\r\n`,
    `“${A}”\u200b`,
    `0x${hex}`,
    `"\\\\x${hex}"`,
    `URN:UUID:${text}`,
    `a_b_${A}`,
  ]) {
    assert.equal(inspect(pasted).time, A_TIME, pasted);
  }
  assert.equal(inspect('0x507f1f77bcf86cd799439011').kind, 'objectid');
});

test('the nil and the max UUID have no time', () => {
  for (const [edge, version] of [
    [uuid.NIL, 0],
    [uuid.MAX, 15],
  ]) {
    const expected = { kind: 'uuid', time: null, iso: null, version };
    assert.deepEqual(pick(inspect(edge), expected), expected);
  }
});

test('a stored ULID shows its date, whatever its bits pass for', (t) => {
  fakeClock(t, NOW);
  const random = seeded(6);
  for (let round = 0; round < 2000; round++) {
    const { uuid: stored, iso } = decode(ulid(NOW - random.below(3e11), random));
    const found = inspect(stored);
    assert.ok(found.iso === iso || found.notes.join().includes(iso), stored);
  }
  assert.equal(inspect(decode(ulid(NOW + 367 * 864e5, () => 0)).hex).time, null);
});

test('a typo is diagnosed, and no date is invented', () => {
  assert.equal(refused(() => inspect(`"8${A.slice(1)}"`), 'ULID_INVALID').message, OVERFLOW);
  const expected = { index: 0, suggestion: A, text: `O${A.slice(1)}` };
  assert.deepEqual(
    pick(
      refused(() => inspect(`user_${expected.text},`), 'ULID_INVALID'),
      expected,
    ),
    expected,
  );
  for (const text of [`${A}7`, `${A}7`.toLowerCase(), A.slice(0, 20), 'zZ'.repeat(14).slice(0, 27)]) {
    assert.equal(refused(() => inspect(text), 'ULID_INVALID').reason, 'length');
  }
  refused(() => inspect(decode(A).uuid.slice(1)), 'UUID_INVALID');
  for (const text of ['', 'hello', 'V1StGXR8_Z5jdHi6B-myT']) refused(() => inspect(text), 'ID_UNRECOGNIZED');
});

test("the other kinds' own libraries agree with inspect", (t) => {
  fakeClock(t, NOW);
  const random = seeded(7);
  for (let round = 0; round < 200; round++) {
    const msecs = 1.5e12 + random.below(2e8) * 1000;
    const bytes = Buffer.from(Array.from({ length: 16 }, () => random.below(256)));
    const ksuid = KSUID.fromParts(msecs, bytes);
    for (const make of [uuid.v1, uuid.v6, uuid.v7]) assert.equal(inspect(make({ msecs, random: bytes })).time, msecs);
    assert.deepEqual([inspect(ksuid.string).time, inspect(ksuid.string).hex], [msecs, ksuid.raw.toString('hex')]);
    assert.equal(inspect(ObjectId.createFromTime(msecs / 1000).toHexString()).time, msecs);
  }
});

test("the other kinds' own libraries accept what generateAs makes", (t) => {
  fakeClock(t, NOW);
  const checks = {
    uuid1: (id) => uuid.version(id) === 1 && inspect(id).time === NOW && uuid.parse(id)[10] % 2 === 1,
    uuid4: (id) => uuid.version(id) === 4 && id === id.toLowerCase(),
    uuid7: (id) => uuid.version(id) === 7 && inspect(id).time === NOW,
    guid: (id) => uuid.version(id) === 4 && id === id.toUpperCase(),
    nanoid: (id) => id.length === nanoid().length && [...id].every((c) => urlAlphabet.includes(c)),
    ksuid: (id) => KSUID.parse(id).date.getTime() === NOW - 123,
    objectid: (id) => new ObjectId(id).getTimestamp().getTime() === NOW - 123,
  };
  for (const [kind, check] of Object.entries(checks)) {
    const ids = generateAs(kind, 3000);
    assert.equal(new Set(ids).size, 3000);
    assert.deepEqual(
      ids.filter((id) => !check(id)),
      [],
      kind,
    );
  }
});

test('version 7 keeps its order when the clock steps back', (t) => {
  const clock = fakeClock(t, NOW);
  const ordered = generateAs('uuid7', 500);
  clock.now -= 5;
  ordered.push(...generateAs('uuid7', 500));
  assert.deepEqual(ordered, ordered.toSorted());
});

test('a wrong kind or count is refused', () => {
  refused(() => generateAs('uuid5'), 'ARG_INVALID');
  refused(() => generateAs('uuid4', 1_000_001), 'COUNT_INVALID');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromString, getSuffix, toUUID, typeidUnboxed } from 'typeid-js';
import { decode, idType } from 'ulid-wasm';
import { rangeSQL, scan } from 'ulid-wasm/tools';
import * as uuid from 'uuid';
import { z } from 'zod';
import { A, A_TIME, fakeClock, pick, refused, replace } from '../support/index.js';

const User = idType('user');
const Typed = idType('user', { format: 'typeid' });

test('an ID is the prefix and an upper-case ULID', () => assert.match(User.create(), /^user_[0-9A-Z]{26}$/));

test('create is monotonic, also when an ORM passes its row', (t) => {
  const clock = fakeClock(t, Date.now() + 1000);
  for (const { create } of [User, Typed]) {
    const ids = Array.from({ length: 500 }, (_, index) => {
      if (index === 250) clock.now--;
      return create(index % 2 ? {} : undefined);
    });
    assert.ok(ids.every((id, index) => index === 0 || ids[index - 1] < id));
  }
});

test('create has exactly the time that it is given', () => {
  for (const { create, time } of [User, Typed]) {
    create();
    for (const given of [A_TIME, new Date(A_TIME), { valueOf: () => A_TIME }])
      assert.equal(time(create(given)), A_TIME);
  }
});

test('parse reads either case and returns upper case', () => {
  assert.equal(User.parse(`user_${A.toLowerCase()}`), `user_${A}`);
});

test('parse says why a value is refused, and is agrees', () => {
  for (const [type, value, expected] of [
    [User, 7, { reason: 'type' }],
    [User, `order_${A}`, { reason: 'prefix' }],
    [User, A, { reason: 'prefix' }],
    [User, `user_${A}0`, { reason: 'length' }],
    [User, `user_O${A.slice(1)}`, { reason: 'character', index: 5, suggestion: `user_${A}` }],
    [Typed, `user_${A}`, { reason: 'character', index: 7, suggestion: `user_${A.toLowerCase()}` }],
  ]) {
    assert.deepEqual(
      pick(
        refused(() => type.parse(value), 'ULID_INVALID'),
        expected,
      ),
      expected,
    );
    assert.equal(type.is(value), false);
  }
});

test('UUIDs are lossless and in lower case', () => {
  assert.equal(User.toUUID(`user_${A}`), decode(A).uuid);
  assert.equal(User.fromUUID(decode(A).uuid.toUpperCase()), `user_${A}`);
});

test('it is a Standard Schema', () => {
  const { version, validate } = User['~standard'];
  assert.deepEqual([version, validate(`user_${A.toLowerCase()}`)], [1, { value: `user_${A}` }]);
  assert.deepEqual(validate(A), { issues: [{ message: 'This ID must start with "user_".' }] });
});

test('a prefix must follow its format', () => {
  for (const prefix of ['User', '_a', 'a_', 'a1', 'a'.repeat(64)])
    refused(() => idType(prefix, { format: 'typeid' }), 'ARG_INVALID');
  for (const prefix of ['', 'a b', 7]) refused(() => idType(prefix), 'ARG_INVALID');
  assert.match(idType('', { format: 'typeid' }).create(), /^[0-9a-z]{26}$/);
});

test('TypeIDs agree with typeid-js in both directions', () => {
  for (let round = 0; round < 300; round++) {
    for (const id of [Typed.create(), typeidUnboxed('user')]) {
      assert.equal(getSuffix(fromString(Typed.parse(id), 'user')), id.slice(5));
      assert.equal(Typed.toUUID(id), toUUID(id));
      assert.equal(Typed.fromUUID(toUUID(id)), id);
    }
  }
});

test('new TypeIDs are valid UUIDv7s, even from bits that are all 1', (t) => {
  const clock = fakeClock(t, A_TIME);
  const { create, toUUID } = idType('a', { format: 'typeid' });
  const versions = () =>
    new Set(Array.from({ length: 200 }, (_, n) => uuid.version(toUUID(create(n % 2 ? 5 : undefined)))));
  assert.deepEqual(versions(), new Set([7]));
  clock.now++;
  replace(t, crypto, 'getRandomValues', (bytes) => bytes.fill(255));
  assert.deepEqual(versions(), new Set([7]));
});

test('a TypeID of another UUID version gets no date', () => {
  refused(() => Typed.time(Typed.fromUUID(uuid.v4())), 'ARG_INVALID', /version 7/);
});

test('min and max enclose exactly the IDs of a millisecond', () => {
  for (const { create, min, max } of [User, Typed]) {
    const ordered = [max(A_TIME - 1), min(A_TIME), create(A_TIME), max(A_TIME), min(A_TIME + 1)];
    assert.deepEqual(ordered, [...new Set(ordered)].sort());
  }
});

test('the pattern matches the canonical IDs and nothing else', () => {
  const others = [`user_${A.toLowerCase()}`, `user_8${A.slice(1)}`, `superuser_${A}`, `user_${A}0`, A];
  assert.deepEqual(
    [`user_${A}`, ...others].filter((id) => new RegExp(User.pattern).test(id)),
    [`user_${A}`],
  );
});

test('it is a Standard JSON Schema', () => {
  const schema = User['~standard'].jsonSchema.output({ target: 'openapi-3.0' });
  assert.deepEqual(schema, { type: 'string', pattern: User.pattern });
});

/** How far apart the IDs of one millisecond are. */
function stepsOf(t, options) {
  fakeClock(t, Date.now());
  const { create, toUUID } = idType('user', options);
  const values = Array.from({ length: 100 }, () => BigInt(`0x${toUUID(create()).replaceAll('-', '')}`));
  return values.slice(1).map((value, at) => value - values[at]);
}

for (const format of ['ulid', 'typeid']) {
  test(`a ${format} takes random steps, which keep the order`, (t) => {
    assert.ok(stepsOf(t, { format }).every((step) => step > 1n));
  });

  test(`a ${format} can still step by one`, (t) => {
    assert.deepEqual(new Set(stepsOf(t, { format, step: 'one' })), new Set([1n]));
  });
}

test('is accepts only the canonical form', () => {
  assert.deepEqual([`user_${A}`, `user_${A.toLowerCase()}`, `user_${A}\n`].map(User.is), [true, false, false]);
});

test('a prefix means the same to an ID type, a scan and SQL', () => {
  for (const prefix of ['order', 'ORD-', 'a_', 'USER#', 'ORD-_']) {
    const { create, min } = idType(prefix);
    assert.equal(scan(create(), { prefix }).length, 1, prefix);
    assert.ok(rangeSQL({ storage: 'postgres-text', prefix, from: 0, to: 1 }).includes(`'${min(0)}'`), prefix);
  }
  assert.equal(idType('ORD-_').parse(`ORD-_${A}`), `ORD-_${A}`);
});

test('the bits of a new ID are a valid UUIDv7', () => {
  for (const Type of [User, idType('user', { step: 'one' }), idType('user', { lowercase: true })]) {
    const ids = Array.from({ length: 2000 }, (_, index) => Type.create(index % 2 ? A_TIME : undefined));
    assert.ok(ids.every((id) => z.uuidv7().safeParse(Type.toUUID(id)).success));
  }
});

test('an older ID, whose bits are no UUIDv7, keeps its time', () => {
  assert.equal(User.time(User.parse(`user_${A}`)), A_TIME);
});

test('create refuses a time inside an object of options', () => {
  refused(() => User.create({ time: A_TIME }), 'ARG_INVALID', /time/);
});

test('safeParse gives the ID or the error', () => {
  assert.deepEqual(User.safeParse(`user_${A.toLowerCase()}`), { success: true, data: `user_${A}` });
  const { success, error } = User.safeParse(`order_${A}`);
  assert.deepEqual([success, error.code, error.reason], [false, 'ULID_INVALID', 'prefix']);
});

test('with lowercase, the canonical form is in lower case', () => {
  const Payment = idType('txn', { lowercase: true });
  const lower = `txn_${A.toLowerCase()}`;
  for (const id of [Payment.create(), Payment.min(A_TIME), Payment.max(A_TIME)]) assert.match(id, /^txn_[0-9a-z]{26}$/);
  assert.deepEqual([Payment.parse(`txn_${A}`), Payment.fromUUID(decode(A).uuid)], [lower, lower]);
  assert.deepEqual([Payment.is(lower), Payment.is(`txn_${A}`)], [true, false]);
});

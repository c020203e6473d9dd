import assert from 'node:assert/strict';
import { test } from 'node:test';
import { uuid7 } from 'ulid-wasm';
import { audit, inspect } from 'ulid-wasm/tools';
import * as uuid from 'uuid';
import { A_TIME, fakeClock, freshLibrary, refused, replace, seeded } from '../support/index.js';

test('it is a valid UUID of version 7, in lower case', () => {
  for (const id of Array.from({ length: 2000 }, () => uuid7())) {
    assert.ok(uuid.validate(id) && uuid.version(id) === 7 && id === id.toLowerCase(), id);
  }
});

test('IDs rise, also when the clock steps back', (t) => {
  const clock = fakeClock(t, Date.now() + 1000);
  const ids = Array.from({ length: 3000 }, (_, n) => {
    if (n % 100 === 0) clock.now += n % 300 ? 1 : -5;
    return uuid7();
  });
  assert.deepEqual(ids, [...new Set(ids)].sort());
});

test('a time gives exactly that time, whatever came before', () => {
  uuid7();
  assert.deepEqual(
    [A_TIME, new Date(A_TIME)].map((time) => inspect(uuid7(time)).time),
    [A_TIME, A_TIME],
  );
});

test('a wrong time is refused as by ulid', () => {
  refused(() => uuid7(-1), 'ENC_TIME_NEG');
  refused(() => uuid7('2026'), 'ENC_TIME_MALFORMED');
});

test('an audit takes them, and finds no neighbour to guess', () => {
  const { count, outOfOrder, guessable } = audit(Array.from({ length: 500 }, () => uuid7()));
  assert.deepEqual([count, outOfOrder, guessable], [500, 0, 0]);
});

test('a time inside an object of options is refused, with the way to pass one', () => {
  refused(() => uuid7({ msecs: A_TIME }), 'ARG_INVALID', /time/);
});

for (const [name, creatorOf] of Object.entries({
  uuid7: (lib) => lib.uuid7,
  'an ID type'(lib) {
    const Order = lib.idType('order');
    return (...args) => Order.toUUID(Order.create(...args));
  },
})) {
  test(`${name} makes the same UUID from the same time and numbers, without crypto`, async (t) => {
    replace(t, crypto, 'getRandomValues', () => assert.fail('crypto'));
    const create = creatorOf(await freshLibrary());
    assert.equal(
      create(150_000, () => 0.99),
      '00000002-49f0-77ff-9fff-ffffffffffff',
    );
    assert.equal(
      create(150_000, () => 0),
      '00000002-49f0-7000-8000-000000000000',
    );
    assert.equal(create(5, seeded(42)), create(5, seeded(42)));
    assert.notEqual(create(5, seeded(42)), create(5, seeded(43)));
  });

  test(`a seeded call of ${name} does not change later ones`, async (t) => {
    const create = creatorOf(await freshLibrary());
    const clock = fakeClock(t, 5000);
    create(undefined, () => 0.99);
    clock.now = 4000;
    assert.match(create(), /^00000000-0fa0-7/);
  });

  test(`${name} takes the index of map, and refuses any other second argument`, async () => {
    const create = creatorOf(await freshLibrary());
    assert.equal(new Set([5, 5, 5].map(create)).size, 3);
    refused(() => create(5, { seed: 1 }), 'ARG_INVALID', /prng/);
  });
}

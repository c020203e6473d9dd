import assert from 'node:assert/strict';
import { test } from 'node:test';
import { uuid7 } from 'ulid-wasm';
import { audit, inspect } from 'ulid-wasm/tools';
import * as uuid from 'uuid';
import { A_TIME, fakeClock, refused } from '../support/index.js';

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

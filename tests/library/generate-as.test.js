import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateAs, inspect, uuid7 } from 'ulid-wasm/tools';
import { fakeClock, refused } from '../support/index.js';

const NOW = 1791795600000;
const DATE = new Date('2020-02-02T02:02:02Z');

const ticksOf = (id) => BigInt(`0x${id.slice(15, 18)}${id.slice(9, 13)}${id.slice(0, 8)}`);
const rises = (values) => values.every((value, index) => index === 0 || values[index - 1] < value);

test('each kind that holds a time gets the given one', () => {
  for (const kind of ['uuid1', 'uuid7', 'ksuid', 'objectid']) {
    generateAs(kind);
    for (const id of generateAs(kind, 3, DATE)) assert.equal(inspect(id).time, DATE.getTime(), kind);
  }
});

test('a given time leaves the sequence of the clock alone', (t) => {
  fakeClock(t, Date.now() + 1000);
  generateAs('uuid7', 1, Date.now() + 1e9);
  assert.equal(inspect(generateAs('uuid7')[0]).time, Date.now());
});

test('a dated batch of version 7 is in order', () => assert.ok(rises(generateAs('uuid7', 3000, DATE))));

test('a time is refused for a kind that holds none', () => {
  for (const kind of ['uuid4', 'guid', 'nanoid']) refused(() => generateAs(kind, 1, DATE), 'ARG_INVALID', /no time/);
});

test('a time that the kind cannot hold is refused, from the clock too', (t) => {
  refused(() => generateAs('objectid', 1, 2 ** 32 * 1000), 'ENC_TIME_SIZE_EXCEED', /2106-02-07/);
  refused(() => generateAs('uuid1', 10_001, DATE), 'B32_ENC_INVALID');
  fakeClock(t, 1e12);
  refused(() => generateAs('ksuid'), 'ENC_TIME_NEG', /2014-05-13/);
});

test('version 1 timestamps only rise within a millisecond', (t) => {
  fakeClock(t, NOW);
  assert.ok(rises([...generateAs('uuid1', 25_000), ...generateAs('uuid1', 10)].map(ticksOf)));
});

test('ObjectIds keep one random value, and their counter only rises', (t) => {
  const clock = fakeClock(t, NOW);
  const ids = Array.from({ length: 50 }, () => clock.now++ && generateAs('objectid', 3)).flat();
  ids.push(...generateAs('objectid', 3, DATE));
  assert.equal(new Set(ids.map((id) => id.slice(8, 18))).size, 1);
  assert.ok(rises(ids.map((id) => id.slice(18))));
});

test('uuid7 and generateAs share one sequence', () => {
  assert.ok(rises(Array.from({ length: 2000 }, (_, n) => (n % 2 ? uuid7() : generateAs('uuid7')[0]))));
});

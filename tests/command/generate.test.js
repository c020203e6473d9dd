import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeTime, inspect } from 'ulid-wasm/tools';
import { ulid } from './support.js';

test('IDs are in order past 1,000,000, with the clock and with a time', () => {
  for (const time of ['', '--time 2026-10-12']) {
    const { lines } = ulid(`--count=1000100 ${time}`);
    assert.equal(lines.length, 1_000_100);
    assert.ok(lines.every((id, index) => index === 0 || lines[index - 1] < id));
  }
});

test('by default it prints one ULID', () => assert.match(ulid('').stdout, /^[0-9A-Z]{26}\n$/));

test('--time and --lowercase shape the IDs', () => {
  assert.match(ulid('-n 2 --lowercase --time 150000').stdout, /^(0000004jfg[0-9a-z]{16}\n){2}$/);
});

test('a time before 2000 is pointed out', () => assert.match(ulid('--time 150000').stderr, /1970.*before 2000/));

test('--no-monotonic gives each ID fresh bits', () => {
  for (const time of ['', '--time 2026-10-12']) {
    const { lines } = ulid(`-n 100 --no-monotonic ${time}`);
    assert.equal(new Set(lines.map((id) => id.slice(10, 20))).size, 100);
  }
});

test('--from and --to spread the IDs', () => {
  assert.deepEqual(ulid('--count 4 --from 1000 --to 5000').lines.map(decodeTime), [1000, 2000, 3000, 4000]);
});

test('--kind makes another kind, at a --time too', () => {
  const { kind, iso } = inspect(ulid('--kind ObjectId --time 2020-02-02').stdout);
  assert.deepEqual([kind, iso], ['objectid', '2020-02-02T00:00:00.000Z']);
});

test('IDs with a prefix have the bits of a UUIDv7, however they are made', () => {
  for (const flags of ['', '--no-monotonic', '--time 2026-10-12', '--from 2026-10-12 --to 2026-10-13']) {
    const { lines } = ulid(`--count 50 --prefix user ${flags}`);
    assert.equal(lines.filter((id) => /^.{14}7.{4}[89ab]/.test(inspect(id).uuid)).length, 50, flags);
  }
});

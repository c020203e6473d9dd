import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { Layerr } from 'layerr';
import whole, * as ours from 'ulid-wasm';
import * as oursX from 'ulid-wasm/ulidx';
import * as ulidx from 'ulidx';
import { refused, replace, seeded } from '../support/index.js';

const ulid2 = createRequire(import.meta.url)('ulid2');

/** A seeded `prng` that sometimes gives exactly 1. */
function reachingOne(seed) {
  const random = seeded(seed);
  return () => random.below(41) / 40;
}

test('the default export holds the named ones', () => {
  const { default: _, ...named } = ours;
  assert.deepEqual({ ...whole }, named);
});

test('every export of ulid 2.x is there', () => {
  for (const name of Object.keys(ulid2)) assert.equal(typeof ours[name], 'function', name);
});

test('seeded inputs give the same results as ulid 2.x', () => {
  const random = seeded(17);
  for (let round = 0; round < 300; round++) {
    const time = 1 + random.below(2 ** 48 - 1);
    const length = random.below(30);
    const id = random.id();
    const results = (lib) => [
      lib.factory(reachingOne(round))(time),
      lib.monotonicFactory(seeded(round))(time),
      lib.encodeRandom(length, reachingOne(round)),
      lib.randomChar(reachingOne(round)),
      lib.replaceCharAt(id, length, 'x'),
      lib.encodeTime(time, length),
      lib.decodeTime(id),
    ];
    assert.deepEqual(results(ours), results(ulid2));
  }
});

test('ulid ignores the index that map passes', () => {
  assert.deepEqual([5, 6, 7].map(ours.ulid).map(ours.decodeTime), [5, 6, 7]);
});

test('detectPrng never gives Math.random', (t) => {
  replace(t, Math, 'random', () => assert.fail('Math.random'));
  assert.ok(ours.detectPrng(true)() < 1);
  refused(() => ours.detectPrng(true, { crypto: {} }), 'PRNG_DETECT');
});

test('the ulidx entry has exactly its exports and constants', () => {
  const shape = (lib) => Object.entries(lib).map(([name, value]) => [name, typeof value === 'function' || value]);
  assert.deepEqual(shape(oursX), shape(ulidx));
});

test('seeded inputs give the same results and error codes as ulidx', () => {
  const random = seeded(18);
  function outcome(lib, call) {
    try {
      return call(lib);
    } catch (error) {
      return Layerr.info(error);
    }
  }
  for (let round = 0; round < 500; round++) {
    const valid = random.id();
    const id = random.pick([valid, valid.toLowerCase(), valid.slice(1), `8${valid.slice(1)}`, `0U${valid.slice(2)}`]);
    const time = random.pick([1 + random.below(2 ** 48 - 1), -1, 0.5, 2 ** 48]);
    const uuid = ulidx.ulidToUUID(valid).slice(random.below(2));
    for (const call of [
      (lib) => lib.ulid(time, reachingOne(round)),
      (lib) => [9, 9, 3].map(lib.monotonicFactory(round ? reachingOne(round) : () => 1)),
      (lib) => lib.encodeTime(round % 9 ? time : Number.NaN, 10),
      (lib) => lib.decodeTime(id),
      (lib) => lib.ulidToUUID(id),
      (lib) => lib.uuidToULID(uuid),
      (lib) => lib.fixULIDBase32(`o-${id}`),
    ]) {
      assert.deepEqual(outcome(oursX, call), outcome(ulidx, call), String(call));
    }
  }
});

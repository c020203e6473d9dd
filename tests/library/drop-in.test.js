import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import * as theirs from 'ulid';
import * as ours from 'ulid-wasm';
import { A, A_TIME, fakeClock, refused, seeded } from '../support/index.js';

function outcome(library, call) {
  try {
    return call(library);
  } catch (error) {
    assert.ok(error instanceof library.ULIDError && error.message.endsWith(` (${error.code})`), error.stack);
    return { name: error.name, code: error.code };
  }
}

const same = (call) => assert.deepEqual(outcome(ours, call), outcome(theirs, call));

test('every export of ulid is there, with the same constants and codes', () => {
  const exported = { ...ours };
  for (const [name, value] of Object.entries(theirs)) {
    if (typeof value === 'object') assert.deepEqual({ ...exported[name], ...value }, exported[name]);
    else if (typeof value === 'function') assert.equal(typeof exported[name], 'function');
    else assert.equal(exported[name], value);
  }
  same(({ ULIDError }) => String(new ULIDError('UNEXPECTED', 'Oh')));
});

test('seeded inputs give the same results and error codes', () => {
  const random = seeded(3);
  const mistype = (text) => {
    const at = random.below(text.length + 1);
    return text.slice(0, at) + random.pick(['', ...'IlOu-8Zz! é']) + text.slice(at + random.below(2));
  };
  for (let round = 0; round < 2000; round++) {
    const id = random() < 0.5 ? random.id() : random.id().toLowerCase();
    const time = random.pick([1 + random.below(2 ** 48 - 1), 1 + random.below(99), -1, 0.5, 2 ** 48, 1 / 0]);
    const length = random.below(16) - 2;
    const broken = mistype(mistype(id));
    const uuid = theirs.ulidToUUID(id);
    const brokenUuid = mistype(uuid);
    const counter = mistype(id.slice(random.below(27))) + 'Z'.repeat(random.below(3));
    same((lib) => lib.ulid(time, seeded(round)));
    same((lib) => lib.encodeTime(time, length));
    same((lib) => [lib.decodeTime(id), lib.isValid(id), lib.ulidToUUID(id), lib.uuidToULID(uuid.toLowerCase())]);
    same((lib) => lib.ulidToUUID(broken));
    same((lib) => lib.uuidToULID(brokenUuid));
    same((lib) => lib.fixULIDBase32(broken));
    same((lib) => lib.incrementBase32(counter));
    // Only theirs lets a bad character in the random part through.
    if (outcome(theirs, (lib) => lib.decodeTime(broken)).code) same((lib) => lib.decodeTime(broken));
  }
});

test('factories agree, and call the prng as often', () => {
  same((lib) => {
    const clock = seeded(4);
    const prng = seeded(5);
    const next = lib.monotonicFactory(prng);
    let time = 1000;
    const ids = Array.from({ length: 3000 }, () => {
      time += clock.pick([0, 0, 0, 0, 1, 3, -2]);
      return next(time);
    });
    return [ids, prng()];
  });
  same((lib) => lib.ulid(1, () => 1));
  same((lib) => [1, 1].map(lib.monotonicFactory(() => 0.99)));
});

test('the listed differences', (t) => {
  fakeClock(t, A_TIME);
  for (const next of [ours.ulid, (time) => ours.monotonicFactory()(time)]) {
    for (const now of [undefined, null, { row: 1 }]) assert.equal(ours.decodeTime(next(now)), A_TIME);
    assert.deepEqual([next(0), next(new Date(5))].map(ours.decodeTime), [0, 5]);
    for (const wrong of [Number.NaN, '5', new Date('')]) refused(() => next(wrong), 'ENC_TIME_MALFORMED');
  }
  refused(() => ours.decodeTime(`${A.slice(0, 25)}U`), 'DEC_TIME_CHAR');
  refused(() => ours.decodeTime(undefined), 'DEC_TIME_MALFORMED');
  assert.deepEqual([`8${A.slice(1)}`, ` ${A}`].map(ours.isValid), [false, false]);
  const { uuid, hex } = ours.decode(A);
  for (const text of [hex, `{${uuid}}`, `urn:uuid:${uuid}`, `URN:UUID:${uuid}`]) assert.equal(ours.uuidToULID(text), A);
});

test('ULIDError is one class across module formats, and can be extended', () => {
  const error = refused(() => createRequire(import.meta.url)('ulid-wasm/tools').decode(''), 'ULID_INVALID');
  class Special extends ours.ULIDError {}
  assert.ok(new Special('UNEXPECTED', '') instanceof Special);
  assert.deepEqual([error instanceof Error, error instanceof Special], [true, false]);
  assert.equal(new Error('') instanceof ours.ULIDError, false);
});

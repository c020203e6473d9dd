import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import * as lib from 'ulid-wasm';
import * as tools from 'ulid-wasm/tools';
import { A, A_TIME, fakeClock, OVERFLOW, pick, refused, seeded, toValue } from '../support/index.js';
import { BOUNDS, DECODED, LOSSY, REFUSED } from '../support/values.js';

test('decode gives a plain object with the right values', () => {
  for (const [text, expected] of DECODED) assert.deepEqual(lib.decode(text), expected);
  assert.equal(lib.decode(`\ufeff${A}\u00a0`).ulid, A);
});

test('decode names the reason, the position and the repair', () => {
  for (const [value, diagnosis] of REFUSED) {
    const expected = { index: undefined, suggestion: undefined, ...diagnosis };
    const error = refused(() => lib.decode(value), 'ULID_INVALID', /\.$/);
    assert.deepEqual(pick(error, expected), expected);
    assert.equal(error.message === OVERFLOW, diagnosis.reason === 'overflow');
    assert.equal(lib.isValid(value), false);
  }
});

test('no other UTF-16 unit passes for a symbol', () => {
  for (const [before, after] of [
    [A.slice(0, 3), A.slice(4)],
    [A.slice(0, 25), ''],
  ]) {
    let valid = '';
    for (let unit = 0; unit < 0x10000; unit++) {
      if (lib.isValid(before + String.fromCharCode(unit) + after)) valid += String.fromCharCode(unit);
    }
    assert.equal(valid, '0123456789ABCDEFGHJKMNPQRSTVWXYZabcdefghjkmnpqrstvwxyz');
  }
});

test('a huge string is refused by its length and not echoed', () => {
  const huge = 'A'.repeat(1e8);
  for (const read of [lib.decode, lib.toBytes, tools.inspect]) {
    assert.equal(refused(() => read(huge), 'ULID_INVALID').message, 'A ULID has 26 characters, not 100000000.');
  }
  assert.equal(lib.isValid(huge), false);
});

test('bytes are big-endian copies that survive the round trip', () => {
  const random = seeded(1);
  const ids = Array.from({ length: 500 }, random.id);
  for (const [index, bytes] of ids.map((id) => lib.toBytes(id)).entries()) {
    assert.equal(bytes.buffer.byteLength, 16);
    assert.equal(BigInt(`0x${Buffer.from(bytes).toString('hex')}`), toValue(ids[index]));
    assert.equal(lib.fromBytes(Buffer.from(bytes)), ids[index]);
  }
});

test('anything but 16 bytes is refused', () => {
  for (const wrong of [
    new Uint8Array(15),
    new Int8Array(16),
    new Array(15).fill(0),
    new Array(16).fill(256),
    new Array(16),
    A,
    null,
  ]) {
    refused(() => lib.fromBytes(wrong), 'ARG_INVALID');
  }
});

test('dates and bytes of another realm count', () => {
  assert.equal(lib.fromBytes(runInNewContext('new Uint8Array(16).fill(255)')), lib.MAX_ULID);
  const date = runInNewContext(`new Date(${A_TIME})`);
  for (const id of [lib.minULID(date), lib.ulid(date), lib.generate(1, true, false, date)[0]]) {
    assert.equal(lib.decodeTime(id), A_TIME);
  }
});

test("Temporal's dates without a zone are refused, and do not mean now", () => {
  const plainDate = { [Symbol.toStringTag]: 'Temporal.PlainDate', valueOf: () => assert.fail('Temporal throws here') };
  for (const next of [lib.ulid, lib.uuid7, lib.monotonicFactory()])
    refused(() => next(plainDate), 'ENC_TIME_MALFORMED');
});

test('an object that stands for an instant is read as that instant', () => {
  const dayjs = { valueOf: () => A_TIME };
  const temporal = { epochMilliseconds: A_TIME, valueOf: () => assert.fail('Temporal throws here') };
  for (const instant of [dayjs, temporal]) {
    for (const next of [lib.ulid, lib.monotonicFactory()]) assert.equal(lib.decodeTime(next(instant)), A_TIME);
  }
  refused(() => lib.ulid({ valueOf: () => Number.NaN }), 'ENC_TIME_MALFORMED');
});

test('any other object means now', (t) => {
  fakeClock(t, 5000);
  for (const other of [{}, [], Object.create(null), { valueOf: () => assert.fail('no value') }]) {
    assert.equal(lib.decodeTime(lib.ulid(other)), 5000);
  }
});

test('minULID and maxULID bound a millisecond', () => {
  for (const [time, ...bounds] of BOUNDS) assert.deepEqual([lib.minULID(time), lib.maxULID(time)], bounds);
});

test('a lossy UUID has the bits of its version', () => {
  for (const [id, version, uuid, back] of LOSSY) {
    assert.equal(lib.ulidToLossyUUID(id, version), uuid);
    assert.equal(lib.uuidToULID(uuid), back);
  }
  for (const version of [undefined, '7', 5]) refused(() => lib.ulidToLossyUUID(A, version), 'ARG_INVALID');
});

test('a time of the wrong type is refused', () => {
  for (const time of [undefined, null, '1', 1n, {}, new Date(Number.NaN)]) {
    refused(() => lib.minULID(time), 'ENC_TIME_MALFORMED');
  }
});

test('every function meets any argument with a result or a ULIDError', () => {
  const odd = [undefined, null, Number.NaN, -1, 1.5, 2 ** 53, 1n, '', 'é', Symbol('x'), {}, [], [0], () => 0, true];
  const { ULIDError, toUTF8, ...rest } = tools;
  for (const call of Object.values(rest).filter((value) => typeof value === 'function')) {
    for (const args of odd.flatMap((value) => [[value], [1, value], [A, value]])) {
      try {
        call(...args);
      } catch (error) {
        assert.ok(error instanceof lib.ULIDError && error.code !== 'UNEXPECTED', `${call.name}: ${error.stack}`);
      }
    }
  }
  assert.equal(tools.decode(A).time, A_TIME);
});

test('fromBytes takes a plain array, as JSON gives one', () => {
  assert.equal(lib.fromBytes(JSON.parse(JSON.stringify([...lib.toBytes(A)]))), A);
});

test('decode says that a ULID stands behind a prefix, and suggests the bare one', () => {
  const error = refused(() => lib.decode(`order_${A.toLowerCase()}`), 'ULID_INVALID', /behind the prefix "order_"/);
  assert.equal(error.suggestion, A);
});

test('decode says that a UUID is one, and names the conversion', () => {
  refused(() => lib.decode(lib.uuid7()), 'ULID_INVALID', /is a UUID: uuidToULID/);
});

test("decode's forms are those of the host's own encoders, in any year", () => {
  const random = seeded(41);
  const leapDays = [1972, 2000, 2100, 2400, 9999, 10_000].flatMap((year) => [
    Date.UTC(year, 2, 1),
    Date.UTC(year, 0, 1),
  ]);
  const edges = leapDays.flatMap((time) => [lib.maxULID(time - 1), lib.minULID(time)]);
  for (const id of [...edges, ...Array.from({ length: 5000 }, random.id)]) {
    const { time, iso, hex, base64, uuid } = lib.decode(id);
    const bytes = Buffer.from(toValue(id).toString(16).padStart(32, '0'), 'hex');
    const expected = [new Date(time).toISOString(), bytes.toString('hex'), bytes.toString('base64')];
    assert.deepEqual([iso, hex, base64, uuid], [...expected, lib.ulidToUUID(id).toLowerCase()]);
  }
});

test('decode and inspect blame the same foreign letter, wherever it stands', () => {
  for (let index = 0; index < 26; index++) {
    const text = `${A.slice(0, index)}é${A.slice(index + 1)}`;
    for (const read of [lib.decode, tools.inspect]) {
      const error = refused(() => read(text), 'ULID_INVALID', new RegExp(`^Character ${index + 1} `));
      assert.deepEqual([error.reason, error.index], ['character', index]);
    }
  }
});

import assert from 'node:assert/strict';
import { createCipheriv } from 'node:crypto';
import { test } from 'node:test';
import { fakeClock, freshLibrary, replace, seeded, toValue } from '../support/index.js';
import { sized } from './size.js';

/** Calls that take fresh bits for every ID, in sizes around those of blocks, the pool and 65,536 bytes. */
function freshIds(lib, random, time) {
  const count = random.pick([1, 7, 8, 9, 31, 32, 33, 1023, 1025, 2047, 2049, 6553, 6554]);
  return random.pick([
    () => lib.generate(count, false, false, time),
    () => Array.from({ length: count }, () => lib.ulid(time)),
  ])();
}

test('each of the 80 bits is uniform', async (t) => {
  const lib = await freshLibrary();
  const random = seeded(10);
  // The brief form is repeatable; the long one tests the real source.
  const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
  if (sized(true, false)) {
    fakeClock(t, 1);
    replace(t, crypto, 'getRandomValues', (bytes) => bytes.set(stream.update(Buffer.alloc(bytes.length))));
  }
  const ones = new Array(80).fill(0);
  let count = 0;
  while (count < sized(1e5, 1e7)) {
    for (const id of freshIds(lib, random)) {
      const bytes = lib.toBytes(id);
      for (let bit = 0; bit < 80; bit++) ones[bit] += (bytes[6 + (bit >> 3)] >> (bit & 7)) & 1;
      count++;
    }
  }
  const deviations = ones.map((sum) => Math.abs(sum - count / 2) / Math.sqrt(count / 4));
  assert.ok(Math.max(...deviations) < 5.5, `standard deviations: ${deviations}`);
});

test('no random byte is kept past its millisecond', async (t) => {
  const lib = await freshLibrary();
  const random = seeded(11);
  const clock = fakeClock(t, 1000);
  // Every byte from the source says which millisecond asked for it.
  replace(t, crypto, 'getRandomValues', (bytes) => bytes.fill(clock.now % 251));
  for (let round = 0; round < sized(100, 10_000); round++) {
    if (random() < 0.5) clock.now += random.pick([1, 2, 50, -7]);
    const expected = new Uint8Array(10).fill(clock.now % 251);
    for (const id of new Set(freshIds(lib, random, random.pick([undefined, 5])))) {
      assert.deepEqual(lib.toBytes(id).subarray(6), expected);
    }
  }
});

test('no random byte is used twice', async (t) => {
  const lib = await freshLibrary();
  const random = seeded(12);
  fakeClock(t, 1000);
  // Each request gets a value of its own, so the IDs cannot hold more of a value than that request gave.
  let value = 0;
  const unused = new Array(256).fill(0);
  replace(t, crypto, 'getRandomValues', (bytes) => {
    assert.ok(bytes.length <= 65_536);
    value = (value + 1) % 256;
    unused[value] += bytes.fill(value).length;
  });
  for (let round = 0; round < sized(100, 10_000); round++) {
    for (const id of freshIds(lib, random))
      for (const byte of lib.toBytes(id).subarray(6)) assert.ok(--unused[byte] >= 0);
  }
});

test('fresh IDs share no run of random bytes', async (t) => {
  const lib = await freshLibrary();
  const random = seeded(13);
  fakeClock(t, 1000);
  const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
  replace(t, crypto, 'getRandomValues', (bytes) => bytes.set(stream.update(Buffer.alloc(bytes.length))));
  const ids = Array.from({ length: 20 }, () => freshIds(lib, random)).flat();
  const runs = ids.flatMap((id) => [6, 7, 8, 9, 10].map((at) => Buffer.from(lib.toBytes(id)).readUIntBE(at, 6)));
  assert.equal(new Set(runs).size, runs.length);
});

test('all bits of a typed ID are uniform, but for its version, its variant and the room to count', async () => {
  const lib = await freshLibrary();
  const { create } = lib.idType('a');
  const count = 20_000;
  const values = Array.from({ length: count }, () => toValue(create(1).slice(2)));
  const shares = Array.from(
    { length: 80 },
    (_, bit) => values.filter((value) => (value >> BigInt(bit)) & 1n).length / count,
  );
  const uneven = shares.flatMap((share, bit) => (Math.abs(share - 0.5) > 0.05 ? [bit] : []));
  assert.deepEqual(uneven, [61, 62, 63, 75, 76, 77, 78, 79]);
});

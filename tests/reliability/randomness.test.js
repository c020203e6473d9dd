import assert from 'node:assert/strict';
import { createCipheriv } from 'node:crypto';
import { test } from 'node:test';
import { fakeClock, freshLibrary, replace, seeded } from '../support/index.js';
import { sized } from './size.js';

/** Calls that take fresh bits for every ID, in sizes around those of blocks, the pool and 65,536 bytes. */
function freshIds(lib, random, time) {
  const count = random.pick([1, 7, 8, 9, 31, 32, 33, 1023, 1025, 2047, 2049, 6553, 6554]);
  return random() < 0.5 ? lib.generate(count, false, false, time) : Array.from({ length: count }, () => lib.ulid(time));
}

test('each of the 80 bits is uniform', async (t) => {
  const [lib, random] = [await freshLibrary(), seeded(10)];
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

test('no random byte is used twice, or in another millisecond', async (t) => {
  const [lib, random] = [await freshLibrary(), seeded(11)];
  const clock = fakeClock(t, 1000);
  // The source writes serial numbers of five bytes, so each half of an ID says where it came from.
  let [serial, firstOfMillisecond, used] = [0, 0, new Set()];
  replace(t, crypto, 'getRandomValues', (bytes) => {
    assert.ok(bytes.length <= 65_536);
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < bytes.length; at += 5) buffer.writeUIntLE(serial++, at, 5);
  });
  for (let round = 0; round < sized(150, 15_000); round++) {
    if (random() < 0.3) {
      clock.now += random.pick([1, 2, 50, -7]);
      [firstOfMillisecond, used] = [serial, new Set()];
    }
    for (const id of freshIds(lib, random, random.pick([undefined, 5]))) {
      const bytes = Buffer.from(lib.toBytes(id));
      for (const half of [bytes.readUIntBE(6, 5), bytes.readUIntBE(11, 5)]) {
        assert.ok(half >= firstOfMillisecond && half < serial, 'from this millisecond');
        assert.ok(!used.has(half), 'used once');
        used.add(half);
      }
    }
  }
});

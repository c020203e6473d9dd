import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fakeClock, freshLibrary, refused, replace, seeded, toText, toValue } from '../support/index.js';
import { sized } from './size.js';

const RANDOM_MAX = 2n ** 80n - 1n;

/** The Order table in big integers: the batch that follows `last`, or nothing if it does not fit. */
function model(last, time, count, draw) {
  const first = last !== undefined && BigInt(time) <= last >> 80n ? last + 1n : (BigInt(time) << 80n) | draw;
  const ids = Array.from({ length: count }, (_, index) => first + BigInt(index));
  const millisecond = last !== undefined && BigInt(time) <= last >> 80n ? last >> 80n : BigInt(time);
  return ids.every((id) => id >> 80n === millisecond) ? ids : undefined;
}

test('any mix of calls, under any clock, agrees with the model', async (t) => {
  const lib = await freshLibrary();
  const random = seeded(9);
  const clock = fakeClock(t, 1e6);
  // All draws of one wall-clock millisecond are equal, so the model knows them, and sees one that
  // comes from another millisecond. They lie just below a carry, or the end.
  const drawAt = (now) => 2n ** [80n, 64n, 40n, 20n, 79n][now % 5] - 1n - BigInt(now % 97);
  replace(t, crypto, 'getRandomValues', (bytes) => {
    const draw = drawAt(clock.now);
    for (let at = 0; at < bytes.length; at++) bytes[at] = Number((draw >> BigInt(8 * (at % 10))) & 255n);
  });
  const live = {};
  const factories = [false, true, false].map((lowercase) => ({ lowercase, next: lib.monotonicFactory({ lowercase }) }));
  let exhaustions = 0;

  function expectOrdered(state, time, count, lowercase, call) {
    const ids = model(state.last, time ?? clock.now, count, drawAt(clock.now));
    if (!ids) {
      exhaustions++;
      return refused(call, 'B32_ENC_INVALID');
    }
    assert.deepEqual(
      call(),
      ids.map((id) => (lowercase ? toText(id).toLowerCase() : toText(id))),
    );
    state.last = ids.at(-1) ?? state.last;
  }

  function expectFresh(time, ids) {
    for (const id of ids)
      assert.equal(toValue(id), (BigInt(time ?? clock.now) << 80n) | (drawAt(clock.now) & RANDOM_MAX));
  }

  for (let step = 0; step < sized(4000, 400_000); step++) {
    clock.now += random.pick([0, 0, 0, 0, 1, 1, 7, -1, -3, 1000]);
    const time = random() < 0.3 ? clock.now + random.below(5) - 3 : undefined;
    const [count, lowercase, factory] = [random.below(50), random() < 0.5, random.pick(factories)];
    const state = time === undefined ? live : {};
    const repeat = (call) => Array.from({ length: count }, call);
    random.pick([
      () => expectOrdered(state, time, count, lowercase, () => lib.generate(count, true, lowercase, time)),
      () =>
        expectOrdered(state, time, count, false, () => lib.generateText(count, true, false, time).split('\n', count)),
      () => repeat(() => expectOrdered(factory, time, 1, factory.lowercase, () => [factory.next(time)])),
      () => expectFresh(time, lib.generate(count, false, lowercase, time)),
      () =>
        expectFresh(
          time,
          repeat(() => lib.ulid(time)),
        ),
      () => refused(() => factory.next(2 ** 48), 'ENC_TIME_SIZE_EXCEED'),
      () => refused(() => lib.generate(count + 0.5), 'COUNT_INVALID'),
    ])();
  }
  assert.ok(exhaustions > 10);
});

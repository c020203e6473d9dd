import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fakeClock, freshLibrary, refused, replace, seeded, toValue } from '../support/index.js';
import { sized } from './size.js';

const RANDOM_MAX = 2n ** 80n - 1n;

/** Checks a monotonic batch against the Order table, given the last ID before it. Returns the new last one. */
function checkOrder(last, time, ids, largestStep) {
  const values = ids.map((id) => toValue(id.slice(-26)));
  if (values.length === 0) return last;
  if (last !== undefined && BigInt(time) <= last >> 80n) assert.ok(last < values[0] && values[0] <= last + largestStep);
  else assert.equal(values[0] >> 80n, BigInt(time));
  assert.deepEqual(
    values,
    values.map((_, index) => values[0] + BigInt(index)),
  );
  assert.equal(values.at(-1) >> 80n, last > BigInt(time) << 80n ? last >> 80n : BigInt(time), 'no carry into the time');
  return values.at(-1);
}

test('any mix of calls, under any clock, keeps the rules of order', async (t) => {
  const lib = await freshLibrary();
  const random = seeded(9);
  const clock = fakeClock(t, 1e6);
  // In some milliseconds every bit is 1, so that IDs run out, and in others most are, so that sums carry far.
  const isFull = () => clock.now % 5 === 0;
  replace(t, crypto, 'getRandomValues', (bytes) => {
    for (let at = 0; at < bytes.length; at++)
      bytes[at] = isFull() || (at % 5 && random() < 0.8) ? 255 : random.below(200);
  });
  const live = {};
  const factories = [false, true].map((lowercase) => ({ next: lib.monotonicFactory({ lowercase }) }));
  const types = [lib.idType('a', { step: 'one' }), lib.idType('b', { format: 'typeid', step: 'one' })].map((type) => ({
    type,
  }));
  let exhaustions = 0;

  function expectOrdered(state, time, count, call) {
    const follows = state.last !== undefined && BigInt(time ?? clock.now) <= state.last >> 80n;
    const isExhausted = follows ? (state.last & RANDOM_MAX) + BigInt(count) > RANDOM_MAX : isFull() && count > 1;
    if (isExhausted) {
      exhaustions++;
      return refused(call, 'B32_ENC_INVALID');
    }
    const ids = call();
    assert.equal(ids.length, count);
    // A TypeID's step is larger where it carries past the variant and the version.
    const largestStep = time === undefined && state.usedAt !== clock.now ? 2n ** 65n : 1n;
    state.last = checkOrder(state.last, time ?? clock.now, ids, largestStep);
    if (count > 0) state.usedAt = clock.now;
  }

  function expectDated(time, ids) {
    for (const id of ids) assert.equal(lib.decodeTime(id.slice(-26)), time ?? clock.now);
  }

  for (let step = 0; step < sized(4000, 400_000); step++) {
    clock.now += random.pick([0, 0, 0, 0, 1, 1, 7, -1, -3, 1001]);
    const time = random() < 0.3 ? clock.now + random.below(5) - 3 : undefined;
    const count = random.below(50);
    const lowercase = random() < 0.5;
    const factory = random.pick(factories);
    const typed = random.pick(types);
    const state = time === undefined ? live : {};
    const repeat = (call) => Array.from({ length: count }, call);
    random.pick([
      () => expectOrdered(state, time, count, () => lib.generate(count, true, lowercase, time)),
      () => expectOrdered(state, time, count, () => lib.generateText(count, true, false, time).split('\n', count)),
      () => repeat(() => expectOrdered(factory, time, 1, () => [factory.next(time)])),
      () => repeat(() => expectOrdered(typed, undefined, 1, () => [typed.type.create()])),
      () =>
        expectDated(
          clock.now - 9,
          repeat(() => typed.type.create(clock.now - 9)),
        ),
      () => expectDated(time, lib.generate(count, false, lowercase, time)),
      () =>
        expectDated(
          time,
          repeat(() => lib.ulid(time)),
        ),
      () => refused(() => factory.next(2 ** 48), 'ENC_TIME_SIZE_EXCEED'),
      () => refused(() => lib.generate(count + 0.5), 'COUNT_INVALID'),
    ])();
  }
  assert.ok(exhaustions > 10);
});

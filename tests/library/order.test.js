import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeTime, generate, generateText, monotonicFactory, ulid } from 'ulid-wasm';
import { A, A_TIME, fakeClock, freshLibrary, refused, replace, seeded, toText, toValue } from '../support/index.js';
import { SUCCESSORS } from '../support/values.js';

test('the next ID of a millisecond is the last plus 1, or an error', () => {
  for (const [after, expected] of SUCCESSORS) {
    const next = () => monotonicFactory({ after, prng: seeded(1) })(decodeTime(after));
    if (expected) assert.equal(next(), expected);
    else refused(next, 'B32_ENC_INVALID');
  }
});

test('the largest batch counts up in one millisecond', () => {
  const ids = generate(1_000_000);
  assert.equal(toValue(ids.at(-1)) - toValue(ids[0]), 999_999n);
  assert.ok(ids.every((id, index) => index === 0 || ids[index - 1] < id));
});

test('generateText ends each ID with a line feed', () => {
  assert.match(generateText(2, false, true), /^([0-9a-z]{26}\n){2}$/);
});

test('a count may be 0, and is 1 by default', () => {
  assert.deepEqual([generate(0), generateText(0), generate().length], [[], '', 1]);
});

test('wrong arguments of generate are refused', () => {
  for (const count of [-1, 1.5, 1_000_001, Number.NaN, '3', null]) refused(() => generate(count), 'COUNT_INVALID');
  refused(() => generate(1, 1), 'ARG_INVALID', /monotonic/);
  refused(() => generate(1, true, 'yes'), 'ARG_INVALID', /lowercase/);
  refused(() => generate(0, true, false, -1), 'ENC_TIME_NEG');
});

test('wrong options of a factory are refused', () => {
  const options = [{ step: 2 }, { lowerCase: true }, { prng: 1 }, { after: A, onOverflow: 'fresh' }, 'random'];
  for (const wrong of options) refused(() => monotonicFactory(wrong), 'ARG_INVALID');
  refused(() => monotonicFactory({ after: A.slice(1) }), 'ULID_INVALID');
});

test('a prng value outside 0 to 1 is refused', () => {
  for (const value of [Number.NaN, -0.1, 1.1, '0.5']) refused(() => ulid(1, () => value), 'ARG_INVALID');
});

test('an exhausted batch fails whole, and never carries into the time', async (t) => {
  const lib = await freshLibrary();
  const clock = fakeClock(t, 1000);
  replace(t, crypto, 'getRandomValues', (bytes) => bytes.fill(255));
  refused(() => lib.generate(2), 'B32_ENC_INVALID');
  assert.deepEqual(lib.generate(1), [lib.maxULID(1000)]);
  refused(() => lib.generate(1), 'B32_ENC_INVALID');
  clock.now++;
  assert.deepEqual(lib.generate(1), [lib.maxULID(1001)]);
});

test('a factory uses the very last IDs of a millisecond', (t) => {
  fakeClock(t, 0);
  const end = 2n ** 80n - 1n;
  const next = monotonicFactory({ after: toText(end - 70n) });
  for (let left = 69n; left >= 0n; left--) assert.equal(next(), toText(end - left));
  refused(next, 'B32_ENC_INVALID');
});

test('a random step keeps order and hides neighbours', () => {
  for (const prng of [undefined, seeded(2)]) {
    const next = monotonicFactory({ step: 'random', prng });
    const values = Array.from({ length: 200 }, () => toValue(next(5)));
    const steps = values.slice(1).map((value, index) => value - values[index]);
    assert.ok(steps.every((step) => step > 1n && step <= 2n ** 48n));
    assert.ok(steps.some((step) => step > 2n ** 47n));
  }
});

test("onOverflow: 'fresh' stays in the millisecond", () => {
  for (const step of ['one', 'random']) {
    let calls = 0;
    const next = monotonicFactory({ step, onOverflow: 'fresh', prng: () => (calls++ < 16 ? 0.99 : 0.5) });
    assert.deepEqual([next(1), next(1)], ['0000000001ZZZZZZZZZZZZZZZZ', '0000000001GGGGGGGGGGGGGGGG']);
  }
});

test('a prng that throws or calls back corrupts nothing', () => {
  let interfere;
  const next = monotonicFactory(() => {
    const action = interfere;
    interfere = undefined;
    action?.();
    return 0.5;
  });
  const ids = [next(1)];
  interfere = () => assert.fail('from the prng');
  assert.throws(() => next(2), /from the prng/);
  ids.push(next(1));
  interfere = () => ids.push(next(9)) && generate(5000) && ulid();
  ids.push(next(3));
  const expected = ['01GGGGGGGGGGGGGGGG', '01GGGGGGGGGGGGGGGH', '09GGGGGGGGGGGGGGGG', '09GGGGGGGGGGGGGGGH'];
  assert.deepEqual(
    ids,
    expected.map((id) => id.padStart(26, '0')),
  );
});

test('two factories that count on from one ID make different IDs', () => {
  const after = ulid(Date.now() + 3_600_000);
  const [one, other] = [0, 1].map(() => Array.from({ length: 1000 }, monotonicFactory({ after })));
  assert.equal(new Set([...one, ...other]).size, 2000);
  assert.ok(after < one[0] && after < other[0]);
});

test('a clock that is behind gets one random step in each of its milliseconds', async (t) => {
  const lib = await freshLibrary();
  const clock = fakeClock(t, 0);
  for (const next of [lib.monotonicFactory(), () => lib.generate()[0]]) {
    const values = [9000, 9000, 5, 5, 6, 6].map((now) => {
      clock.now = now;
      return toValue(next());
    });
    const isStepOfOne = values.slice(1).map((value, index) => value - values[index] === 1n);
    assert.deepEqual(isStepOfOne, [true, false, true, false, true]);
  }
});

test('a factory with a prng steps by one from any ID', () => {
  const after = ulid(Date.now() + 3_600_000);
  assert.equal(toValue(monotonicFactory({ after, prng: seeded(3) })()), toValue(after) + 1n);
});

test('the first step from after is random when a time is given too', () => {
  const after = ulid(Date.now() + 1000);
  const firsts = [0, 1].map(() => monotonicFactory({ after })(Date.now()));
  assert.notEqual(firsts[0], firsts[1]);
  assert.ok(firsts.every((id) => id > after));
});

test('a random step stays within 2^48 when the clock moves on in the middle of a block', (t) => {
  const clock = fakeClock(t, 1000);
  const next = monotonicFactory({ step: 'random' });
  const values = Array.from({ length: 400 }, (_, index) => {
    if (index % 20 === 0) clock.now++;
    return toValue(next(5));
  });
  assert.ok(values.slice(1).every((value, index) => value - values[index] <= 2n ** 48n));
});

for (const [name, timerOf] of Object.entries({
  generate: (lib) => () => lib.decodeTime(lib.generate()[0]),
  uuid7: (lib) => () => lib.decodeTime(lib.uuidToULID(lib.uuid7())),
  'an ID type'(lib) {
    const Order = lib.idType('order');
    return () => Order.time(Order.create());
  },
})) {
  test(`${name} counts on while the clock is up to 10 seconds behind, and then follows the clock`, async (t) => {
    const timeOfNext = timerOf(await freshLibrary());
    const clock = fakeClock(t, 0);
    const times = [0, -10_000, -10_001].map((offset) => {
      clock.now = A_TIME + offset;
      return timeOfNext() - A_TIME;
    });
    assert.deepEqual(times, [0, 0, -10_001]);
  });
}

test('a factory keeps its order however far the clock goes back', (t) => {
  const clock = fakeClock(t, Date.UTC(2030));
  const next = monotonicFactory();
  const first = next();
  clock.now = A_TIME;
  assert.ok(next() > first);
});

test('generate and generateText take their options as an object', () => {
  const options = { lowercase: true, monotonic: false, time: 150_000 };
  const ids = [...generate(5, options), ...generateText(5, options).trimEnd().split('\n')];
  assert.ok(ids.every((id) => /^0000004jfg[0-9a-z]{16}$/.test(id)));
  assert.equal(new Set(ids.map((id) => id.slice(10, 20))).size, 10);
});

test('an unknown option of generate is refused, and so are both forms at once', () => {
  refused(() => generate(1, { lowerCase: true }), 'ARG_INVALID', /lowerCase/);
  refused(() => generate(1, {}, true), 'ARG_INVALID');
});

test('small and large batches of either case continue one another without a gap', async (t) => {
  const lib = await freshLibrary();
  fakeClock(t, 1000);
  const random = seeded(41);
  const batches = Array.from({ length: 300 }, () =>
    lib.generate(random.pick([0, 1, 1, 2, 31, 32, 70]), true, random() < 0.3),
  );
  const values = batches.flat().map(toValue);
  assert.ok(values.every((value, index) => value === values[0] + BigInt(index)));
});

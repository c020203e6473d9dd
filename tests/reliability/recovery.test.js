import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as lib from 'ulid-wasm/tools';
import { A, A_TIME, fakeClock, freshLibrary, inNode, refused, replace } from '../support/index.js';

const isAscending = (ids) => ids.every((id, index) => index === 0 || ids[index - 1] < id);

/** Calls `action` at every depth near the end of the stack, so that an overflow strikes each of its frames. */
function overflowing(action) {
  let successes = 0;
  function descend() {
    try {
      descend();
    } catch {
      // The deepest calls are the ones to make.
    }
    if (successes < 20) {
      action();
      successes++;
    }
  }
  descend();
}

for (const [name, next] of Object.entries({
  generate: () => lib.generate()[0],
  'a factory': lib.monotonicFactory({ step: 'random' }),
  'generateAs uuid7': () => lib.generateAs('uuid7')[0],
})) {
  test(`${name} keeps its order through stack overflows`, (t) => {
    fakeClock(t, A_TIME);
    const ids = [next()];
    for (let round = 0; round < 5; round++) {
      overflowing(() => {
        ids[ids.length] = next();
      });
    }
    assert.ok(isAscending([...ids, next()]));
  });
}

test('every call works after stack overflows', () => {
  const calls = [() => lib.decode(A).time, () => lib.decodeTime(A), () => lib.inspect(A).time];
  calls.push(
    () => lib.decodeTime(lib.ulid(A_TIME)),
    () => lib.scan(A)[0].time,
    () => lib.audit([A]).first,
  );
  for (const call of calls) {
    overflowing(call);
    assert.equal(call(), A_TIME);
  }
});

test('a long audit keeps its count through stack overflows', () => {
  const auditor = lib.createAuditor();
  let count = 0;
  for (let round = 0; round < 3; round++) {
    auditor.push(lib.generate(8192 - (count % 8192)));
    count += 8192 - (count % 8192);
    overflowing(() => {
      auditor.push(A);
      count++;
    });
  }
  assert.equal(auditor.end().count, count);
});

test('a clock that throws, however often, fails only those calls', (t) => {
  const before = lib.generate()[0];
  const clock = t.mock.method(Date, 'now', () => assert.fail('no clock'));
  for (let call = 0; call < 1000; call++) refused(call % 2 ? lib.generate : lib.ulid, 'UNEXPECTED', /no clock/);
  clock.mock.restore();
  assert.equal(lib.decode(A).time, A_TIME);
  assert.ok(before < lib.generate()[0]);
});

test('a random source that takes IDs itself causes no duplicate', async (t) => {
  const fresh = await freshLibrary();
  const clock = fakeClock(t, 1000);
  const fill = crypto.getRandomValues.bind(crypto);
  let interfere;
  replace(t, crypto, 'getRandomValues', (bytes) => {
    const action = interfere;
    interfere = undefined;
    fill(bytes);
    action?.();
  });
  for (const next of [fresh.monotonicFactory(), () => fresh.generate()[0], fresh.uuid7, fresh.ulid]) {
    const ids = [];
    for (const step of [1, 1, -1, -1, 5]) {
      clock.now += step;
      interfere = () => ids.push(next(), next());
      const own = [next(), next(), next()];
      ids.push(...own);
    }
    assert.equal(new Set(ids).size, 25);
  }
});

/** Only wasm has a limit on memory that a test can set. */
const WASM_ONLY = { skip: lib.engine() !== 'wasm' };

test('running out of memory is LIMIT_EXCEEDED, and the next call works', WASM_ONLY, () => {
  const program = `import { audit, generate } from 'ulid-wasm/tools';
    try { audit(generate(300000)); } catch (error) { console.log(error.code, audit(generate(9000)).count); }`;
  assert.equal(inNode(['--wasm-max-mem-pages=64'], program), 'LIMIT_EXCEEDED 9000');
});

test('an allocation that fails in the middle of a scan is LIMIT_EXCEEDED too', WASM_ONLY, () => {
  const program = `import { generateText, inspect, scan } from 'ulid-wasm/tools';
    try { scan(generateText(5000)); } catch (error) { console.log(error.code, inspect('${A}').time); }`;
  assert.equal(inNode(['--wasm-max-mem-pages=4'], program), `LIMIT_EXCEEDED ${A_TIME}`);
});

test('open scanners and auditors take no memory from the engine, and little of their own', () => {
  const program = `import { createAuditor, createScanner } from 'ulid-wasm/tools';
    const open = Array.from({ length: 40000 }, () => [createScanner(), createAuditor()]);
    for (const both of open) for (const one of both) one.push('${A}');
    console.log(open.filter(([scanner, auditor]) => scanner.end().length + auditor.end().count === 2).length);`;
  assert.equal(inNode(['--wasm-max-mem-pages=16', '--max-old-space-size=200'], program), '40000');
});

test('importing works where Error.prototype is frozen', () => {
  const program = `Object.freeze(Error.prototype);
    try { (await import('ulid-wasm')).decodeTime('x'); } catch (error) { console.log(error.name, error.code); }`;
  assert.equal(inNode([], program), 'ULIDError DEC_TIME_MALFORMED');
});

test('another Node runs the engine of this run', () => {
  assert.equal(inNode([], "console.log((await import('ulid-wasm')).engine())"), lib.engine());
});

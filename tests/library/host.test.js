import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from 'ulid-wasm';
import * as tools from 'ulid-wasm/tools';
import { A, A_TIME, fakeClock, freshLibrary, refused, replace } from '../support/index.js';

function hide(t, name) {
  const descriptor = Object.getOwnPropertyDescriptor(globalThis, name);
  delete globalThis[name];
  t.after(() => Object.defineProperty(globalThis, name, descriptor));
}

const generatingCalls = (lib) => [lib.ulid, lib.monotonicFactory(), lib.generate, () => lib.generateText(1, false)];

test('both entries use WebAssembly where there is any, and JavaScript where there is none', () => {
  assert.deepEqual([engine(), tools.engine()], Array(2).fill(globalThis.WebAssembly ? 'wasm' : 'js'));
});

test('the JavaScript engine needs no TextDecoder', async (t) => {
  hide(t, 'TextDecoder');
  const lib = await import('../../dist/index.no-wasm.js');
  assert.equal(lib.decode(lib.generate(2000, true, false, A_TIME)[1999]).time, A_TIME);
  refused(() => lib.decode(`8${A.slice(1)}`), 'ULID_INVALID', /0–7/);
});

test('the wasm-only file says why it cannot start', async (t) => {
  const blocked = class {
    constructor() {
      throw new Error('Blocked by policy');
    }
  };
  replace(t, globalThis, 'WebAssembly', { Module: blocked });
  const lib = await import('../../dist/index.wasm-only.js');
  for (const call of [...generatingCalls(lib), () => lib.decode(A), () => lib.isValid(A)]) {
    refused(call, 'WASM_UNAVAILABLE', /Blocked by policy/);
  }
});

test('without crypto, reading works and generating names the remedy', async (t) => {
  hide(t, 'crypto');
  replace(t, Math, 'random', () => assert.fail('Math.random'));
  const lib = await freshLibrary();
  assert.equal(lib.decode(A).ulid, A);
  for (const call of generatingCalls(lib)) refused(call, 'PRNG_DETECT', /getRandomValues.*polyfill/);
});

test('a random source that throws once fails one call', async (t) => {
  const clock = fakeClock(t, 1);
  const source = t.mock.method(crypto, 'getRandomValues');
  const calls = generatingCalls(await freshLibrary());
  assert.equal(source.mock.callCount(), 0, 'importing and creating a factory draw nothing');
  for (const call of calls) {
    clock.now++;
    source.mock.mockImplementationOnce(() => assert.fail('no entropy'));
    refused(call, 'PRNG_DETECT');
    assert.doesNotMatch(String(call()).slice(10), /0{8}/);
  }
});

test('what the random source throws is the cause, and is in the message', async (t) => {
  const thrown = new Error('Not outside a request');
  replace(t, crypto, 'getRandomValues', () => {
    throw thrown;
  });
  fakeClock(t, 1);
  for (const call of [...generatingCalls(await freshLibrary()), () => tools.generateAs('uuid4')]) {
    assert.equal(refused(call, 'PRNG_DETECT', /failed: Not outside a request/).cause, thrown);
  }
});

test('an explicit time works under a broken clock', async (t) => {
  const lib = await freshLibrary();
  const clock = fakeClock(t);
  for (clock.now of [-5, 1.5, Number.NaN, undefined]) {
    const ids = [lib.ulid(7), lib.monotonicFactory()(7), ...lib.generate(1, true, false, 7)];
    assert.deepEqual(ids.map(lib.decodeTime), [7, 7, 7]);
  }
});

// The exports of the page's module, as wasm-bindgen gives them, without the npm entry.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { decode } from 'ulid-wasm';
import * as bare from '../../build/tools/ulid_wasm.js';
import { A, toValue } from '../support/index.js';

bare.initSync({ module: readFileSync(new URL('../../build/tools/ulid_wasm_bg.wasm', import.meta.url)) });

test('the bare decode gives what the npm entry gives', () => assert.deepEqual(bare.decode(A), decode(A)));

test('the bare generate takes a count, an order and a case', () => {
  assert.deepEqual([bare.generate().length, bare.generate(0).length], [1, 0]);
  const ids = bare.generate(3000, true, true);
  assert.equal(toValue(ids[2999]), toValue(ids[0]) + 2999n);
  assert.equal(ids[0], ids[0].toLowerCase());
});

test('the bare exports throw errors with codes', () => {
  assert.throws(() => bare.generate(1.5), { code: 'COUNT_INVALID' });
  assert.throws(() => bare.decode(`O${A.slice(1)}`), { index: 0, suggestion: A, message: /^Character 1 / });
  assert.throws(() => bare.decode(42), { code: 'ULID_INVALID', reason: 'type' });
});

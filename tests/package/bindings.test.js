// The crate's default build for wasm, as wasm-bindgen gives it, without the npm entry.

import assert from 'node:assert/strict';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decode } from 'ulid-wasm';
import { ROOT } from '../../scripts/shell.js';
import { setUpBindgen, WASM_TARGET } from '../../scripts/toolchain.js';
import { A, scratch, succeed, toValue } from '../support/index.js';

// A folder of its own, where no build with other features can overwrite the module.
const target = join(ROOT, 'target/bindings');
const folder = scratch();
succeed(
  'cargo',
  [
    'rustc',
    '--package',
    'ulid-wasm',
    '--crate-type',
    'cdylib',
    '--quiet',
    '--locked',
    '--target',
    WASM_TARGET,
    '--target-dir',
    target,
  ],
  { cwd: ROOT },
);
succeed(await setUpBindgen(), [join(target, WASM_TARGET, 'debug/ulid_wasm.wasm'), folder]);
renameSync(join(folder, 'ulid_wasm.js'), join(folder, 'ulid_wasm.mjs'));
const bare = await import(join(folder, 'ulid_wasm.mjs'));
bare.initSync({ module: readFileSync(join(folder, 'ulid_wasm_bg.wasm')) });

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

test('nothing but generate and decode is exported', () => {
  assert.deepEqual(Object.keys(bare), ['decode', 'default', 'generate', 'initSync']);
});

test('the bare generate takes a Date', () =>
  assert.match(bare.generate(1, true, false, new Date(150000))[0], /^0000004JFG/));

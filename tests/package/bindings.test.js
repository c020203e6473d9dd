// The crate's default build for wasm, as wasm-bindgen gives it, beside the npm package on each engine.

import assert from 'node:assert/strict';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inspect } from 'node:util';
import * as onWasm from 'ulid-wasm';
import * as onJS from '../../dist/index.no-wasm.js';
import { ROOT } from '../../scripts/shell.js';
import { setUpBindgen, WASM_TARGET } from '../../scripts/toolchain.js';
import { A, fakeClock, scratch, succeed, toValue } from '../support/index.js';
import { DECODED, REFUSED } from '../support/values.js';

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

const CALLERS = { 'the package on wasm': onWasm, 'the package on JavaScript': onJS, bindings: bare };

/** What a call gives, or the fields of its error that a program can rely on. */
function outcomeOf(call) {
  try {
    return call();
  } catch ({ code, reason, index, suggestion }) {
    return { code, reason, index, suggestion };
  }
}

const refusal = (code, details) => ({ code, reason: undefined, index: undefined, suggestion: undefined, ...details });
const invalid = (details) => refusal('ULID_INVALID', details);
const [, A_DECODED] = DECODED.find(([, { ulid }]) => ulid === A);

const DECODE_CASES = [
  ...DECODED,
  ...REFUSED.map(([value, details]) => [value, invalid(details)]),
  [`\ufeff${A}\u00a0`, A_DECODED],
  [`${A}\u0085`, invalid({ reason: 'length' })],
  [`order_${A.toLowerCase()}`, invalid({ reason: 'length', suggestion: A })],
  [`Ärende#${A}`, invalid({ reason: 'length', suggestion: A })],
  [`order_O${A.slice(1)}`, invalid({ reason: 'length' })],
  [`-O${A.slice(1)}`, invalid({ reason: 'length', suggestion: A })],
  [`${'x'.repeat(200)}_${A}`, invalid({ reason: 'length' })],
  [`${A.slice(0, 25)}é`, invalid({ reason: 'character', index: 25 })],
  [`${A.slice(0, 24)}😀`, invalid({ reason: 'character', index: 24 })],
  [`${A.slice(0, 25)}\ud800`, invalid({ reason: 'character', index: 25 })],
  [A_DECODED.uuid, invalid({ reason: 'length' })],
  [Object(A), invalid({ reason: 'type' })],
  [undefined, invalid({ reason: 'type' })],
];

/** The arguments, and the count, the time characters and the order of the IDs, with the clock at 150,000. */
const GENERATE_CASES = [
  [[], [1, '0000004JFG', true]],
  [[0], [0, undefined, true]],
  [[3000], [3000, '0000004JFG', true]],
  [
    [2, { lowercase: true }],
    [2, '0000004jfg', true],
  ],
  [
    [2, true, true],
    [2, '0000004jfg', true],
  ],
  [
    [2, { monotonic: false, time: 31 }],
    [2, '000000000Z', false],
  ],
  [
    [2, undefined, undefined, new Date(31)],
    [2, '000000000Z', true],
  ],
  ...['2', null, 1.5, -1, 1_000_001, Number.NaN, true, [2], 2n].map((count) => [[count], refusal('COUNT_INVALID')]),
  [['2', 'yes'], refusal('COUNT_INVALID')],
  ...[
    [1],
    [null],
    ['true'],
    [true, 1],
    [{ lowerCase: true }],
    [{ lowercase: 'yes' }],
    [{}, true],
    [[]],
    [new Date()],
  ].map((options) => [[2, ...options], refusal('ARG_INVALID')]),
  [[1, new Map()], refusal('ARG_INVALID')],
  ...['5', null, 1.5, {}, new Date(Number.NaN)].map((time) => [[1, { time }], refusal('ENC_TIME_MALFORMED')]),
  [[0, { time: -1 }], refusal('ENC_TIME_NEG')],
  [[1, true, false, 2 ** 48], refusal('ENC_TIME_SIZE_EXCEED')],
];

const countsUp = (ids) => ids.every((id, index) => toValue(id) === toValue(ids[0]) + BigInt(index));
const shapeOf = (ids) => [ids.length, ids[0]?.slice(0, 10), countsUp(ids)];

for (const [name, { decode, generate }] of Object.entries(CALLERS)) {
  test(`decode of ${name} follows the table`, () => {
    for (const [value, expected] of DECODE_CASES) {
      assert.deepEqual(
        outcomeOf(() => decode(value)),
        expected,
        inspect(value),
      );
    }
  });

  test(`generate of ${name} follows the table`, (t) => {
    fakeClock(t, 150_000);
    for (const [args, expected] of GENERATE_CASES) {
      assert.deepEqual(
        outcomeOf(() => shapeOf(generate(...args))),
        expected,
        inspect(args),
      );
    }
  });

  test(`generate of ${name} takes one random step in each millisecond of a clock that is behind`, (t) => {
    const clock = fakeClock(t, 0);
    const values = [200_000, 200_000, 199_000, 199_000, 200_000].map((now) => {
      clock.now = now;
      return toValue(generate()[0]);
    });
    const isStepOfOne = values.slice(1).map((value, index) => value - values[index] === 1n);
    assert.deepEqual(isStepOfOne, [true, false, true, false]);
  });
}

test('nothing but generate and decode is exported', () => {
  assert.deepEqual(Object.keys(bare), ['decode', 'default', 'generate', 'initSync']);
});

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ULIDError, ULIDErrorCode } from 'ulid-wasm';
import { ROOT } from '../../scripts/shell.js';

export const A = '01ARZ3NDEKTSV4RRFFQ69G5FAV';
export const A_TIME = 1469922850259;
export const A_ISO = '2016-07-30T23:54:10.259Z';
export const OVERFLOW = 'The first character of a valid ULID is 0–7 (48-bit timestamp).';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

// A second codec, by big integers, to hold ours against.
export const toValue = (id) => [...id.toUpperCase()].reduce((sum, c) => sum * 32n + BigInt(ALPHABET.indexOf(c)), 0n);
export const toText = (value) =>
  value
    .toString(32)
    .padStart(26, '0')
    .replace(/./g, (c) => ALPHABET[Number.parseInt(c, 32)]);

/** A repeatable `Math.random`, with helpers. */
export function seeded(seed) {
  let state = BigInt(seed);
  const random = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
  random.below = (limit) => Math.floor(random() * limit);
  random.pick = (list) => list[random.below(list.length)];
  random.id = () => random.below(8) + Array.from({ length: 25 }, () => random.pick(ALPHABET)).join('');
  return random;
}

/** Asserts that `action` throws a ULIDError of that code, and returns it. */
export function refused(action, code, message = /./) {
  try {
    action();
  } catch (error) {
    assert.ok(error instanceof ULIDError, error.stack);
    assert.ok(Object.values(ULIDErrorCode).includes(error.code));
    assert.equal(error.code, code, `${action}: ${error.message}`);
    assert.match(error.message, message);
    return error;
  }
  assert.fail(`Not refused: ${action}`);
}

export const pick = (object, like) => Object.fromEntries(Object.keys(like).map((key) => [key, object[key]]));

/** Replaces a method until the test ends. Unlike a mock, it keeps no record of the calls. */
export function replace(t, object, name, method) {
  const original = object[name];
  object[name] = method;
  t.after(() => {
    object[name] = original;
  });
}

export function fakeClock(t, now) {
  const clock = { now };
  replace(t, Date, 'now', () => clock.now);
  return clock;
}

let copies = 0;
/** A copy of the library whose live sequence and random pool are new. */
export const freshLibrary = () => import(`../../dist/index.node.js?${copies++}`);

/** An empty folder that goes when the process does. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'ulid-wasm-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A port of 127.0.0.1 on which nothing listens. */
export async function freePort() {
  const finder = createServer();
  await once(finder.listen(0, '127.0.0.1'), 'listening');
  const { port } = finder.address();
  await once(finder.close(), 'close');
  return port;
}

/** The output of a program that must succeed. */
export function succeed(program, args, options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/** The flags that choose the engine of this run, for another Node to use too. */
const ENGINE_FLAGS = process.execArgv.filter((flag) => flag.startsWith('--import='));

/** What a module prints in a Node of its own. */
export function inNode(flags, program) {
  const args = [...ENGINE_FLAGS, ...flags, '--input-type=module', '-e', program];
  return succeed(process.execPath, args, { cwd: ROOT }).trim();
}

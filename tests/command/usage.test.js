// Help, and arguments that are wrong.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { A } from '../support/index.js';
import { B, cwd, shell, ulid } from './support.js';

test('each command has its own help, with an example', () => {
  for (const name of [
    'inspect',
    'grep',
    'annotate',
    'histogram',
    'scan',
    'audit',
    'convert',
    'backfill',
    'range',
    'sql',
  ]) {
    assert.match(ulid(`${name} --help`).stdout, new RegExp(`^Usage:\n  ulid ${name}.*^Example:\n.*ulid ${name}`, 'ms'));
  }
});

test('--version prints the version', () => assert.match(ulid('--version').stdout, /^\d+\.\d+\.\d+\n$/));

test('wrong usage exits 2 and prints no result', () => {
  for (const line of [
    ...['--count 1.5', '--count', '--nope', 'insepct x', '--time 2026-02-30', '--from 1', '--from 2 --to 1'],
    ...['--kind uuid9', '--kind uuid4 --time 1', 'range 1', 'range 2 1', 'range 1 2 --storage oracle'],
    ...[
      'range -1h now',
      'scan -v a.log',
      'scan --kind nope',
      'grep --kind snowflake',
      'histogram --by 0m',
      'histogram --by 1M',
      `grep ${A} a.log`,
      'convert',
      'sql oracle',
    ],
  ]) {
    const { status, stdout, stderr } = ulid(line);
    assert.deepEqual([status, stdout], [2, ''], line);
    assert.match(stderr, /^ulid: .*--help/s);
  }
});

test("generate and decode work as the library's names suggest", () => {
  assert.match(ulid('generate --prefix user 2').stdout, /^(user_[0-9A-Z]{26}\n){2}$/);
  assert.equal(ulid(`decode ${A}`).stdout, ulid(A).stdout);
});

test('a count or "new" in place of a command is answered with the right one', () => {
  assert.match(ulid('5').stderr, /ulid --count 5/);
  assert.match(ulid('new').stderr, /ulid generate/);
});

test('it gives the same results on the JavaScript engine', () => {
  const withoutWasm = `NODE_OPTIONS=--import=${JSON.stringify(join(ROOT, 'tests/support/without-wasm.js'))}`;
  writeFileSync(join(cwd, 'ids.csv'), `id,at\n${A},2020-01-02\n${B},2021-01-02\n`);
  const script = `ulid ${A} && gzip < ids.csv | ulid scan && ulid audit ids.csv && ulid convert --to uuid --column id ids.csv`;
  const [wasm, js] = ['', `export ${withoutWasm};`].map((start) => shell(start + script));
  assert.match(js.stdout, /created.*\t2016.*2 IDs.*01563e3a-/s);
  assert.deepEqual([js.status, js.stdout], [0, wasm.stdout]);
});

test('a flag that takes one value is refused the second time', () => {
  for (const line of ['scan --from 1 --from 2', 'annotate --column a --column b', '--count 1 --count 2']) {
    assert.equal(ulid(line, '').status, 2, line);
  }
});

test('a flag may stand before the command', () => {
  assert.deepEqual(ulid('--from 2020-01-01 grep', `${A}\n${B}\n`).lines, [B]);
});

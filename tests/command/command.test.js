import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decodeTime, functionsSQL, inspect, rangeSQL } from 'ulid-wasm/tools';
import { ROOT } from '../../scripts/shell.js';
import { A, A_ISO, A_TIME } from '../support/index.js';
import { B, cwd, shell, ulid } from './support.js';

test('IDs are in order past 1,000,000, with the clock and with a time', () => {
  for (const time of ['', '--time 2026-10-12']) {
    const { lines } = ulid(`--count=1000100 ${time}`);
    assert.equal(lines.length, 1_000_100);
    assert.ok(lines.every((id, index) => index === 0 || lines[index - 1] < id));
  }
});

test('by default it prints one ULID', () => assert.match(ulid('').stdout, /^[0-9A-Z]{26}\n$/));

test('--time and --lowercase shape the IDs', () => {
  assert.match(ulid('-n 2 --lowercase --time 150000').stdout, /^(0000004jfg[0-9a-z]{16}\n){2}$/);
});

test('a time before 2000 is pointed out', () => assert.match(ulid('--time 150000').stderr, /1970.*before 2000/));

test('--no-monotonic gives each ID fresh bits', () => {
  for (const time of ['', '--time 2026-10-12']) {
    const { lines } = ulid(`-n 100 --no-monotonic ${time}`);
    assert.equal(new Set(lines.map((id) => id.slice(10, 20))).size, 100);
  }
});

test('--from and --to spread the IDs', () => {
  assert.deepEqual(ulid('--count 4 --from 1000 --to 5000').lines.map(decodeTime), [1000, 2000, 3000, 4000]);
});

test('--kind makes another kind, at a --time too', () => {
  const { kind, iso } = inspect(ulid('--kind ObjectId --time 2020-02-02').stdout);
  assert.deepEqual([kind, iso], ['objectid', '2020-02-02T00:00:00.000Z']);
});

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

test('an ID in place of a command is inspected', () => {
  for (const id of [`ORD-${A}`, '-NjEtLV-aB3_x-9QzLm0']) assert.match(ulid(id).stdout, /created +20\d\d-/);
  assert.equal(ulid('--json --as discord 175928847299117063').json()[0].time, 1462015105796);
});

test('sql prints the functions', () => assert.equal(ulid('sql MySQL').stdout, functionsSQL({ dialect: 'mysql' })));

test('range takes a column, a table and lower case', () => {
  const { stdout } = ulid('range 2026-10-12 2026-10-13 --column ref --table o --lowercase');
  assert.equal(stdout, `"o"."ref" >= '01m4pphe000000000000000000' AND "o"."ref" < '01m4s8y5000000000000000000'\n`);
});

test('a short write is a failure', () => {
  for (const command of ['ulid -n 100', 'ulid -n 100 | ulid scan']) {
    const { status, stderr } = shell(`ulimit -f 1; ${command} > short.txt`);
    assert.equal(status, 1);
    assert.match(stderr, /Cannot write the output/);
  }
});

test('messages wait for a slow reader', () => {
  // Were they queued, the command would finish and leave its mark before the reader wakes.
  const script = '(ulid scan $(seq -f missing%g 5000) 2>&1; touch mark) | (sleep 2; ls mark; wc -l)';
  assert.equal(shell(script).stdout.trim(), '5000');
});

test('a folder as standard input is named as one', () =>
  assert.match(shell('ulid scan < .').stderr, /stdin: .*directory/));

test('a very long line is told its true length', () => {
  assert.match(ulid('inspect', 'x'.repeat(3e6)).stderr, /line 1: .*3,000,000 characters/);
});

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

test('a closed pipe ends it quietly', () => {
  const { status, stdout, stderr } = shell('ulid --count 100000000000 | head -1');
  assert.deepEqual([status, stdout.length, stderr], [0, 27, '']);
});

test('a bad line or file is reported with its place, and the rest is handled', () => {
  const list = `${A}\nO${A.slice(1)}\n${B.slice(0, 25)}\n${B}`;
  const inspected = ulid('inspect --json', list);
  assert.deepEqual([inspected.status, inspected.json().map(({ ulid }) => ulid)], [1, [A, B]]);
  assert.match(inspected.stderr, new RegExp(`line 2: .*Did you mean ${A}.*\n.*line 3: .*not 25`));
  const audited = ulid('audit --json', list);
  assert.deepEqual([audited.status, audited.json()[0].count], [1, 2]);
  assert.match(audited.stderr, /line 2: .*\n.*line 3: /);

  writeFileSync(join(cwd, 'a.log'), `x\nid=${A}`);
  writeFileSync(join(cwd, 'b.zip'), 'PK\x03\x04');
  const scanned = ulid('scan missing.log b.zip . a.log');
  assert.deepEqual([scanned.status, scanned.stdout], [1, `${A}\t${A_ISO}\ta.log:2\n`]);
  assert.match(scanned.stderr, /missing.log: no such file.*\n.*b.zip: .*ZIP.*\n.*directory/);
  assert.match(
    ulid('audit a.log -', A).stdout,
    /1 repeat: 1 distinct ID among 2.\n.*request ID.*\n {2}a.log:2 \w+, then stdin:1/,
  );
});

test('a file as people save it gives the clean result', () => {
  const saved = `"Order ID",\r\n"${A}"\r\n\r\n${B.toLowerCase()},\r\n`;
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const encodings = [`\ufeff${saved}`, utf16(`\ufeff${saved}`), utf16(saved), utf16(saved).swap16()];
  for (const input of [...encodings, saved.replaceAll('\r\n', '\r')]) {
    for (const command of ['inspect', 'scan']) {
      const { status, json } = ulid(`${command} --json`, input);
      assert.deepEqual([status, json().map(({ time }) => time)], [0, [A_TIME, 1700000000000]]);
    }
    assert.equal(ulid('audit --json', input).json()[0].count, 2);
  }
});

test('inspect and range print for people and for programs', () => {
  assert.match(ulid(`inspect ${A}`).stdout, new RegExp(`created +${A_ISO}`));
  const sql = rangeSQL({ from: 1791763200000, to: 1791849600000, storage: 'mysql-binary' });
  assert.deepEqual(ulid('range 2026-10-12 2026-10-13 --storage mysql-binary').lines, [sql]);
  assert.equal(ulid('range 2026-10-12 2026-10-13 --json').json()[0].to.ulid, '01M4S8Y5000000000000000000');
});

test('audit reports each kind of broken ID in a list, and no other lone word', () => {
  const broken = [
    A.replace('A', 'А'),
    A.replace('T', '-T'),
    `Z${A.slice(1)}`,
    A.slice(0, 20),
    `user_${A.slice(0, 25)}U`,
  ];
  const innocent = ['202610120930001234567890', '507f1f77bcf86cd799439011', '2026-10-12-nightly-build-7'];
  const { stderr } = ulid('audit', [...broken, ...innocent, A].join('\n'));
  assert.deepEqual(stderr.match(/(?<=line )\d+/g), ['1', '2', '3', '4', '5']);
});

test('IDs in an encoding that the start of the file hides are never missed silently', () => {
  const [narrow, wide] = ['utf8', 'utf16le'].map((encoding) => Buffer.from(`id ${A}\r\n`.repeat(20), encoding));
  const utf32 = Buffer.from([...narrow].flatMap((byte) => [byte, 0, 0, 0]));
  for (const parts of [[narrow, wide], [wide, narrow], [Buffer.alloc(4096), wide], [utf32]]) {
    const { status, stderr } = ulid('scan', Buffer.concat(parts));
    assert.equal(status, 1);
    assert.match(stderr, /UTF-16 or UTF-32/);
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

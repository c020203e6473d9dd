import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { decodeTime, rangeSQL } from 'ulid-wasm/tools';
import { ROOT } from '../../scripts/shell.js';
import { A, A_ISO, A_TIME, scratch } from '../support/index.js';

const CLI = join(ROOT, 'dist/cli.js');
const B = '01HF7YAT00ABCDEFGHJKMNPQRS';
const cwd = scratch();

function ulid(line, input) {
  const args = line.split(' ').filter(Boolean);
  const result = spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 26 });
  const lines = result.stdout.split('\n').slice(0, -1);
  return { ...result, lines, json: () => lines.map((row) => JSON.parse(row)) };
}

test('IDs are in order past 1,000,000, with the clock and with a time', () => {
  for (const time of ['', '--time 2026-10-12']) {
    const { lines } = ulid(`--count=1000100 ${time}`);
    assert.equal(lines.length, 1_000_100);
    assert.ok(lines.every((id, index) => index === 0 || lines[index - 1] < id));
  }
});

test('options shape the IDs', () => {
  assert.match(ulid('').stdout, /^[0-9A-Z]{26}\n$/);
  assert.match(ulid('-n 2 --lowercase --no-monotonic --time 150000').stdout, /^(0000004jfg[0-9a-z]{16}\n){2}$/);
  assert.deepEqual(ulid('--count 4 --from 1000 --to 5000').lines.map(decodeTime), [1000, 2000, 3000, 4000]);
  assert.match(ulid('--kind ObjectId').stdout, /^[0-9a-f]{24}\n$/);
  assert.match(ulid('scan --help').stdout, /^Usage:/m);
  assert.match(ulid('--version').stdout, /^\d+\.\d+\.\d+\n$/);
});

test('wrong usage exits 2 and prints no result', () => {
  for (const line of [
    ...['--count 1.5', '--count', '--nope', 'insepct x', '--time 2026-02-30', '--from 1', '--from 2 --to 1'],
    ...['--kind uuid9', '--kind uuid4 --time 1', 'range 1', 'range 2 1', 'range 1 2 --storage oracle'],
  ]) {
    const { status, stdout, stderr } = ulid(line);
    assert.deepEqual([status, stdout], [2, ''], line);
    assert.match(stderr, /^ulid: .*--help/s);
  }
});

test('a closed pipe ends it quietly', () => {
  const script = 'set -o pipefail; "$0" "$1" --count 100000000000 | head -1';
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, process.execPath, CLI], { encoding: 'utf8' });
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
  writeFileSync(join(cwd, 'b.gz'), gzipSync(A));
  const scanned = ulid('scan missing.log b.gz . a.log');
  assert.deepEqual([scanned.status, scanned.stdout], [1, `${A}\t${A_ISO}\ta.log:2\n`]);
  assert.match(scanned.stderr, /missing.log: no such file.*\n.*b.gz: .*gzip.*\n.*directory/);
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

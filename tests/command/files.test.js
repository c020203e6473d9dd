// Files and folders that are packed, damaged or not text.

import assert from 'node:assert/strict';
import { linkSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { generateText } from 'ulid-wasm/tools';
import { A, A_TIME } from '../support/index.js';
import { B, cwd, idsOf, LOG, shell, ulid, V7, write } from './support.js';

const [FIRST, SECOND] = [A, B].map((id) => gzipSync(`${id}\n`));

test('a folder as standard input is named as one', () =>
  assert.match(shell('ulid scan < .').stderr, /stdin: .*directory/));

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

test('IDs in an encoding that the start of the file hides are never missed silently', () => {
  const [narrow, wide] = ['utf8', 'utf16le'].map((encoding) => Buffer.from(`id ${A}\r\n`.repeat(20), encoding));
  const utf32 = Buffer.from([...narrow].flatMap((byte) => [byte, 0, 0, 0]));
  for (const parts of [[narrow, wide], [wide, narrow], [Buffer.alloc(4096), wide], [utf32]]) {
    const { status, stderr } = ulid('scan', Buffer.concat(parts));
    assert.equal(status, 1);
    assert.match(stderr, /UTF-16 or UTF-32/);
  }
});

test('every gzip member is read, with zeros between and after them', () => {
  const result = ulid('scan', Buffer.concat([FIRST, Buffer.alloc(700), SECOND, Buffer.alloc(9)]));
  assert.deepEqual([idsOf(result), result.status], [[A, B], 0]);
});

test('junk after gzip data gives all that came before, then a message', () => {
  const result = ulid('scan', Buffer.concat([FIRST, SECOND, Buffer.from('junk')]));
  assert.deepEqual([idsOf(result), result.status], [[A, B], 1]);
  assert.match(result.stderr, /gzip data is followed by something else/);
});

test('gzip data after plain text, as cat gives it, is reported', () => {
  const result = ulid('scan', Buffer.concat([Buffer.from(`${A}\n`), SECOND]));
  assert.deepEqual([idsOf(result)[0], result.status], [A, 1]);
  assert.match(result.stderr, /Part of this is compressed with gzip/);
});

test('a wrong checksum in gzip data is reported', () => {
  const { stderr, status } = ulid('scan', Buffer.from(FIRST).fill(7, FIRST.length - 8, FIRST.length - 4));
  assert.equal(status, 1);
  assert.match(stderr, /gzip data is damaged/);
});

for (const [name, start] of Object.entries({
  Parquet: 'PAR1\x15\x04\x15',
  ORC: 'ORC\n\x06\x00',
  Avro: 'Obj\x01\x04',
  SQLite: 'SQLite format 3\0',
})) {
  test(`a file of ${name} is refused by name, packed or not`, () => {
    const file = Buffer.from(`${start} ${A} `, 'latin1');
    for (const input of [file, gzipSync(file)]) {
      const { stdout, stderr, status } = ulid('scan', input);
      assert.deepEqual([stdout, status], ['', 1]);
      assert.match(stderr, new RegExp(`${name}.*CSV`));
    }
  });
}

test('text that only starts like such a file is read', () => {
  assert.deepEqual(idsOf(ulid('scan', `PAR1 ORC ${A}\n`)), [A]);
});

test('many files take no more memory than one', { skip: process.platform !== 'linux' }, () => {
  const make = `mkdir many; for n in $(seq 3000); do echo ${A} > many/$n; done`;
  assert.equal(shell(`${make}; ulimit -d 300000; ulid scan many/* | wc -l`).stdout.trim(), '3000');
});

test('gzip is read from a pipe, in several members too', () => {
  assert.equal(ulid('scan --kind ulid', Buffer.concat([gzipSync(LOG), gzipSync(LOG)])).lines.length, 6);
});

test('a cut-off gzip file gives what could be read, then a message', () => {
  const packed = gzipSync(generateText(5000, false));
  const { status, lines, stderr } = ulid('scan', packed.subarray(0, packed.length / 2));
  assert.ok(status === 1 && lines.length > 2300);
  assert.match(stderr, /gzip data is cut off/);
});

function makeFolder(name) {
  mkdirSync(join(cwd, name, 'old'), { recursive: true });
  write(`${name}/b.log`, `x\n${B}\n`);
  write(`${name}/a.log.gz`, gzipSync(`${A}\n`));
  write(`${name}/old/c.log`, `${V7}\n`);
}

test('a folder is read with all its files, in order of name', () => {
  makeFolder('logs');
  assert.deepEqual(ulid('grep -n logs').lines, [`logs/a.log.gz:1:${A}`, `logs/b.log:2:${B}`, `logs/old/c.log:1:${V7}`]);
});

test('every command that takes logs takes a folder', () => {
  makeFolder('more');
  for (const command of ['scan', 'annotate', 'histogram', 'audit']) {
    const [whole, listed] = ['more', 'more/a.log.gz more/b.log more/old/c.log'].map((paths) =>
      ulid(`${command} ${paths}`),
    );
    assert.deepEqual([whole.status, whole.stdout], [0, listed.stdout], command);
  }
});

test('in a folder, a file that is not text is skipped and counted', () => {
  makeFolder('mixed');
  write('mixed/logo.png', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0', 'latin1'));
  write('mixed/shop.db', 'SQLite format 3\0');
  const { status, lines, stderr } = ulid('grep mixed');
  assert.deepEqual([status, lines.length], [0, 3]);
  assert.match(stderr, /2 files/);
});

test('in a folder, a log that is compressed in an unknown way is an error', () => {
  makeFolder('rotated');
  write('rotated/old.log.xz', Buffer.from('\xfd7zXZ\0\0\x04', 'latin1'));
  const { status, lines, stderr } = ulid('grep rotated');
  assert.deepEqual([status, lines.length], [2, 3]);
  assert.match(stderr, /old\.log\.xz: This is compressed with xz/);
});

test('a log that is compressed with LZMA is an error', () => {
  write('old.log.lzma', Buffer.from(']\0\0\x80\0\xff\xff', 'latin1'));
  const { status, stderr } = ulid('scan old.log.lzma');
  assert.equal(status, 1);
  assert.match(stderr, /compressed with LZMA/);
});

test('in a folder, an archive is an error', () => {
  makeFolder('archives');
  write('archives/app.log.zip', 'PK\x03\x04');
  write('archives/old.tar.gz', gzipSync(`${'app.log'.padEnd(257, '\0')}ustar\0`));
  const { status, lines, stderr } = ulid('grep archives');
  assert.deepEqual([status, lines.length], [2, 3]);
  assert.match(stderr, /app\.log\.zip: This is a ZIP.*old\.tar\.gz: This is a tar/s);
});

test('in a folder, a log with zero bytes is read', () => {
  mkdirSync(join(cwd, 'crashed'));
  write('crashed/few.log', `start\n\0\0x\0y\0\n${A}\n`);
  write('crashed/many.log', `start\n${'\0'.repeat(4096)}\x1b[0m${B}\n`);
  assert.deepEqual(idsOf(ulid('scan crashed')), [A, B]);
});

test('each file is read once, under its own name, and a link to a file elsewhere is read', () => {
  mkdirSync(join(cwd, 'linked'));
  write('linked/today.log', `${A}\n`);
  write('elsewhere.log', `${B}\n`);
  symlinkSync('today.log', join(cwd, 'linked/current.log'));
  linkSync(join(cwd, 'linked/today.log'), join(cwd, 'linked/twin.log'));
  symlinkSync('../elsewhere.log', join(cwd, 'linked/other.log'));
  for (const paths of ['linked', 'linked/*']) {
    assert.equal(shell(`ulid grep -c ${paths}`).stdout, 'linked/other.log:1\nlinked/today.log:1\n', paths);
  }
});

test('in a folder, the output file is skipped', () => {
  makeFolder('here');
  assert.equal(shell(`cd here; ulid grep --id ${B} . > out.txt && cat out.txt`).stdout, `${B}\n`);
});

test('a file whose name is not UTF-8 is read', { skip: process.platform !== 'linux' }, () => {
  const folder = Buffer.concat([Buffer.from(cwd), Buffer.from('/latin/caf\xe9', 'latin1')]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(Buffer.concat([folder, Buffer.from('/\xe9t\xe9.log', 'latin1')]), `${A}\n`);
  assert.deepEqual(idsOf(ulid('scan latin')), [A]);
});

test('grep -c gives no count for a file that it could not read', () => {
  write('one.log', `${A}\n`);
  const { status, stdout } = ulid('grep -c missing.log one.log');
  assert.deepEqual([status, stdout], [2, 'one.log:1\n']);
});

// Following one ID through logs, with the lines around it.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decode, uuid7 } from 'ulid-wasm';
import { A, A_ISO, seeded } from '../support/index.js';
import { B, cwd, shell, ulid } from './support.js';

const OBJECT_ID = '6553f100a1b2c3d4e5f60718';
const write = (name, text) => writeFileSync(join(cwd, name), text);
const idsOf = ({ lines }) => lines.map((line) => line.split('\t')[0]);

test('--id finds an ID in every spelling and case, from any of them', () => {
  const { uuid, hex } = decode(A);
  const spellings = [`order_${A}`, A.toLowerCase(), uuid, uuid.toUpperCase(), hex];
  const log = spellings.map((id) => `${id}\n${B}\n`).join('');
  for (const id of spellings) assert.deepEqual(ulid(`grep --id ${id}`, log).lines, spellings, id);
});

test('an ID in place of a file is wrong usage, which names --id', () => {
  for (const id of [A, `order_${A}`, uuid7()]) {
    const { stdout, stderr, status } = ulid(`grep ${id} -`, `${B}\n`);
    assert.deepEqual([stdout, status], ['', 2]);
    assert.ok(stderr.includes(`--id ${id}`), stderr);
  }
});

test("context is grep's, for random logs", () => {
  const random = seeded(26);
  for (const flags of ['-A 2', '-B 3 -n', '-C 1 -n', '-C 0', '-C 4 -A 1', '-v -C 1 -n', '-B 2', '-A 1 -B 1']) {
    for (const name of ['a.log', 'b.log']) {
      write(name, Array.from({ length: 60 }, (_, n) => (random() < 0.15 ? `${n} ${A}\n` : `${n}\n`)).join(''));
    }
    const names = flags.includes('-n') ? '' : '-h';
    const [ours, theirs] = [`ulid grep --id ${A}`, `grep ${names} ${A}`].map((run) =>
      shell(`${run} ${flags} a.log b.log`),
    );
    assert.equal(ours.stdout, theirs.stdout, flags);
  }
});

test("--field does not take the next key's ID for an empty value", () => {
  const log = `order_id="" request_id:${A}\norder_id= user:${A}\norder_id:\tuser:${A}\norder_id: user_id:${A}\norder_id=${B}\n`;
  assert.deepEqual(idsOf(ulid('scan --field order_id', log)), [B]);
});

test('--field finds an ID in any wrapper', () => {
  const { uuid } = decode(A);
  for (const [line, id] of [
    [`{"id":"urn:uuid:${uuid}"}`, uuid],
    [`{"id": "acme:order:${A}"}`, A],
    [`id: ObjectId("${OBJECT_ID}")`, OBJECT_ID],
    [`{"id":{"$oid":"${OBJECT_ID}"}}`, OBJECT_ID],
    [`{'id': UUID('${uuid}')}`, uuid],
    [`{"id" => "${A}"}`, A],
  ]) {
    assert.deepEqual(idsOf(ulid('scan --kind all --field id', line)), [id], line);
  }
});

test('a dotted field that matches nothing gets a hint', () => {
  assert.match(ulid('scan --field req.id', `{"req":{"id":"${A}"}}`).stderr, /Try --field id\./);
});

test('--kind uuid7 leaves out the other versions', () => {
  const seventh = uuid7();
  assert.deepEqual(idsOf(ulid('scan --kind uuid7', `c232ab00-9414-11ec-b3c8-9f6bdeced846 ${seventh}`)), [seventh]);
});

test('scan --prefix prints each ID with its prefix', () => {
  assert.deepEqual(idsOf(ulid('scan --prefix order', `order_${A} order-${B} user_${B}`)), [`order_${A}`, `order-${B}`]);
});

test('an output that is also an input is refused', () => {
  write('in.log', `${A}\n`);
  for (const script of [
    'ulid grep in.log >> in.log',
    'ulid scan < in.log >> in.log',
    'ulid backfill --time t e.csv > e.csv',
  ]) {
    const { stderr, status } = shell(script);
    assert.equal(status, 2, script);
    assert.match(stderr, /output is also an input/);
  }
});

test('annotate does not join the last line of a file to the first of the next', () => {
  write('a.log', A);
  write('b.log', 'next');
  assert.equal(ulid('annotate a.log b.log').stdout, `${A} [${A_ISO}]\nnext`);
});

test("control characters in a file's name stay text", () => {
  write('a\x1b[31m\tb.log', A);
  const { lines } = ulid(['scan', 'a\x1b[31m\tb.log', '-'], B);
  assert.ok(!lines[0].includes('\x1b'));
  assert.equal(lines[0].split('\t').length, lines[1].split('\t').length);
});

test('a day whose midnight comes twice has one bar', () => {
  const log = ['04:30', '05:30', '12:00'].map((time) => uuid7(new Date(`2023-11-05T${time}Z`))).join('\n');
  write('havana.log', log);
  const { stdout } = shell('TZ=America/Havana ulid histogram --local --by 1d --json havana.log');
  assert.deepEqual(JSON.parse(stdout), { from: Date.parse('2023-11-05T04:00Z'), count: 3 });
});

test('a bare time is on the day of the other end of the window', () => {
  const log = `${A}\n${B}\n`;
  assert.deepEqual(ulid(['grep', '--from', '2016-07-30 23:54', '--to', '23:55'], log).lines, [A]);
  assert.deepEqual(ulid(['grep', '--from', '23:54', '--to', '2016-07-30 23:55'], log).lines, [A]);
});

test('range takes the flags of a window, and an example', () => {
  const { stdout } = ulid(`range --from 2026-10-12 --to 2026-10-13 --like ORD-${A.toLowerCase()} --table public.o`);
  assert.equal(stdout, ulid('range 2026-10-12 2026-10-13 --prefix ORD- --lowercase --table public.o').stdout);
  assert.match(stdout, /^"public"\."o"\."id" >= 'ORD-01m4pphe0{18}'/);
});

test('a flag that takes one value is refused the second time', () => {
  for (const line of ['scan --prefix a --prefix b', 'annotate --column a --column b', '--count 1 --count 2']) {
    assert.equal(ulid(line, '').status, 2, line);
  }
});

test('many files take no more memory than one', { skip: process.platform !== 'linux' }, () => {
  const make = `mkdir many; for n in $(seq 3000); do echo ${A} > many/$n; done`;
  assert.equal(shell(`${make}; ulimit -d 300000; ulid scan many/* | wc -l`).stdout.trim(), '3000');
});

test('stored ULIDs bring a hint on how to date them all', () => {
  const log = `${decode(A).uuid}\n019ca945-0a00-4abc-9def-0123456789ab\n`;
  assert.match(ulid('grep', log).stderr, /add --as ulid/);
  const { lines, stderr } = ulid('grep --as ulid', log);
  assert.deepEqual([lines.length, stderr], [2, '']);
});

test('--id refuses the start of a ULID', () => {
  assert.equal(ulid(`grep --id ${B.slice(0, 13)}`, B).status, 2);
});

test('an audit says how many of its IDs hold no time', () => {
  const { stdout } = ulid('audit --column id', `id\n550e8400-e29b-41d4-a716-446655440000\n${A}\n`);
  assert.ok(stdout.startsWith(`2 IDs: 1 with no time, and 1 made at ${A_ISO}.`), stdout);
});

// The rules of CSV, which every command with a column shares.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, ulid as newULID } from 'ulid-wasm';
import { A, A_ISO, seeded } from '../support/index.js';
import { B, shell, ulid } from './support.js';

const A_UUID = decode(A).uuid;
const NEW_ID = /[0-9A-Z]{26}/g;

test('a quoted cell that looks like a header is not taken for one', () => {
  const { stdout, status } = ulid('backfill --time made', 'made,memo\n2025-05-01,x\n2025-05-02,"who;made;sum"\n');
  assert.equal(stdout.replace(NEW_ID, 'ID'), 'made,memo,ulid\n2025-05-01,x,ID\n2025-05-02,"who;made;sum",ID\n');
  assert.equal(status, 0);
});

test('names are taken as written', () => {
  const csv = `_id,id\n${A},${A}\n`;
  assert.equal(ulid('convert --to uuid --column _id', csv).lines[1], `${A_UUID},${A}`);
  assert.equal(ulid('convert --to uuid --column id', csv).lines[1], `${A},${A_UUID}`);
  assert.equal(ulid('convert --to uuid --column id', `_id,n\n${A},1\n`).status, 2);
});

for (const [shape, row] of Object.entries({ wider: `Acme, Inc,${A},${B}`, 'too short': `Acme,${A}` })) {
  test(`a row that is ${shape} is copied and reported by each command`, () => {
    const csv = `name,id,ref\n${row}\n`;
    for (const command of ['convert --to uuid --column ref', 'annotate --column ref', 'backfill --time ref']) {
      const { lines, stderr, status } = ulid(command, csv);
      assert.deepEqual([lines[1], status], [row, 1], command);
      assert.match(stderr, /line 2/);
    }
  });
}

test("a line ending other than the header's is data", () => {
  const { stdout, status } = ulid('convert --to uuid --column id', `memo,id\none\rtwo,${A}\n`);
  assert.deepEqual([stdout, status], [`memo,id\none\rtwo,${A_UUID}\n`, 0]);
});

test('a quote that never closes in the first row is named', () => {
  assert.match(ulid('convert --to uuid --column id', '"id').stderr, /^ulid: .*line 1.*quote/);
});

test('the row limit counts separators', () => {
  const { stderr, status } = ulid('convert --to uuid --column id', `id,n\n${','.repeat(20e6)}\n`);
  assert.equal(status, 1);
  assert.match(stderr, /line 2.*16 MB/);
});

test('JSON Lines is refused by name where CSV is expected', () => {
  const { stdout, stderr } = ulid('convert --to uuid --column id', `{"id":"${A}","n":1}\n{"id":"${B}","n":2}\n`);
  assert.match(stderr, /JSON.*warehouses\.md/s);
  assert.equal(stdout, '');
});

test('backfill needs a date in each time', () => {
  const { lines, stderr, status } = ulid('backfill --time at', 'n,at\n1,09:15:00.250000\n2,today\n3,5m ago\n');
  assert.deepEqual([lines.slice(1), status], [['1,09:15:00.250000,', '2,today,', '3,5m ago,'], 1]);
  assert.equal(stderr.match(/has no date/g).length, 3);
});

test('backfill points out a date over a year ahead', () => {
  assert.match(ulid('backfill --time at', 'at\n2350-01-01\n').stderr, /line 2.*over a year from now/);
});

test("a spreadsheet's dates are read in the order that a flag gives, and the refusal names the flags", () => {
  const csv = 'at\n04.10.2026 23:00\n';
  const isoWith = (flag) => decode(ulid(`backfill --time at ${flag}`, csv).lines[1].slice(-26)).iso;
  assert.deepEqual(['--day-first', '--month-first'].map(isoWith), [
    '2026-10-04T23:00:00.000Z',
    '2026-04-10T23:00:00.000Z',
  ]);
  assert.match(ulid('backfill --time at', csv).stderr, /--day-first or --month-first/);
});

test('annotate adds a column of dates, and reports a bad cell', () => {
  const { lines, stderr, status } = ulid('annotate --column id', `id;n\nuser_${A};1\n;2\nnope;3\n`);
  assert.deepEqual([lines, status], [['id;n;id_time', `user_${A};1;${A_ISO}`, ';2;', 'nope;3;'], 1]);
  assert.match(stderr, /line 4/);
});

test('convert adds a prefix to ULIDs, and drops only the one that is named', () => {
  assert.equal(ulid('convert --to ulid --prefix ORD- --lowercase', A_UUID).stdout.trim(), `ORD-${A.toLowerCase()}`);
  const { lines, status } = ulid('convert --to uuid --prefix user', `user_${A}\nteam_${A}\n${A}\n`);
  assert.deepEqual([lines, status], [[A_UUID, `team_${A}`, A], 1]);
});

test('output goes through a pipe from one command into the next', () => {
  const steps = [
    'backfill --time at --prefix order --lowercase',
    'convert --to uuid --prefix order --column ulid',
    'annotate --column ulid --as ulid',
  ];
  const { stdout, status } = shell(`printf 'at\\n${A_ISO}\\n' | ulid ${steps.join(' | ulid ')}`);
  assert.match(stdout, new RegExp(`^at,ulid,ulid_time\\n${A_ISO},[\\da-f-]{36},${A_ISO}\\n$`));
  assert.equal(status, 0);
});

const PIECES = ['', 'x', ' ', ',', ';', '\t', '"', '\n', '\r\n', 'id', 'é', '_', A];

/** A CSV file as a function of what its cells of IDs hold. `damage` may break the text of a row. */
function randomTable(random, damage = (row) => row) {
  const [separator, ending] = [random.pick([',', ';', '\t']), random.pick(['\n', '\r\n'])];
  const [width, bom] = [2 + random.below(3), random.pick(['', '\ufeff'])];
  const column = random.below(width);
  const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
  const cellOf = (text) => (/["\r\n]/.test(text) || text.includes(separator) || random() < 0.2 ? quoted(text) : text);
  const header = Array.from({ length: width }, (_, at) => (at === column ? 'id' : `name${at}`));
  const ids = Array.from({ length: 1 + random.below(8) }, () => newULID(1.6e12 + random.below(1e11), random));
  const rows = ids.map((id) => {
    const text = () => Array.from({ length: random.below(4) }, () => random.pick(PIECES)).join('');
    return damage(header.map((_, at) => cellOf(at === column ? id : text())).join(separator));
  });
  const csv = bom + [header.join(separator), ...rows].join(ending) + random.pick(['', ending]);
  return { csv, converted: ids.reduce((text, id) => text.replace(id, decode(id).uuid), csv) };
}

test('in any well-formed file, each ID is converted and every other byte survives', () => {
  const random = seeded(1);
  let clean = 0;
  for (let round = 0; round < 60; round++) {
    const { csv, converted } = randomTable(random);
    const { stdout, stderr, status } = ulid('convert --to uuid --column id', csv);
    assert.equal(stdout, converted, JSON.stringify(csv));
    // A quoted cell with line ends and separators in it may be suspected of having swallowed rows.
    if (status === 0) clean++;
    else assert.match(stderr, /quote/);
  }
  assert.ok(clean >= 50);
});

test('in any damaged file, either the result is the same or the status is not 0', () => {
  const random = seeded(2);
  function damage(row) {
    const at = random.below(row.length);
    if (random() < 0.7 || /\w{2}/.test(row.slice(Math.max(0, at - 1), at + 1))) return row;
    return row.slice(0, at) + random.pick(['"', ',', ';', '\t', '\n']) + row.slice(at);
  }
  let reported = 0;
  for (let round = 0; round < 60; round++) {
    const { csv, converted } = randomTable(random, damage);
    const { stdout, status } = ulid('convert --to uuid --column id', csv);
    if (status === 0) assert.equal(stdout, converted, JSON.stringify(csv));
    else reported++;
  }
  assert.ok(reported > 0);
});

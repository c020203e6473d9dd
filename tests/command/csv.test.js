// The rules of CSV, which every command with a column shares.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { decode, ulid as newULID } from 'ulid-wasm/tools';
import { A, A_ISO, seeded } from '../support/index.js';
import { A_UUID, B, B_UUID, CLI, shell, ulid } from './support.js';

const NEW_ID = /[0-9A-Z]{26}/g;
const PIECES = ['', 'x', ' ', ',', ';', '\t', '"', '\n', '\r\n', 'id', 'é', '_', A];
/** A CSV file as a function of what its cells of IDs hold. `damage` may break the text of a row. */
function randomTable(random, damage = (row) => row) {
  const separator = random.pick([',', ';', '\t']);
  const ending = random.pick(['\n', '\r\n']);
  const width = 2 + random.below(3);
  const bom = random.pick(['', '\ufeff']);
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
const outcome = ({ stdout, status }) => [stdout, status];
const WHOLE = 'made\n2024-01-14\n2024-01-15\n';
const stored = gzipSync(WHOLE, { level: 0 });
const masked = (text) => text.replace(/\b01[0-9A-Z]{24}\b/g, (id) => `<${decode(id).iso.slice(0, 19)}>`);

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

test('only a first line can be a title', () => {
  const { stderr, status } = ulid('inspect', `INVALID\nVOID\nUNPAID\n${A}\n`);
  assert.deepEqual([stderr.match(/line \d(?=: ")/g), status], [['line 2', 'line 3'], 1]);
});

test('a line that no ID follows is not a title', () => {
  for (const command of ['inspect', 'convert --to uuid']) assert.equal(ulid(command, 'INVALID\n').status, 1, command);
});

test('an address in quotes is not taken for swallowed rows', () => {
  const row = `${A},"Acme Ltd\n1600 Main St, Springfield"`;
  assert.deepEqual(outcome(ulid('annotate --column id', `id,to\n${row}\n`)), [`id,to,id_time\n${row},${A_ISO}\n`, 0]);
});

test('a quoted cell that hides a row with a good ID is reported', () => {
  const { stderr, status } = ulid('annotate --column id', `id,size\n${A},"5\n${B},6"\n`);
  assert.equal(status, 1);
  assert.match(stderr, /quote/);
});

test('a cell that is only a byte order mark does not merge two rows', () => {
  const result = ulid('convert --to uuid --column id', `id,n\n${A},\ufeff\n${B},2\n`);
  assert.deepEqual(outcome(result), [`id,n\n${A_UUID},\ufeff\n${B_UUID},2\n`, 0]);
});

for (const [name, cut] of Object.entries({
  'a gzip file': stored.subarray(0, stored.indexOf('-15') + 2),
  'UTF-16': Buffer.from(`\ufeff${WHOLE}`, 'utf16le').subarray(0, -3),
})) {
  test(`the row in which ${name} is cut off gets no ID, and is named`, () => {
    const { stdout, stderr, status } = ulid('backfill --time made', cut);
    assert.deepEqual([stdout.match(/\w{26}/g).length, status], [1, 1]);
    assert.match(stderr, /line 3/);
  });
}

test('NULL and \\N are empty cells', () => {
  const result = ulid('convert --to uuid --column id', `id\nNULL\n\\N\n${A}\n`);
  assert.deepEqual([...outcome(result), result.stderr], [`id\nNULL\n\\N\n${A_UUID}\n`, 0, '']);
});

test('many bad cells give 100 messages and a count', () => {
  for (const command of ['convert --to uuid --column a', 'annotate --column a', 'backfill --time a', 'inspect']) {
    const { stderr, status } = ulid(command, `a\n${'not what it should be\n'.repeat(5000)}`);
    const messages = stderr.trimEnd().split('\n');
    assert.deepEqual([messages.filter((line) => /line \d/.test(line)).length, status], [100, 1], command);
    assert.match(messages.at(-1), /4,90[01] more/);
  }
});

for (const [name, csv, expected] of [
  ['| between cells', `n|id\n1|${A}\n`, `n|id|id_time\n1|${A}|${A_ISO}\n`],
  ['sep=; above one column', `sep=;\nid\n${A}\n`, `sep=;\nid;id_time\n${A};${A_ISO}\n`],
  ['a row that is only ""', `id\n""\n${A}\n`, `id,id_time\n"",\n${A},${A_ISO}\n`],
]) {
  test(`a file with ${name} gets its new column`, () => {
    assert.deepEqual(outcome(ulid('annotate --column id', csv)), [expected, 0]);
  });
}

test('a missing or a taken column is wrong usage', () => {
  assert.match(ulid('backfill --time created', 'a,b\n1,2\n').stderr, /no column "created".*"a", "b"/);
  assert.equal(ulid('backfill --time a', 'a,ulid\n1,2\n').status, 2);
});

test('a quote that is never closed is reported after the rows before it', () => {
  const { status, stdout, stderr } = ulid('convert --to uuid --column id', `id,note\n${A},a\n${A},"b\n${A},c\n`);
  assert.deepEqual([status, stdout], [1, `id,note\n${A_UUID},a\n`]);
  assert.match(stderr, /line 3: A quote/);
});

test('a stray quote that swallows lines is reported', () => {
  const { status, stderr } = ulid('backfill --time t', 'n,t\n"5 nail,2024-01-01\nb,2024-01-02\n"c",2024-01-03\n');
  assert.equal(status, 1);
  assert.match(stderr, /line 2: A quote is misplaced, so 3 lines/);
});

test("a title that has the column's name is not taken for the header", () => {
  const { stdout } = ulid('backfill --time at', 'Orders by, at\nn,at,total\n1,2024-01-01,5\n');
  assert.equal(masked(stdout), 'Orders by, at\nn,at,total,ulid\n1,2024-01-01,5,<2024-01-01T00:00:00>\n');
});

test('a row that comes through a pipe is written as soon as the header is known', async (t) => {
  const child = spawn(process.execPath, [CLI, 'convert', '--to', 'uuid', '--column', 'id']);
  t.after(() => child.kill());
  child.stdin.write(`n,id\n1,${A}\n`);
  let written = '';
  while (!written.includes(A_UUID)) written += await once(child.stdout, 'data');
  assert.equal(written, `n,id\n1,${A_UUID}\n`);
});

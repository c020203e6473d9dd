import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, generateAs, ulid as newULID, uuid7 } from 'ulid-wasm/tools';
import { A, A_ISO, A_TIME, seeded } from '../support/index.js';
import { B, CLI, shell, ulid } from './support.js';

const V7_OF_A = uuid7(A_TIME);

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

test('an audit says how many of its IDs hold no time', () => {
  const { stdout } = ulid('audit --column id', `id\n550e8400-e29b-41d4-a716-446655440000\n${A}\n`);
  assert.ok(stdout.startsWith(`2 IDs: 1 with no time, and 1 made at ${A_ISO}.`), stdout);
});

test('audit says how many lines had no ID, and takes no name for a broken one', () => {
  const { status, stdout } = ulid('audit', `TestUserLoginWith2FactorsFails3Times\n\n${A}\n`);
  assert.equal(status, 0);
  assert.match(stdout, /1 line had no ID/);
});

test('audit reports a cut-off ID in a CSV, with or without its column', () => {
  for (const options of ['', '--column id']) {
    const { status, stderr } = ulid(`audit ${options}`, `name,id\na,${A}\nb,${B.slice(0, 20)}\n`);
    assert.equal(status, 1);
    assert.match(stderr, /line 3: .*not 20/);
  }
});

test('an audit that runs out of room reports on the IDs that it read', () => {
  const { status, stdout, stderr } = shell(
    `ulid -n 400000 | '${process.execPath}' --wasm-max-mem-pages=100 '${CLI}' audit --json`,
  );
  assert.ok(status === 1 && JSON.parse(stdout).count > 50_000);
  assert.match(stderr, /covers only the first/);
});

test('audit names other kinds in their own spelling, and compares only within a kind', () => {
  const [report] = ulid('audit --kind ulid,uuid --json', [B, V7_OF_A, V7_OF_A].join('\n')).json();
  assert.deepEqual([report.count, report.outOfOrder, report.examples.duplicates[0][0].id], [3, 0, V7_OF_A]);
});

test('audit reports a word as long as a ULID that is none', () => {
  const { stderr, status } = ulid('audit', `${A}\nZU7OK2WL9QIX4TD8HM3VB6RNCE\n`);
  assert.equal(status, 1);
  assert.match(stderr, /line 2/);
});

test('a broken ID is reported between any separators', () => {
  for (const separator of [',', ';', '\t', '|']) {
    const row = ['2', A.replace('S', 'U'), 'b'].join(separator);
    assert.match(ulid('audit', `${B}\n${row}\n`).stderr, /line 2: /, separator);
  }
});

const random = seeded(40);
const DECODED = Array.from({ length: 950 }, (_, n) => decode(newULID(A_TIME + n, random)));

for (const [spelling, ids] of Object.entries({
  hex: DECODED.map(({ hex }) => hex),
  'hex after 0x, in quotes': DECODED.map(({ hex }) => `"0x${hex.toUpperCase()}"`),
  'hex with a prefix': DECODED.map(({ hex }) => `order_${hex}`),
  Base64: DECODED.map(({ base64 }) => base64),
  ObjectIds: generateAs('objectid', 950, A_TIME),
})) {
  test(`a list of ${spelling} is audited as a column is`, () => {
    const list = `${[...ids, ...ids.slice(0, 50)].join('\r\n')}\r\n`;
    const facts = ({ stderr, json }) => {
      const [{ count, duplicates, first, last, outOfOrder, undated }] = json();
      return { count, duplicates, first, last, outOfOrder, undated, stderr };
    };
    const found = facts(ulid('audit --json', list));
    assert.deepEqual([found.count, found.duplicates], [1000, 50]);
    assert.deepEqual(found, facts(ulid('audit --json --column id', `id\r\n${list}`)));
  });
}

test('a hash in a line of a log is not audited', () => {
  const log = `md5=${DECODED[0].hex}\n${DECODED[0].hex}  file.txt\n${A}\n`;
  assert.equal(ulid('audit --json', log).json()[0].count, 1);
});

test('a word without a digit is not a broken ID', () => {
  const { status, stderr } = ulid('audit', `instanceConfigurationPolls:\n  - ${A}\n`);
  assert.deepEqual([status, stderr], [0, '']);
});

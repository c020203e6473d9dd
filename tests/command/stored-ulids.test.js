// Logs of ULIDs that are stored as UUIDs, of which some pass for real UUIDs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, ulid as newULID, ulidToLossyUUID } from 'ulid-wasm/tools';
import { A, seeded } from '../support/index.js';
import { A_UUID, ulid } from './support.js';

const START = Date.UTC(2024, 2, 1);
const COUNT = 20_000;
/** With this seed the first ID is no look-alike, which nothing before it could vouch for. */
const random = seeded(32);
const STORED = Array.from(
  { length: COUNT },
  (_, index) => `id=${decode(newULID(START + index * 1000, random)).uuid}\n`,
).join('');
/** A ULID of March 2026 whose bits are also those of a version 4 UUID. */
const LOOK_ALIKE = '019ca945-0a00-4abc-9def-0123456789ab';

test('a window misses none of them', () => {
  assert.equal(ulid('grep -c --from 2024-03-01 --to 2024-03-02', STORED).stdout, `${COUNT}\n`);
});

test('a window alone dates no look-alike, and says so', () => {
  const { lines, stderr } = ulid('grep --from 2026-03-01 --to 2026-03-02', `${LOOK_ALIKE}\n`);
  assert.deepEqual(lines, []);
  assert.match(stderr, /1 UUID may be a stored ULID/);
});

test('after an unmistakable stored ULID, a window finds a look-alike of any day', () => {
  assert.deepEqual(ulid('grep --from 2026-03-01 --to 2026-03-02', `${A_UUID}\n${LOOK_ALIKE}\n`).lines, [LOOK_ALIKE]);
});

test('each gets its own time', () => {
  assert.deepEqual(
    ulid('scan --json', STORED)
      .json()
      .map(({ time }) => time),
    Array.from({ length: COUNT }, (_, index) => START + index * 1000),
  );
});

test('annotate, histogram and audit leave none out', () => {
  assert.equal(ulid('annotate', STORED).stdout.split('[2024-03-01T').length - 1, COUNT);
  assert.deepEqual(ulid('histogram --by 1d --json', STORED).json(), [{ from: START, count: COUNT }]);
  assert.equal(ulid('audit --json', STORED).json()[0].count, COUNT);
});

test('a look-alike that is passed over is pointed out, also with -v', () => {
  for (const command of ['grep', 'grep -v', 'annotate', 'histogram', 'audit']) {
    assert.match(ulid(command, `${A_UUID}\n${LOOK_ALIKE}\n`).stderr, /1 UUID may be a stored ULID.*--as ulid/, command);
  }
});

test('--as ulid dates them all', () => {
  const { lines, stderr } = ulid('grep --as ulid', `${A_UUID}\n${LOOK_ALIKE}\n`);
  assert.deepEqual([lines.length, stderr], [2, '']);
});

test('a log of random UUIDs gets no date', () => {
  const log = Array.from({ length: COUNT }, () => `${ulidToLossyUUID(random.id(), 4)}\n`).join('');
  assert.equal(ulid('annotate', log).stdout, log);
});

test('random UUIDs and hashes get no date from a window, and raise no note', () => {
  const uuids = Array.from({ length: 5 * COUNT }, () => ulidToLossyUUID(random.id(), 4));
  const log = uuids.map((uuid) => `${uuid} trace=${uuid.replaceAll('-', '')}\n`).join('');
  const { stdout, stderr } = ulid('grep -c --from 2026-01-01 --to 2027-01-01', log);
  assert.equal(stdout, '0\n');
  assert.doesNotMatch(stderr, /--as ulid/);
});

for (const start of ['id=', 'id=0x', 'id%3D']) {
  const log = STORED.replaceAll('-', '').toUpperCase().replaceAll('ID=', start);

  test(`--as ulid dates all of ${start} and hex`, () => {
    assert.deepEqual(ulid('histogram --by 1d --json --as ulid', log).json(), [{ from: START, count: COUNT }]);
  });

  test(`without it, each command says how many of ${start} and hex it passed over`, () => {
    const passedOver = (COUNT - ulid('scan', log).lines.length).toLocaleString('en');
    for (const command of ['scan', 'grep', 'histogram', 'audit']) {
      assert.match(ulid(command, log).stderr, new RegExp(`${passedOver} hex values .*--as ulid`), command);
    }
  });
}

test('hex that a short window passes over is pointed out among hashes', () => {
  const log = STORED.replaceAll('-', '').replaceAll('\n', () => ` md5=${decode(random.id()).hex}\n`);
  const { stderr } = ulid('grep --from 2024-03-01T00:00:00Z --to 2024-03-01T00:00:02Z', log);
  assert.match(stderr, /2 hex values/);
});

test('hashes raise no note, however few they are', () => {
  for (const count of [1, 5, 30, 300, 3000]) {
    const hashes = Array.from({ length: count }, () => `md5=${decode(random.id()).hex}\n`);
    const log = [...hashes, ...(count > 1 ? [`md5=${decode(A).hex}\n`] : [])].join('');
    assert.doesNotMatch(ulid('scan', log).stderr, /--as ulid/, String(count));
  }
});

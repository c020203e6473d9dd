// Logs of ULIDs that are stored as UUIDs, of which some pass for real UUIDs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, ulid as newULID, ulidToLossyUUID } from 'ulid-wasm/tools';
import { seeded } from '../support/index.js';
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

test('a window finds a look-alike that stands alone', () => {
  assert.deepEqual(ulid('grep --from 2026-03-01 --to 2026-03-02', `${LOOK_ALIKE}\n`).lines, [LOOK_ALIKE]);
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

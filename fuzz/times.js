// Mutates times for some seconds. Each is read or refused by a ULIDError, and one that is read is refused with junk
// added. Usage: node fuzz/times.js SECONDS

import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { parseTime, ULIDError } from 'ulid-wasm/tools';

const SEEDS = [
  '2026-10-12T09:30:00.123+02:00',
  '2026-10-12 09:30:00 +0200 CEST m=+0.01',
  '2026-10-12T09:30+02:00[Europe/Paris]',
  '20261012T093000Z',
  'Mon Oct 12 2026 09:30:00 GMT+0200 (Central European Summer Time)',
  'Mon, 12 Oct 2026 09:30:00 EDT',
  'Mon Oct 12 09:30:00 +0200 2026',
  '12/Oct/2026:09:30:00 +0200',
  'Oct 12, 2026 9:30 AM',
  '14.10.2026 23:00',
  '1791790200 +0200',
  '@1791790200.5',
  'yesterday 14:05',
  '90m ago',
];
const JUNK = [' junk', ' noon', '?', ' 25:61', ' +99:00'];
const MAX_KEPT = 10_000;

/** @template T @param {ArrayLike<T>} list */
const pick = (list) => list[randomInt(list.length)];

/** @param {string} text */
function read(text) {
  try {
    return parseTime(text, { order: 'day-first' });
  } catch (error) {
    assert.ok(error instanceof ULIDError && error.code !== 'UNEXPECTED', `${text}: ${error}`);
  }
}

const kept = [...SEEDS];
const end = Date.now() + 1000 * Number(process.argv[2]);
let tried = 0;
for (; Date.now() < end; tried++) {
  const base = pick(pick([SEEDS, kept]));
  const donor = pick(SEEDS);
  const at = randomInt(base.length + 1);
  const from = randomInt(donor.length);
  const inserted = pick([String(randomInt(10)), donor.slice(from, from + randomInt(8))]);
  const text = base.slice(0, at) + inserted + base.slice(at + randomInt(4));
  const time = read(text);
  if (time === undefined) continue;
  kept[kept.length < MAX_KEPT ? kept.length : randomInt(MAX_KEPT)] = text;

  assert.equal(read(new Date(time).toISOString()), time, text);
  for (const junk of JUNK) assert.equal(read(text + junk), undefined, text + junk);
  // A space keeps a text off the shortcut for ISO 8601.
  if (/^\d{4}-/.test(text)) assert.equal(read(` ${text}`), time, text);
}
console.log(`Tried ${tried} texts.`);

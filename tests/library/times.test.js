import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseTime, rangeSQL, TIME_MAX } from 'ulid-wasm/tools';
import { refused } from '../support/index.js';

process.env.TZ = 'Asia/Kolkata';

test('a typed time is UTC unless it has an offset', () => {
  const spellings = [
    ...['2026-10-12 09:00', ' "2026-10-12t09:00:00z" ', '2026-10-12T11:00+02:00', '2026-10-12 04:00:00.000999-05'],
    ...['2026-10-12 14:30:00 +0530', '2026-10-12 09:00:00,0 UTC', '20261012T090000Z', '1791795600000'],
  ];
  for (const text of spellings) assert.equal(parseTime(text), 1791795600000, text);
  assert.deepEqual(['0', '2026-10-12', '+010889-08-02T05:31:50.655Z'].map(parseTime), [0, 1791763200000, TIME_MAX]);
});

test('a doubtful time is refused with the cause', () => {
  for (const [text, cause] of [
    ['2026-02-30', /no such date/],
    ['2026-13-01', /no such date/],
    ['2026-10-12 25:00', /no such time/],
    ['10/12/2026', /day and month/],
    ['1791795600', /seconds/],
    ['1791795600000000', /microseconds/],
    ['20261012', /could be a date/],
    ['199912312359', /could be a date/],
    ['2026-1012', /ISO 8601/],
    ['', /empty/],
    ['Oct 12', /ISO 8601/],
  ]) {
    refused(() => parseTime(text), 'TIME_TEXT_INVALID', cause);
  }
  refused(() => parseTime('1969-12-31'), 'ENC_TIME_NEG');
});

test('rangeSQL quotes the column and refuses what it cannot mean', () => {
  const window = { from: 0, to: new Date(150000), storage: 'mysql-text' };
  assert.equal(
    rangeSQL({ ...window, column: 'a`b', lowercase: true }),
    "`a``b` >= '00000000000000000000000000' AND `a``b` < '0000004jfg0000000000000000'",
  );
  for (const wrong of [{ from: 150001 }, { storage: 'toString' }, { column: '' }, { lowercase: 1 }]) {
    refused(() => rangeSQL({ ...window, ...wrong }), 'ARG_INVALID');
  }
});

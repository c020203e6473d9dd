import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseTime, rangeSQL, TIME_MAX } from 'ulid-wasm/tools';
import { fakeClock, refused } from '../support/index.js';

process.env.TZ = 'Asia/Kolkata';

test('a typed time is UTC unless it has an offset', () => {
  const spellings = [
    ...['2026-10-12 09:00', ' "2026-10-12t09:00:00z" ', '2026-10-12T11:00+02:00', '2026-10-12 04:00:00.000999-05'],
    ...['2026-10-12 14:30:00 +0530', '2026-10-12 09:00:00,0 UTC', '20261012T090000Z', '1791795600000'],
  ];
  for (const text of spellings) assert.equal(parseTime(text), 1791795600000, text);
  assert.deepEqual(['0', '2026-10-12', '+010889-08-02T05:31:50.655Z'].map(parseTime), [0, 1791763200000, TIME_MAX]);
});

test('the spellings of other programs are read', () => {
  const spellings = [
    ...['2026-10-12 9:00', '2026/10/12 09:00:00', '2026-10-12 09:00 GMT', '2026-10-12 14:30+5:30', '@1791795600.0'],
    ...[
      '2026-10-12 11:00 UTC+02:00',
      '2026-10-12 11:00:00.000000001 +0200 CEST m=+0.01',
      '[12/Oct/2026:11:00:00 +0200]',
    ],
    ...['2026-10-12T11:00+02:00[Europe/Paris]', 'Mon, 12 Oct 2026 11:00:00 +0200', 'Mon Oct 12 11:00:00 2026 +0200'],
    ...['Mon Oct 12 09:00:00 UTC 2026', 'Oct 12, 2026, 9:00 AM', 'Monday 12th October 2026 at 09:00'],
    ...['Mon, 12 Oct 2026 02:00:00 PDT', new Date(1791795600000).toString()],
  ];
  for (const text of spellings) assert.equal(parseTime(text), 1791795600000, text);
  for (const text of ['2026-03', '1 March 2026', 'March 2026']) assert.equal(parseTime(text), Date.UTC(2026, 2), text);
});

test('a relative time counts from the clock', (t) => {
  fakeClock(t, Date.parse('2026-10-12T20:00Z'));
  const times = {
    now: '12T20:00',
    today: '12T00:00',
    Yesterday: '11T00:00',
    '14:05': '12T14:05',
    '90m ago': '12T18:30',
  };
  Object.assign(times, { 'yesterday 9:30': '11T09:30', '1 week ago': '05T20:00', '1:00+09:00': '12T16:00' });
  for (const [text, time] of Object.entries(times)) assert.equal(parseTime(text), Date.parse(`2026-10-${time}Z`), text);
});

test("local reads a time without an offset in the device's zone", (t) => {
  fakeClock(t, Date.parse('2026-10-12T20:00Z'));
  const times = { '2026-10-12 14:30': '12T09:00', today: '12T18:30', '2026-10-12 09:00Z': '12T09:00' };
  for (const [text, time] of Object.entries(times)) {
    assert.equal(parseTime(text, { local: true }), Date.parse(`2026-10-${time}Z`), text);
  }
});

test('a local time that the clocks skipped or repeated is refused', (t) => {
  process.env.TZ = 'Europe/Paris';
  t.after(() => Object.assign(process.env, { TZ: 'Asia/Kolkata' }));
  refused(() => parseTime('2026-03-29 02:30', { local: true }), 'TIME_TEXT_INVALID', /skipped/);
  refused(() => parseTime('2026-10-25 02:30', { local: true }), 'TIME_TEXT_INVALID', /twice/);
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
    ['1999', /could be a date/],
    ['202609', /could be a date/],
    ['946684800', /seconds/],
    ['@1791795600000', /milliseconds/],
    ['31 February 2026', /no such date/],
    ['Tue, 12 Oct 2026 09:00 GMT', /day of the week/],
    ['Mon Oct 12 09:30:00 IST 2026', /IST.*ambiguous/],
    ['2026-10-12 13:00 pm', /no such time/],
    ['1M ago', /minutes or months/],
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

const WHOLE = {
  'Mon Oct 12 11:00:00 +0200 2026': {},
  '1791795600 +0200': {},
  '2026-10-12 11:00:00 +0200 CEST': {},
  '2026-10-12T09:00:00Z': {},
  '12-Oct-2026 09:00': {},
  'Oct 12, 2026 9:00 AM': {},
  '[12/Oct/2026:09:00:00 +0000]': {},
  '12.10.2026 09:00': { order: 'day-first' },
  '10/12/2026 9:00 AM': { order: 'month-first' },
};

test('each whole format gives the same instant', () => {
  for (const [text, options] of Object.entries(WHOLE)) assert.equal(parseTime(text, options), 1791795600000, text);
});

test('an accepted time with junk before or after it is refused', () => {
  for (const [text, options] of Object.entries(WHOLE)) {
    for (const junk of ['noon', 'xyz', '?', '- 17:00', 'PM PM', '2026-10-13', 'ago']) {
      for (const spoilt of [`${text} ${junk}`, `${junk} ${text}`])
        refused(() => parseTime(spoilt, options), 'TIME_TEXT_INVALID');
    }
  }
});

test('what could be a range, or has two zones, is refused', () => {
  for (const text of [
    '14:00-14:05',
    '08:00-09:00',
    '2026-10-12 9:00-17:00',
    '2026-10-12 8:00-9',
    'Oct 12 2026 8:00-9:00',
    '14.10.2026 10:00-11:30',
    '2026-10-12 09:30+02:00 PM',
    '2026-10-12 09:30Z EST',
  ]) {
    refused(() => parseTime(text, { order: 'day-first' }), 'TIME_TEXT_INVALID');
  }
});

test('a negative offset is read where it cannot be the end of a range', () => {
  for (const text of [
    '2026-10-12 08:00-09:00',
    '12.10.2026 8:00 -09:00',
    'Oct 12 2026 8:00:00-09:00',
    'Oct 12 2026 8:00 GMT-9',
  ]) {
    assert.equal(parseTime(text, { order: 'day-first' }), Date.UTC(2026, 9, 12, 17), text);
  }
});

test('a date with the year last needs an order, and must exist in it', () => {
  assert.equal(refused(() => parseTime('14.10.2026'), 'TIME_TEXT_INVALID').fault, 'order');
  refused(() => parseTime('14/10/2026', { order: 'month-first' }), 'TIME_TEXT_INVALID');
});

test('minus zero is read as zero', () => {
  assert.equal(parseTime('-0'), 0);
});

test('the times of Rails, Django, SQL Server and RFC 9557 are read', () => {
  for (const [text, time] of Object.entries({
    'Wed, 12 Apr 2000 17:33:44.764544000 EDT -04:00': '2000-04-12T21:33:44.764Z',
    'Jul. 27, 2004, 7:41 p.m.': '2004-07-27T19:41Z',
    'Jul 27 2004  7:41:05:123PM': '2004-07-27T19:41:05.123Z',
    '2026-10-12T09:30+02:00[CET]': '2026-10-12T07:30Z',
  })) {
    assert.equal(parseTime(text), Date.parse(time), text);
  }
});

test('a leap second is the last millisecond before it', () => {
  assert.equal(parseTime('2016-12-31T23:59:60Z'), Date.parse('2016-12-31T23:59:59.999Z'));
  refused(() => parseTime('2016-12-31T12:30:60Z'), 'TIME_TEXT_INVALID');
});

test("a zone's name is refused where it is ambiguous, or contradicts the offset", () => {
  for (const text of ['Mon 12 Oct 2026 09:30:00 CST', '2026-10-12T09:30+05:00[UTC]']) {
    refused(() => parseTime(text), 'TIME_TEXT_INVALID');
  }
});

test('a bare time is on the day of the time beside it', () => {
  assert.equal(parseTime('22:24', { beside: '2020-12-29 22:23' }), Date.parse('2020-12-29T22:24Z'));
  assert.equal(parseTime('1:00', { beside: '2020-12-29 0:30', local: true }), Date.parse('2020-12-28T19:30Z'));
});

test('a bare time has the offset of the time beside it', () => {
  assert.equal(parseTime('01:24', { beside: '2020-12-28T01:23+09:00' }), Date.parse('2020-12-28T01:24+09:00'));
});

test("Django's noon and midnight are read", () => {
  const times = ['Sept. 27, 2004, noon', 'March 1, 2004, midnight'].map(parseTime);
  assert.deepEqual(times, [Date.UTC(2004, 8, 27, 12), Date.UTC(2004, 2, 1)]);
});

test('the times of Rails 8, a mail header, SQL Server and a calendar tag are read', () => {
  for (const [text, iso] of [
    ['2026-10-12 09:30:00.764544000 EDT -04:00', '2026-10-12T13:30:00.764Z'],
    ['Mon, 12 Oct 2026 09:30:00 +0800 (SGT)', '2026-10-12T01:30:00.000Z'],
    ['12 Oct 2026 09:30:00:123', '2026-10-12T09:30:00.123Z'],
    ['2026-10-12T09:30:00+02:00[Europe/Paris][u-ca=iso8601]', '2026-10-12T07:30:00.000Z'],
  ]) {
    assert.equal(parseTime(text), Date.parse(iso), text);
  }
});

test('a zone that is marked as critical must exist', () => {
  refused(() => parseTime('2026-10-12T09:30:00Z[!Not/AZone]'), 'TIME_TEXT_INVALID');
});

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DiscordSnowflake, TwitterSnowflake } from '@sapphire/snowflake';
import cuid from 'cuid';
import firebase from 'firebase-key';
import { TSID } from 'tsid-ts';
import { decode, inspect, listKinds } from 'ulid-wasm/tools';
import { Xid } from 'xid-ts';
import { A, A_TIME, fakeClock, pick, refused, seeded } from '../support/index.js';

const NOW = 1791795600123;
const RECENT = '01KJMMA2G099ZHVKGFMM47A3S6';
const V7 = '017f22e2-79b0-7cc3-98c4-dc0c0c07398f';
const OBJECT_ID = '6553f100a1b2c3d4e5f60718';
const SNOWFLAKE = '175928847299117063';

function expectAll(t, table) {
  fakeClock(t, NOW);
  for (const [text, expected, options] of table)
    assert.deepEqual(pick(inspect(text, options), expected), expected, text);
}

function refusalOf(text) {
  try {
    inspect(text);
  } catch (error) {
    return error;
  }
  assert.fail(`Not refused: ${text}`);
}

test('a prefix is the name joined to the ID', (t) => {
  const prefixes = { 'ORD-': 'ORD', 'user:': 'user', 'USER#': 'USER', 'see a_b_': 'a_b', UR: 'UR', 'id=': undefined };
  expectAll(t, [
    ...Object.entries(prefixes).map(([before, prefix]) => [before + A, { time: A_TIME, prefix }]),
    [`user_${V7}`, { kind: 'uuid', prefix: 'user' }],
    [`ORD${V7}`, { kind: 'uuid', prefix: 'ORD' }],
    ['ORD-0E72ZM0005AYD at 09:30', { kind: 'tsid', prefix: 'ORD' }],
    ['cus_0ujtsYcgvSTl8PAuAdqWYSMnLOv', { kind: 'ksuid', time: 1507608047000, prefix: 'cus' }],
  ]);
});

test('the one ID of a ticket is found among its words', (t) => {
  const tickets = [`(${A}).`, `"id": "${A}",`, `https://shop.example/o/${A}?a=1`, `next=%2F${A}`, `订单${A}失败`];
  tickets.push(`${A} failed; retry ${A.toLowerCase()}`, `${A} at 1700000000000000`, `${'word '.repeat(500)}${A}`);
  expectAll(t, [
    ...tickets.map((text) => [text, { ulid: A, prefix: undefined }]),
    [`'${V7}'::uuid`, { time: 1645557742000 }],
    ...[`ObjectId("${OBJECT_ID}")`, `id ${OBJECT_ID}`, `${OBJECT_ID} at noon`].map((text) => [text, { time: 17e11 }]),
  ]);
});

test('text with several IDs is refused, saying how many', () => {
  assert.match(refusalOf(`${A}, ${RECENT} and ${V7}`).message, /3 IDs/);
});

test('128 bits are read as Base58, Base64url and a number', (t) => {
  const spellings = ['1AaLyDYFxmKZxXbNo18znE', 'AVY-OrXT1nZMYe-5kwK9Ww', '1777027686520646174104517696511196507'];
  expectAll(
    t,
    spellings.map((text) => [text, { time: A_TIME, ulid: A }]),
  );
});

test('the first ten characters of a ULID give its time', (t) => {
  expectAll(t, [[A.slice(0, 10), { kind: 'ulid-time', time: A_TIME }]]);
});

test('a word of the right shape but an implausible date is not an ID', () => {
  for (const word of [
    'ZZZZZZZZZZ',
    'DZZZZZZZZZZZZ',
    'vvvvvvvvvvvvvvvvvvv0',
    'czzzzzzzzzzzzzzzzzzzzzzzz',
    'z'.repeat(22),
  ]) {
    assert.ok(refusalOf(word).code, word);
  }
});

test('a chosen reading gives the time', (t) => {
  expectAll(t, [
    [SNOWFLAKE, { kind: 'snowflake', time: null }],
    [SNOWFLAKE, { time: 1462015105796 }, { as: 'snowflake:1420070400000' }],
    ['540226260526170119', { time: 1731529543570 }, { as: 'sonyflake' }],
    ['019ca945-0a00-4abc-9def-0123456789ab', { time: 1772366400000, readings: [] }, { as: 'ulid' }],
    ['3a3e5601-d3b5-76d6-4c61-efb99302bd5b', { time: A_TIME, ulid: A }, { as: 'ulid-dotnet' }],
    ['0001EH8YAEP8CXP4AMWCHHDBHJ', { time: 1561622862000 }, { as: 'ulid-seconds' }],
  ]);
});

test('a reading that the ID lacks is refused', () => {
  for (const as of ['discord', 'nope', 'snowflake', 'snowflake:x', 7]) refused(() => inspect(A, { as }), 'ARG_INVALID');
  refused(() => inspect('7ZZZZZZZZZZZZZZZZZZZZZZZZZ', { as: 'ulid-seconds' }), 'ARG_INVALID');
});

test('a stored ULID gives its date as the time or as a reading', (t) => {
  fakeClock(t, NOW);
  const random = seeded(12);
  for (let round = 0; round < 3000; round++) {
    const { uuid, time } = decode(RECENT.slice(0, 3) + random.id().slice(3));
    const found = inspect(uuid);
    assert.ok(found.time === time || found.readings.some((other) => other.as === 'ulid' && other.time === time), uuid);
  }
});

test('bare hex gets only a plausible date, while UUID text keeps its date and a warning', (t) => {
  fakeClock(t, NOW);
  for (let number = 0; number < 2000; number++) {
    const { time } = inspect(createHash('md5').update(String(number)).digest('hex'));
    assert.ok(time === null || (time >= Date.UTC(2000) && time < NOW + 366 * 864e5), String(number));
  }
  const { iso, notes } = inspect('c20ad4d7-6fe9-7759-aa27-a0c99bff6710');
  assert.match(iso + notes, /^8730-.*more than a year/);
});

test('a damaged ID is refused with the position and the repair', () => {
  const inserted = (text, at) => RECENT.slice(0, at) + text + RECENT.slice(at);
  for (const [text, index, suggestion] of [
    ...Object.entries({ v: 26, U: 12, '\u200b': 10, ' ': 13, '😀': 4 }).map(([c, at]) => [inserted(c, at), at, RECENT]),
    [`see ${inserted(' ', 10)} please`, 10, RECENT],
    [RECENT.replace('K', 'К'), 2, RECENT],
    [`${RECENT.slice(0, 13)}.${RECENT.slice(14)}`, 13, undefined],
    [inserted('7', 5), undefined, undefined],
    [`O${V7.slice(1)}`, 0, V7],
    [V7.replace('-', '–'), 8, V7],
  ]) {
    assert.deepEqual(pick(refusalOf(text), { index, suggestion }), { index, suggestion }, text);
  }
});

test('a piece of a ULID among other text is not dated as another kind', () => {
  for (const text of [
    `see ${A.slice(0, 13)}…`,
    `${A.slice(0, 13)}..${A.slice(15)}`,
    `${A.slice(0, 10)}<img src=x>5FAV7`,
  ]) {
    assert.ok(refusalOf(text).code, text);
  }
});

test('a piece of a broken ID behind a prefix is not dated as another kind', () => {
  const uuids = ['ORD0196d683-90b4-7698-84b3-03d14d883222v', 'ORD-01705980-a63e-70a6-a055-01676a1900'];
  for (const text of [...uuids, 'ORD01j3qhs1pvare 0n7831zt9z2ce']) assert.ok(refusalOf(text).code, text);
});

test('a cut-off ULID behind a prefix is told its length', () => {
  assert.match(refusalOf(`ORD-${A.slice(0, 25)}`).message, /not 25/);
});

test('text that resembles no ULID is not told its length', () => {
  for (const text of ['123456789012', 'TestUserLogin2Factor3Failed_x', 'this is just a sentence', 'x '.repeat(3000)]) {
    assert.doesNotMatch(refusalOf(text).message, /26 characters/, text);
  }
});

for (const [kind, make] of Object.entries({
  tsid: (time) => new TSID((BigInt(time - Date.UTC(2020)) << 22n) | 12345n).toString(),
  xid: () => new Xid().toString(),
  cuid: () => cuid(),
  firebase: (time) => firebase.key(time),
})) {
  test(`an ID from the ${kind} library is recognised with its time`, (t) => {
    t.mock.timers.enable({ apis: ['Date'] });
    const random = seeded(13);
    for (let round = 0; round < 200; round++) {
      const time = 1.6e12 + random.below(2e8) * 1000;
      t.mock.timers.setTime(time);
      assert.deepEqual(pick(inspect(make(time)), { kind, time }), { kind, time });
    }
  });
}

test("a Snowflake library's IDs list their true date among the readings", (t) => {
  fakeClock(t, NOW);
  for (const [as, maker] of Object.entries({ discord: DiscordSnowflake, twitter: TwitterSnowflake })) {
    const { readings } = inspect(String(maker.generate({ timestamp: 17e11 })));
    assert.equal(readings.find((reading) => reading.as === as).time, 17e11);
  }
});

test('the public types name every kind, reading and generator of the table', () => {
  const types = readFileSync(new URL('../../types/tools.d.ts', import.meta.url), 'utf8');
  const entries = listKinds().flatMap((kind) => [
    ...(kind.inspected ? [kind] : []),
    ...kind.readings,
    ...kind.generators,
  ]);
  for (const { name } of entries) assert.match(types, new RegExp(`['\`]${name.replace('EPOCH', '')}`));
});

test('Mastodon, Sonyflake 2, the draft of UUIDv7 and Bluesky are dated by their own rules', (t) => {
  const time = Date.parse('2026-05-04T03:02:01.500Z');
  const tid = [...((BigInt(time) * 1000n) << 10n).toString(32).padStart(13, '0')]
    .map((digit) => '234567abcdefghijklmnopqrstuvwxyz'[Number.parseInt(digit, 32)])
    .join('');
  const seconds = Math.floor(time / 1000)
    .toString(16)
    .padStart(9, '0');
  expectAll(t, [
    [String((BigInt(time) << 16n) | 77n), { time }, { as: 'mastodon' }],
    [String((BigInt((time - Date.UTC(2025, 0)) / 10) << 24n) | 77n), { time }, { as: 'sonyflake2' }],
    [`${seconds.slice(0, 8)}-${seconds[8]}800-7000-8000-000000000077`, { time }, { as: 'uuid7-draft' }],
    [tid, { kind: 'tid', time }],
  ]);
});

test('an overflow is named behind a prefix and in a sentence', () => {
  for (const text of [`ORD-8${A.slice(1)}`, `see 8${A.slice(1)} please`]) {
    assert.equal(refused(() => inspect(text), 'ULID_INVALID').reason, 'overflow', text);
  }
});

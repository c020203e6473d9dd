// The calls for ULIDs that are compared.

/** @import { Race } from './race.js' */

import * as popular from 'ulid';
import * as ours from 'ulid-wasm';
import { scan } from 'ulid-wasm/tools';
import * as ulidx from 'ulidx';
import { ulid as uniku } from 'uniku/ulid';
import { v7 } from 'uuid';
import { newIds, readText, textInputs } from './race.js';

const ALIKE = { 'ulid-wasm': ours, ulid: popular, ulidx };
const BATCH = 1000;
const LOG_LINES = 10_000;

/** @param {string} id a ULID or a UUIDv7 */
export const timeOf = (id) => popular.decodeTime(id.includes('-') ? popular.uuidToULID(id) : id);
const fresh = newIds(timeOf, { ordered: false });
const ordered = newIds(timeOf, { ordered: true });

/** @param {string | string[]} ids a list, or a text with one on each line */
function readEach(ids) {
  let sum = 0;
  if (typeof ids === 'string') for (let at = 25; at < ids.length; at += 27) sum += ids.charCodeAt(at);
  else for (const id of ids) sum += readText(id);
  return sum;
}

/** @param {import('ulid-wasm').Decoded} id */
const readFields = ({ time, ulid, iso, random, hex, base64, uuid }) =>
  time + readText(ulid) + readText(iso) + readText(random) + readText(hex) + readText(base64) + readText(uuid);

/** @param {() => string} next */
const filling = (next) => () => {
  const ids = new Array(BATCH);
  for (let index = 0; index < ids.length; index++) ids[index] = next();
  return ids;
};

/** @param {number} index */
export const logLine = (index) =>
  `2026-10-12T09:00:00.000Z INFO request=${ours.ulid(1791795600000 + index)} GET /api/orders?page=${index % 50} 200 12ms\n`;

/** @param {string} log */
function scanByExpression(log) {
  const hits = [];
  let line = 1;
  for (const [id] of log.matchAll(/\n|(?<![0-9a-z])[0-7][0-9a-hjkmnp-tv-z]{25}(?![0-9a-z])/gi)) {
    if (id === '\n') line++;
    else hits.push({ id, time: popular.decodeTime(id), line });
  }
  return hits;
}

/** @typedef {{ id: string, time: number, line: number }} Hit */

/**
 * A function that `ulid`, `ulidx` and this package all have.
 * @param {string} name
 */
const ofEach = (name) =>
  Object.fromEntries(Object.entries(ALIKE).map(([library, exports]) => [library, Reflect.get(exports, name)]));

/** @returns {Race[]} */
function makingRaces() {
  const single = { ...ofEach('ulid'), uniku, uuid: v7 };
  const factories = { ulid: popular.monotonicFactory(), ulidx: ulidx.monotonicFactory(), uniku };
  const batches = Object.fromEntries(Object.entries(factories).map(([name, next]) => [name, filling(next)]));
  const batch = { ids: BATCH, read: readEach, answer: ordered };
  const difference = '`uniku` and `uuid` count up within a millisecond';
  return [
    { name: 'ulid()', calls: single, answer: fresh, difference },
    {
      name: 'Monotonic factory',
      calls: { 'ulid-wasm': ours.monotonicFactory(), ...factories, uuid: v7 },
      answer: ordered,
    },
    { name: 'One call per millisecond', calls: single, answer: fresh, sparse: true },
    { name: 'generate(1)', calls: { 'ulid-wasm': () => ours.generate(1)[0], ...factories }, answer: ordered },
    {
      name: 'generate(1000)',
      calls: { 'ulid-wasm': () => ours.generate(BATCH), ...batches },
      difference: 'The others fill an array, and read the clock for each ID',
      ...batch,
    },
    {
      name: 'generateText(1000)',
      calls: { 'ulid-wasm': () => ours.generateText(BATCH), ...batches },
      difference: 'The same, while we make one string',
      ...batch,
    },
  ];
}

/** @returns {Race[]} */
function readingRaces() {
  const ids = textInputs((index) => ours.ulid(1.7e12 + index * 1e7));
  /** @param {string} id */
  const checkedTime = (id) => (uniku.isValid(id) ? uniku.timestamp(id) : 0);
  return [
    {
      name: 'decodeTime',
      calls: { ...ofEach('decodeTime'), uniku: checkedTime },
      inputs: ids,
      read: Number,
      difference: '`ulid` and `ulidx` check only the time. `uniku` calls `isValid` first',
    },
    { name: 'decode', calls: { 'ulid-wasm': ours.decode }, inputs: ids, read: readFields },
    { name: 'isValid', calls: { ...ofEach('isValid'), uniku: uniku.isValid }, inputs: ids, read: Number },
    {
      name: 'ulidToUUID',
      calls: ofEach('ulidToUUID'),
      inputs: ids,
      answer: (uuids) => uuids.join().toUpperCase(),
      difference: '`ulidx` gives lower case',
    },
    { name: 'uuidToULID', calls: ofEach('uuidToULID'), inputs: textInputs((index) => ours.ulidToUUID(ids[index])) },
    {
      name: 'toBytes',
      calls: { 'ulid-wasm': ours.toBytes, uniku: uniku.toBytes },
      inputs: ids,
      read: (bytes) => bytes[15],
    },
    {
      name: 'fromBytes',
      calls: { 'ulid-wasm': ours.fromBytes, uniku: uniku.fromBytes },
      inputs: ids.map((id) => ours.toBytes(id)),
    },
    {
      name: 'encodeTime',
      calls: { ...ofEach('encodeTime'), ulidx: (time) => ulidx.encodeTime(time, 10) },
      inputs: ids.map(timeOf),
    },
    {
      name: 'fixULIDBase32',
      calls: ofEach('fixULIDBase32'),
      inputs: textInputs((index) => ids[index].replace('0', 'O')),
    },
    {
      name: 'incrementBase32',
      calls: { 'ulid-wasm': ours.incrementBase32, ulid: popular.incrementBase32 },
      inputs: ids,
    },
    {
      name: 'scan',
      calls: { 'ulid-wasm': scan, ulid: scanByExpression },
      inputs: [Array.from({ length: LOG_LINES }, (_, index) => logLine(index)).join('')],
      ids: LOG_LINES,
      read: (/** @type {Hit[]} */ hits) =>
        hits.reduce((sum, { id, time, line }) => sum + readText(id) + time + line, 0),
      answer: (/** @type {Hit[][]} */ [hits]) => hits.map(({ id, time, line }) => [id, time, line]),
      difference: '`ulid` has no scanner. This is a regular expression and its `decodeTime`',
    },
  ];
}

export const races = () => [...makingRaces(), ...readingRaces()];

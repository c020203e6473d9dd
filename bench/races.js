// The work that is compared. Every entrant reads each of its strings back, which makes the engine
// finish building it.

/** @import { Race } from './measure.js' */

import { fromString, typeidUnboxed } from 'typeid-js';
import * as popular from 'ulid';
import * as ours from 'ulid-wasm';
import { scan } from 'ulid-wasm/tools';
import * as ulidx from 'ulidx';
import { typeid as unikuTypeID } from 'uniku/typeid';
import { ulid as uniku } from 'uniku/ulid';
import { uuidv7 as unikuUUID7 } from 'uniku/uuid/v7';
import { v7 } from 'uuid';

/** @param {string} text */
const read = (text) => text.charCodeAt(25);

/** @param {string[]} ids */
function readAll(ids) {
  let sum = 0;
  for (const id of ids) sum += read(id);
  return sum;
}

/** @param {string} text */
function readLines(text) {
  let sum = 0;
  for (let at = 25; at < text.length; at += 27) sum += text.charCodeAt(at);
  return sum;
}

/** @param {() => string} next */
const single = (next) => () => read(next());

/** @param {() => string} next */
const filling = (next) => () => {
  const ids = new Array(1000);
  for (let index = 0; index < ids.length; index++) ids[index] = next();
  return readAll(ids);
};

/**
 * Gives the next of 1,024 strings each time. They have been through JSON, like IDs from a request.
 * @param {(index: number) => string} make
 * @returns {() => string}
 */
function inputs(make) {
  const texts = JSON.parse(JSON.stringify(Array.from({ length: 1024 }, (_, index) => make(index))));
  let index = 0;
  return () => texts[index++ & 1023];
}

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

/** @param {{ id: string, time: number, line: number }[]} hits */
const readHits = (hits) => hits.reduce((sum, { id, time, line }) => sum + read(id) + time + line, 0);

/** @returns {Race[]} */
export function races() {
  const id = inputs((index) => ours.ulid(1.7e12 + index * 1e7));
  const uuid = inputs(() => ours.ulidToUUID(id()));
  const log = Array.from({ length: 10_000 }, (_, index) => logLine(index)).join('');
  const fresh = () => ({ 'ulid-wasm': single(ours.ulid), ulid: single(popular.ulid), ulidx: single(ulidx.ulid) });
  const peersFilling = {
    ulid: filling(popular.monotonicFactory()),
    ulidx: filling(ulidx.monotonicFactory()),
    uniku: filling(uniku),
  };

  return [
    { name: 'ulid()', ids: 1, entrants: { ...fresh(), 'Date.now()': () => Date.now() } },
    {
      name: 'Monotonic factory',
      ids: 1,
      entrants: {
        'ulid-wasm': single(ours.monotonicFactory()),
        ulid: single(popular.monotonicFactory()),
        ulidx: single(ulidx.monotonicFactory()),
        uniku: single(uniku),
        uuid: single(v7),
      },
    },
    {
      name: 'generate(1000)',
      ids: 1000,
      entrants: { 'ulid-wasm': () => readAll(ours.generate(1000)), ...peersFilling },
    },
    {
      name: 'generateText(1000)',
      ids: 1000,
      entrants: { 'ulid-wasm': () => readLines(ours.generateText(1000)), ...peersFilling },
    },
    {
      name: 'decodeTime',
      ids: 1,
      entrants: {
        'ulid-wasm': () => ours.decodeTime(id()),
        ulid: () => popular.decodeTime(id()),
        ulidx: () => ulidx.decodeTime(id()),
        // Its `timestamp` alone does not check the ID.
        uniku: () => {
          const text = id();
          return uniku.isValid(text) ? uniku.timestamp(text) : 0;
        },
      },
    },
    {
      name: 'isValid',
      ids: 1,
      entrants: {
        'ulid-wasm': () => Number(ours.isValid(id())),
        ulid: () => Number(popular.isValid(id())),
        ulidx: () => Number(ulidx.isValid(id())),
        uniku: () => Number(uniku.isValid(id())),
      },
    },
    {
      name: 'ulidToUUID',
      ids: 1,
      entrants: {
        'ulid-wasm': () => read(ours.ulidToUUID(id())),
        ulid: () => read(popular.ulidToUUID(id())),
        ulidx: () => read(ulidx.ulidToUUID(id())),
      },
    },
    {
      name: 'uuidToULID',
      ids: 1,
      entrants: {
        'ulid-wasm': () => read(ours.uuidToULID(uuid())),
        ulid: () => read(popular.uuidToULID(uuid())),
        ulidx: () => read(ulidx.uuidToULID(uuid())),
      },
    },
    {
      name: 'One call per millisecond',
      ids: 1,
      sparse: true,
      entrants: { ...fresh(), uniku: single(uniku), uuid: single(v7) },
    },
    {
      name: 'scan',
      ids: 10_000,
      entrants: { 'ulid-wasm': () => readHits(scan(log)), ulid: () => readHits(scanByExpression(log)) },
    },
  ];
}

/** @returns {Race[]} */
export function otherIDRaces() {
  const { create, parse } = ours.idType('user', { format: 'typeid' });
  const id = inputs(() => create());
  const creators = {
    'ulid-wasm': single(create),
    'typeid-js': single(() => typeidUnboxed('user')),
    uniku: single(() => unikuTypeID('user')),
  };
  const parsers = {
    'ulid-wasm': () => read(parse(id())),
    'typeid-js': () => read(fromString(id(), 'user')),
    // It has no `parse`, so this is the same check by hand.
    uniku: () => {
      const text = id();
      return unikuTypeID.isValid(text) && text.startsWith('user_') ? read(text) : 0;
    },
  };
  return [
    { name: 'TypeID create', ids: 1, entrants: creators },
    { name: 'TypeID parse', ids: 1, entrants: parsers },
    {
      name: 'uuid7()',
      ids: 1,
      entrants: { 'ulid-wasm': single(ours.uuid7), uniku: single(unikuUUID7), uuid: single(v7) },
    },
  ];
}

/** @type {Race} */
export const SCALING = {
  name: 'generateText scaling',
  ids: 1,
  entrants: {
    small: () => readLines(ours.generateText(100_000)),
    large: () => readLines(ours.generateText(1_000_000)),
  },
};

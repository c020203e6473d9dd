// The README's table of this library beside others.

/** @import { Results } from './report.js' */

import * as popular from 'ulid';
import * as ours from 'ulid-wasm';
import * as ulidx from 'ulidx';
import { ulid as uniku } from 'uniku/ulid';
import { figure, table } from './report.js';

const HEADINGS = {
  'ulid-wasm': 'ulid-wasm',
  ulid: '`ulid`',
  ulidx: '`ulidx`',
  uniku: '`uniku`',
  uuid: '`uuid` v7',
  'typeid-js': '`typeid-js`',
};
const OVERFLOWING = '81ARZ3NDEKTSV4RRFFQ69G5FAV';
const MISTYPED = '01ARZ3NDEKTSV4RRFFQ69G5FA!';

/** @type {Record<string, { isValid(id: string): boolean, decodeTime(id: string): number }>} */
const READERS = {
  'ulid-wasm': ours,
  ulid: popular,
  ulidx,
  uniku: { isValid: uniku.isValid, decodeTime: uniku.timestamp },
};

/**
 * Whether each library of ULIDs gives a true value, and does not throw.
 * @param {(reader: (typeof READERS)[string]) => unknown} ask
 */
function answers(ask) {
  return Object.keys(HEADINGS).map((name) => {
    if (!READERS[name]) return '';
    try {
      return ask(READERS[name]) ? 'yes' : 'no';
    } catch {
      return 'no';
    }
  });
}

/**
 * @param {Record<string, number>} values by library
 * @param {string} unit
 */
const figures = (values, unit) =>
  Object.keys(HEADINGS).map((name) => (values[name] ? `${figure(values[name])} ${unit}` : ''));

/**
 * @param {Results} times in Node
 * @param {Results} sizes
 */
export function peersTable(times, sizes) {
  /**
   * @param {string} label
   * @param {string} race
   */
  const speedAndSize = (label, race) => [
    [label, ...figures(times[race], 'ns')],
    ['… its download, gzipped', ...figures(sizes[race], 'KB')],
  ];
  return table([
    [`In Node ${Number.parseInt(process.versions.node, 10)}`, ...Object.values(HEADINGS)],
    ...speedAndSize('One ID', 'ulid()'),
    ['… if made once a millisecond', ...figures(times['One call per millisecond'], 'ns')],
    ...speedAndSize('A monotonic ID', 'Monotonic factory'),
    ...speedAndSize('A prefixed ID', 'TypeID create'),
    ...speedAndSize('Checking an ID', 'isValid'),
    ['Accepts an ID whose time overflows', ...answers((reader) => reader.isValid(OVERFLOWING))],
    ['Dates an ID with a bad last character', ...answers((reader) => reader.decodeTime(MISTYPED))],
  ]);
}

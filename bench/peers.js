// The README's table of this library beside others.

import * as popular from 'ulid';
import * as ours from 'ulid-wasm';
import * as ulidx from 'ulidx';
import { ulid as uniku } from 'uniku/ulid';
import { figure, table } from './report.js';
import { generatorSizes } from './sizes.js';

const HEADINGS = { 'ulid-wasm': 'ulid-wasm', ulid: '`ulid`', ulidx: '`ulidx`', uniku: '`uniku`', uuid: '`uuid` v7' };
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
const figures = (values, unit = '') =>
  Object.keys(HEADINGS).map((name) => (values[name] ? figure(values[name]) + unit : ''));

/** @param {import('./report.js').Results} inNode */
export const peersTable = (inNode) =>
  table([
    [`In Node ${Number.parseInt(process.versions.node, 10)}`, ...Object.values(HEADINGS)],
    ['Nanoseconds for a monotonic ID', ...figures(inNode['Monotonic factory'])],
    ['Nanoseconds for an ID, once a millisecond', ...figures(inNode['One call per millisecond'])],
    ['Nanoseconds to check an ID', ...figures(inNode.isValid)],
    ['Download to make IDs, gzipped', ...figures(generatorSizes(), ' KB')],
    ['Accepts an ID whose time overflows', ...answers((reader) => reader.isValid(OVERFLOWING))],
    ['Dates an ID with a bad last character', ...answers((reader) => reader.decodeTime(MISTYPED))],
  ]);

// Options that several subcommands have.

/** @import * as API from '../../types/tools.js' */

import { listKinds } from '../tools/index.js';
import { findReading } from '../tools/kinds.js';
import { searchOf } from '../tools/scan.js';
import { argument, UsageError } from './usage.js';

/** @param {{ name: string }[]} entries */
export const namesOf = (entries) => [...new Set(entries.map(({ name }) => name))].join(', ');

export const json = /** @type {const} */ ({ type: 'boolean', help: 'Write JSON Lines' });
export const local = /** @type {const} */ ({
  type: 'boolean',
  help: "Read and show times in this device's zone, not UTC",
});
export const plausible = /** @type {const} */ ({
  type: 'boolean',
  help: 'Leave out ULIDs dated before 2000 or over a year from now',
});
export const as = /** @type {const} */ ({
  type: 'string',
  value: 'READING',
  help: () => `How to date an ID: ${namesOf(listKinds().flatMap(({ readings }) => readings))}`,
});
export const kind = /** @type {const} */ ({
  type: 'string',
  value: 'A,B',
  help: () => `The kinds to find, or all: ${namesOf(listKinds().filter(({ scanned }) => scanned))}`,
});

/** What the log commands look for unless they are told otherwise. */
export const LOG_KINDS = ['ulid', 'uuid', 'objectid'];

/** @param {string | undefined} text */
export function readingOf(text) {
  const reading = /** @type {API.Reading | undefined} */ (text?.toLowerCase());
  argument('--as', () => findReading(reading));
  return reading;
}

/**
 * @param {{ kind?: string, as?: string, plausible?: boolean }} values
 * @param {string[]} [defaultKinds]
 */
export function searchFor({ kind, as, plausible }, defaultKinds) {
  const names = kind
    ?.toLowerCase()
    .split(',')
    .map((name) => /** @type {API.Kind} */ (name.trim()));
  if (names?.includes('snowflake') && !as)
    throw new UsageError('A Snowflake has a date only with --as, such as --as discord.');
  const kinds = names?.join() === 'all' ? 'all' : names;
  const options = /** @type {API.ScanOptions} */ ({ kinds, as: readingOf(as), plausible });
  return argument('--kind', () => searchOf(options, defaultKinds));
}

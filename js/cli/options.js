// Options that several subcommands have.

import { listKinds, withSeparator } from '../tools/index.js';
import { readReading } from '../tools/readings.js';
import { argument } from './usage.js';

/** @param {{ name: string }[]} entries */
export const namesOf = (entries) => [...new Set(entries.map(({ name }) => name))].join(', ');

export const json = /** @type {const} */ ({ type: 'boolean', help: 'Write JSON Lines' });
export const local = /** @type {const} */ ({
  type: 'boolean',
  help: "Read and show times in this device's zone, not UTC",
});
export const as = /** @type {const} */ ({
  type: 'string',
  value: 'READING',
  help: () => `How to date an ID: ${namesOf(listKinds().flatMap(({ readings }) => readings))}`,
});
export const lowercase = /** @type {const} */ ({ type: 'boolean', help: 'Write ULIDs in lower case' });
export const prefix = /** @type {const} */ ({
  type: 'string',
  value: 'P',
  help: 'Put a prefix before each ID: order gives order_, and ORD- stays as it is',
});

/** @param {string | undefined} text */
export const readingOf = (text) => argument('--as', () => readReading(text?.toLowerCase()));

/**
 * What `--prefix` puts before an ID.
 * @param {string | undefined} text
 */
export const writtenPrefix = (text) => (text === undefined ? '' : argument('--prefix', () => withSeparator(text)));

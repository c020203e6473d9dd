// The settings of a batch of IDs, and writing it out.

import { generateText } from 'ulid-wasm';
import { generateTextForPrefix } from '#internal';
import { wholeNumber } from '../../shared/form-input.js';
import { grouped } from '../../shared/formatting.js';

const MAX_COUNT = 1_000_000;

/** @typedef {{ kind: string, count: number, time: number | undefined, monotonic: boolean, hasPrefix: boolean }} Settings */

/**
 * What differs between the generators of the light script and the full one.
 * @typedef {object} GeneratorLogic
 * @property {() => { name: string, label: string, hasTime: boolean }[]} otherKinds besides ULIDs
 * @property {(typed: string, kind: string) => number | undefined} [parseOptionalTime] if a time can be chosen
 * @property {(settings: Settings, isWanted: () => boolean) => string | Promise<string | undefined>} makeLines
 * @property {(id: string, time: number | undefined) => string} describeDate
 */

/** @type {Record<string, { label: string, extension: string, write: (lines: string) => string }>} */
export const FORMATS = {
  lines: { label: 'Lines', extension: 'txt', write: (lines) => lines },
  json: {
    label: 'JSON',
    extension: 'json',
    write: (lines) => `[\n  "${lines.trimEnd().replaceAll('\n', '",\n  "')}"\n]\n`,
  },
  csv: { label: 'CSV', extension: 'csv', write: (lines) => `id\n${lines}` },
};

/** @param {string} typed */
export function parseCount(typed) {
  const count = wholeNumber(typed);
  if (count >= 1 && count <= MAX_COUNT) return count;
  throw new Error(`Enter a whole number from 1 to ${grouped(MAX_COUNT)}.`);
}

/** @param {Settings} settings */
export const ulidLines = ({ count, monotonic, time, hasPrefix }) =>
  (hasPrefix ? generateTextForPrefix : generateText)(count, { monotonic, time });

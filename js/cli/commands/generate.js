/** @import { TimeValues } from '../times.js' */

import { generateTextForPrefix } from '../../core/batch.js';
import { factoryForPrefix } from '../../core/factory.js';
import { createBatch } from '../../tools/generate-as.js';
import { generateText, listKinds, monotonicFactory, ulid } from '../../tools/index.js';
import { lowercase, namesOf, prefix, writtenPrefix } from '../options.js';
import { print } from '../output.js';
import { TIME_OPTIONS, TIMES_HELP, timeArgument } from '../times.js';
import { argument, command, UsageError } from '../usage.js';

const BATCH = 2000;

/** @typedef {(size: number, done: number) => string} Batches the next `size` lines, after `done` */
/** @typedef {((index: number) => number) | undefined} Schedule the time of each ID, unless that is the clock's */

export const generate = command(
  {
    usage: 'ulid generate [options] [COUNT]',
    summary: 'Print new IDs, one a line',
    example: 'ulid generate --count 240 --from 2026-10-12 --to 2026-10-13',
    details: TIMES_HELP,
    options: {
      count: { type: 'string', short: 'n', value: 'N', help: 'How many (default 1)' },
      kind: {
        type: 'string',
        value: 'K',
        help: () => `ulid (default), ${namesOf(listKinds().flatMap(({ generators }) => generators))}`,
      },
      prefix,
      lowercase,
      'no-monotonic': { type: 'boolean', help: 'Fresh random bits for every ULID, so no order within a millisecond' },
      time: { type: 'string', value: 'T', help: 'Use this time instead of now' },
      from: { type: 'string', value: 'T', help: 'Spread the IDs evenly from this time' },
      to: { type: 'string', value: 'T', help: 'up to this one' },
      ...TIME_OPTIONS,
    },
  },
  ({ kind = 'ulid', lowercase = false, 'no-monotonic': unordered = false, ...values }, operands) => {
    const [countText = '1', ...more] = values.count === undefined ? operands : [values.count, ...operands];
    if (more.length > 0) throw new UsageError('Give one count.');
    const count = Number(countText);
    if (!/^\d+$/.test(countText) || !Number.isSafeInteger(count)) {
      throw new UsageError('--count: A count is a whole number in digits, such as 1000.');
    }
    const isUlid = kind.toLowerCase() === 'ulid';
    if (!isUlid && (lowercase || unordered)) {
      throw new UsageError(`--${lowercase ? 'lowercase' : 'no-monotonic'} is for ULIDs only, not for --kind ${kind}.`);
    }
    const start = writtenPrefix(values.prefix);
    const timeAt = schedule(count, values);
    const options = { monotonic: !unordered, lowercase };
    const next = isUlid ? ulids(timeAt, options, start !== '') : others(kind.toLowerCase(), timeAt, count);
    for (let done = 0; done < count; done += BATCH) {
      const lines = next(Math.min(BATCH, count - done), done);
      print(start ? lines.replace(/^(?=.)/gm, start) : lines);
    }
  },
);

/**
 * @param {(index: number) => string} lineAt
 * @returns {Batches}
 */
const oneByOne = (lineAt) => (size, done) => Array.from({ length: size }, (_, index) => lineAt(done + index)).join('');

/**
 * @param {string} kind
 * @param {Schedule} timeAt
 * @param {number} count
 * @returns {Batches}
 */
function others(kind, timeAt, count) {
  const next = argument('--kind', () => createBatch(kind));
  if (!timeAt) return (size) => `${next(size).join('\n')}\n`;
  for (const index of [0, count - 1]) argument('--kind', () => next(0, timeAt(Math.max(index, 0))));
  return oneByOne((index) => `${next(1, timeAt(index))[0]}\n`);
}

/**
 * @param {Schedule} timeAt
 * @param {{ monotonic: boolean, lowercase: boolean }} options
 * @param {boolean} hasPrefix
 * @returns {Batches}
 */
function ulids(timeAt, options, hasPrefix) {
  if (!timeAt) return (size) => (hasPrefix ? generateTextForPrefix : generateText)(size, options);
  // Batches with an explicit time do not continue one another; a factory does.
  const plainFactory = options.monotonic ? monotonicFactory() : ulid;
  const next = hasPrefix ? factoryForPrefix(options.monotonic) : plainFactory;
  return oneByOne((index) => {
    const id = next(timeAt(index));
    return `${options.lowercase ? id.toLowerCase() : id}\n`;
  });
}

/**
 * @param {number} count
 * @param {{ time?: string, from?: string, to?: string } & TimeValues} options
 * @returns {Schedule}
 */
function schedule(count, options) {
  const [time, from, to] = /** @type {const} */ (['time', 'from', 'to']).map((name) => {
    const text = options[name];
    return text === undefined
      ? undefined
      : timeArgument(`--${name}`, text, options, options[name === 'to' ? 'from' : 'to']);
  });
  if (from === undefined && to === undefined) return time === undefined ? undefined : () => time;
  if (time !== undefined) throw new UsageError('Give either --time, or --from and --to.');
  if (from === undefined || to === undefined) throw new UsageError('--from and --to go together.');
  if (from >= to) throw new UsageError('--to must be later than --from.');
  // Big integers, as the product can pass 2^53.
  return (index) => from + Number((BigInt(to - from) * BigInt(index)) / BigInt(count || 1));
}

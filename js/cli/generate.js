/** @import { OtherKind } from '../../types/tools.js' */

import { parseArgs } from 'node:util';
import { generateAs, generateText, monotonicFactory, parseTime, ulid } from '../tools/index.js';
import { print } from './output.js';
import { argument, UsageError } from './usage.js';

const BATCH = 2000;

const OPTIONS = /** @type {const} */ ({
  count: { type: 'string', short: 'n' },
  kind: { type: 'string' },
  lowercase: { type: 'boolean' },
  'no-monotonic': { type: 'boolean' },
  time: { type: 'string' },
  from: { type: 'string' },
  to: { type: 'string' },
});

/** @typedef {ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values']} Options */
/** @typedef {(size: number, done: number) => string} Batches the next `size` lines, after `done` */

/** @param {string[]} args */
export async function generateCommand(args) {
  const { count: countText = '1', kind = 'ulid', ...options } = parseArgs({ args, options: OPTIONS }).values;
  const count = Number(countText);
  if (!/^\d+$/.test(countText) || !Number.isSafeInteger(count)) {
    throw new UsageError('--count: A count is a whole number in digits, such as 1000.');
  }
  const next = kind.toLowerCase() === 'ulid' ? ulids(count, options) : others(kind, options);
  for (let done = 0; done < count; done += BATCH) await print(next(Math.min(BATCH, count - done), done));
}

/**
 * @param {string} name
 * @param {Options} options
 * @returns {Batches}
 */
function others(name, options) {
  const kind = /** @type {OtherKind} */ (name.toLowerCase());
  argument('--kind', () => generateAs(kind, 0));
  const [misplaced] = Object.keys(options);
  if (misplaced) throw new UsageError(`--${misplaced} is for ULIDs only, not for --kind ${kind}.`);
  return (size) => `${generateAs(kind, size).join('\n')}\n`;
}

/**
 * @param {number} count
 * @param {Options} options
 * @returns {Batches}
 */
function ulids(count, options) {
  const { lowercase = false, 'no-monotonic': unordered = false } = options;
  const timeAt = schedule(count, options);
  if (!timeAt) return (size) => generateText(size, !unordered, lowercase);

  // Batches with an explicit time do not continue one another; a factory does.
  const next = unordered ? ulid : monotonicFactory();
  return (size, done) => {
    let text = '';
    for (let index = done; index < done + size; index++) text += `${next(timeAt(index))}\n`;
    return lowercase ? text.toLowerCase() : text;
  };
}

/**
 * The time of each ID, unless that is the clock's.
 * @param {number} count
 * @param {Options} options
 * @returns {((index: number) => number) | undefined}
 */
function schedule(count, options) {
  const [time, from, to] = /** @type {const} */ (['time', 'from', 'to']).map((name) => {
    const text = options[name];
    return text === undefined ? undefined : argument(`--${name}`, () => parseTime(text));
  });
  if (from === undefined && to === undefined) return time === undefined ? undefined : () => time;
  if (time !== undefined) throw new UsageError('Give either --time, or --from and --to.');
  if (from === undefined || to === undefined) throw new UsageError('--from and --to go together.');
  if (from >= to) throw new UsageError('--to must be later than --from.');
  // Big integers, as the product can pass 2^53.
  return (index) => from + Number((BigInt(to - from) * BigInt(index)) / BigInt(count));
}

// Many IDs in one call.

/** @import * as API from '../../types/index.js' */
/** @import { Rules } from '../loaders/ordered.js' */

import { refusal } from '../errors.js';
import { LINE_LENGTH, MAX_BLOCK, MAX_LINES } from '../loaders/lines.js';
import { millisOf, requireCount } from './arguments.js';
import { createBlocks } from './blocks.js';
import { ID_LENGTH } from './constants.js';
import { readFlag, readOptions } from './options.js';

/**
 * @param {Rules} rules besides the options
 * @returns {(count: number, options: API.GenerateOptions, most: number) => string[]} blocks of at most so many lines
 */
function createBatches(rules) {
  const inOrder = createBlocks({ ...rules, isOrdered: true, followsClock: true });
  const inNoOrder = createBlocks(rules);
  return (count, { monotonic = true, lowercase, time }, most) => {
    requireCount(count);
    const blocksOf = readFlag('monotonic', monotonic) ? inOrder : inNoOrder;
    const millis = time === undefined ? time : millisOf(time);
    return blocksOf(count, readFlag('lowercase', lowercase), millis, most);
  };
}

const plainBatch = /* @__PURE__ */ createBatches({});
const prefixedBatch = /* @__PURE__ */ createBatches({ isVersion7: true, hasRandomSteps: true });

/**
 * The options of a batch, whether they came as an object or one by one.
 * @param {boolean | API.GenerateOptions | undefined} monotonic
 * @param {boolean | undefined} lowercase
 * @param {API.Time | undefined} time
 * @returns {API.GenerateOptions}
 */
function optionsOf(monotonic, lowercase, time) {
  if (typeof monotonic !== 'object' || monotonic === null) return { monotonic, lowercase, time };
  if (lowercase === undefined && time === undefined) return readOptions(monotonic, ['monotonic', 'lowercase', 'time']);
  throw refusal('ARG_INVALID', 'Give the options either as one object, or one by one.');
}

/** Unlike `join`, this copies nothing until the text is read. @param {string[]} blocks */
const joined = (blocks) => blocks.reduce((text, lines) => text + lines);

/** @typedef {[count?: number, monotonic?: boolean | API.GenerateOptions, lowercase?: boolean, time?: API.Time]} Arguments */

/** @type {(...given: Arguments) => string[]} */
export function generate(count = 1, monotonic = undefined, lowercase = undefined, time = undefined) {
  const blocks = plainBatch(count, optionsOf(monotonic, lowercase, time), MAX_BLOCK / LINE_LENGTH);
  const ids = new Array(count);
  let index = 0;
  for (const lines of blocks) {
    for (let at = 0; at < lines.length; at += LINE_LENGTH) ids[index++] = lines.slice(at, at + ID_LENGTH);
  }
  return ids;
}

/** @type {(...given: Arguments) => string} */
export function generateText(count = 1, monotonic = undefined, lowercase = undefined, time = undefined) {
  return joined(plainBatch(count, optionsOf(monotonic, lowercase, time), MAX_LINES));
}

/**
 * As `generateText`, for IDs that will get a prefix. They are made as an ID type makes them: with the bits of a UUIDv7,
 * and by random steps.
 * @param {number} count
 * @param {API.GenerateOptions} options
 */
export const generateTextForPrefix = (count, options) => joined(prefixedBatch(count, options, MAX_LINES));

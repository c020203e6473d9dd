// The IDs of a batch, as blocks of lines.

/** @import { Bits } from '../loaders/boundary.js' */
/** @import { MakeLines, Request } from '../loaders/lines.js' */
/** @import { Rules } from '../loaders/ordered.js' */

import { LINE_LENGTH, MAX_BLOCK } from '../loaders/lines.js';
import { linesBy } from '../loaders/ordered.js';
import { clock } from './arguments.js';

/**
 * @param {MakeLines} makeLines
 * @param {Request} request for all the IDs. It is left with the last
 * @param {number} most lines in a block
 */
function blocksOf(makeLines, request, most) {
  const blocks = [];
  let left = request.wanted;
  // There is always one call, so that Rust checks the time.
  do {
    request.wanted = Math.min(left, most);
    const lines = makeLines(request);
    blocks.push(lines);
    request.lastMadeAt = request.now;
    left -= lines.length / LINE_LENGTH;
  } while (left > 0);
  return blocks;
}

/**
 * Batches without a time continue one another. A call that fails changes nothing.
 * @param {Rules} rules
 * @returns {(count: number, isLowercase: boolean, time: number | undefined, most: number) => string[]}
 */
export function createBlocks(rules) {
  const inUpperCase = linesBy(rules);
  const inLowerCase = linesBy({ ...rules, isLowercase: true });
  /** Lines in upper case that nobody has taken yet. They are good until the clock moves. */
  let spare = '';
  /** The last ID that Rust has made, which ends those lines. @type {Bits | undefined} */
  let last;
  /** The wall clock when it did. @type {number | undefined} */
  let lastMadeAt;

  /** @type {(now: number, wanted: number) => Request} */
  const requestFor = (now, wanted) => ({ time: now, isDated: false, now, wanted, last, lastMadeAt, digits: undefined });

  /** A call into Rust costs far more than an ID, so small batches share a block. @param {number} now */
  function fillSpare(now) {
    const request = requestFor(now, (MAX_BLOCK - spare.length) / LINE_LENGTH);
    const lines = inUpperCase(request);
    spare += lines;
    last = request.last;
  }

  return (count, isLowercase, time, most) => {
    const now = clock();
    const makeLines = isLowercase ? inLowerCase : inUpperCase;
    if (time !== undefined) {
      const request = { time, isDated: true, now, wanted: count, last: undefined, lastMadeAt, digits: undefined };
      return blocksOf(makeLines, request, most);
    }
    const isBusy = now === lastMadeAt;
    const length = count * LINE_LENGTH;
    if (isBusy && spare.length < length && length < MAX_BLOCK) fillSpare(now);
    const taken = isBusy ? spare.slice(0, length) : '';
    const start = isLowercase ? taken.toLowerCase() : taken;
    if (taken.length === length) {
      spare = spare.slice(length);
      return [start];
    }
    const request = requestFor(now, count - taken.length / LINE_LENGTH);
    const blocks = blocksOf(makeLines, request, most);
    spare = '';
    last = request.last;
    lastMadeAt = now;
    if (start) blocks.unshift(start);
    return blocks;
  };
}

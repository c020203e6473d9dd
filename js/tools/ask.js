// The tools' side of the boundary: a question of any length goes in, and an answer comes out.

/** @import { Request } from '../boundary.js' */
/** @import { Instance } from '../engine.js' */

import { run, shared } from '../boundary.js';
import { viewsOf } from '../engine.js';
import { refusal } from '../errors.js';

export const encoder = new TextEncoder();
export const decoder = new TextDecoder();

/**
 * @param {Uint8Array[]} question in parts
 * @param {Request} request
 * @param {Instance} [instance]
 * @returns {Uint8Array} a view that is good until the next call
 */
export function ask(question, request, instance = shared()) {
  const { exports } = instance;
  const length = run(instance, () => {
    try {
      let address = exports.questionAddress(question.reduce((sum, part) => sum + part.length, 0)) >>> 0;
      for (const part of question) {
        new Uint8Array(exports.memory.buffer, address).set(part);
        address += part.length;
      }
      refreshViews(instance);
      return request(instance);
    } catch (cause) {
      throw exports.isOutOfMemory() ? refusal('LIMIT_EXCEEDED', 'There is not enough memory.', { cause }) : cause;
    } finally {
      refreshViews(instance);
    }
  });
  return new Uint8Array(exports.memory.buffer, exports.answerAddress() >>> 0, length);
}

/** @param {Instance} instance whose memory may have grown */
function refreshViews(instance) {
  if (instance.output.buffer !== instance.exports.memory.buffer) Object.assign(instance, viewsOf(instance.exports));
}

/** @param {number | string} time */
export const isoOf = (time) => new Date(Number(time)).toISOString();

/**
 * Rust puts a time in a sentence between two `@`, and leaves the calendar to us.
 * @param {string} sentence
 */
export const withDates = (sentence) =>
  sentence
    .split('@')
    .map((part, index) => (index % 2 ? isoOf(part) : part))
    .join('');

/**
 * The fields of a structured answer.
 * @param {Uint8Array} answer
 */
export function rowsOf(answer) {
  const rows = decoder.decode(answer).split('\n');
  return rows.slice(0, -1).map((row) => row.split('\t'));
}

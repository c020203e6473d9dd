// Standard output for results; standard error for messages and progress. Both are written
// synchronously, so that a slow reader slows us down and a short write cannot go unnoticed.

import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { causeOf, whenReady } from './system.js';

const [STDOUT, STDERR] = [1, 2];
const CLEAR_LINE = '\r\x1b[K';
const PROGRESS_INTERVAL = 250;
/** For bad lines. Later ones are only counted. */
export const MAX_MESSAGES = 100;

const isTerminal = isatty(STDOUT);
const isWatched = isatty(STDERR);
export const isColoured = isTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

let progressShown = false;
let nextProgress = performance.now() + 2 * PROGRESS_INTERVAL;

/**
 * @param {number} descriptor
 * @param {string | Uint8Array} data
 */
function writeAll(descriptor, data) {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
}

/** @param {string | Uint8Array} data */
export function print(data) {
  if (data.length > 0 && isTerminal) clearProgress();
  try {
    writeAll(STDOUT, data);
  } catch (error) {
    // A closed pipe means that the reader has enough, as with `head`.
    if (Object(error).code !== 'EPIPE') complain(`Cannot write the output: ${causeOf(error)}`);
    process.exit();
  }
}

/** @param {string} text */
function printAside(text) {
  try {
    writeAll(STDERR, text);
  } catch {
    // With nobody left to read messages, the results are still wanted.
  }
}

/**
 * Users' text without the control characters that a terminal would obey, or that would add a column or a line.
 * @param {string} text
 */
export const printable = (text) => text.replace(/\p{Cc}/gu, '?');

/** @param {string} message */
export function notify(message) {
  clearProgress();
  printAside(`ulid: ${message.split('\n').map(printable).join('\n')}\n`);
}

/**
 * Reports a failure, for exit status 1. The command goes on.
 * @param {string} message
 */
export function complain(message) {
  notify(message);
  process.exitCode = 1;
}

/**
 * Users' text for a message: short, and on one line.
 * @param {string} text
 */
export function quoted(text) {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${printable(shown)}"`;
}

/**
 * Reports a text that was refused.
 * @param {string} place
 * @param {string} text
 * @param {{ message: string, suggestion?: string | undefined }} error
 */
export function complainOf(place, text, { message, suggestion }) {
  complain(`${place}${quoted(text)}: ${message}${suggestion ? ` Did you mean ${suggestion}?` : ''}`);
}

/**
 * Shows how far a long read has come, if someone is watching.
 * @param {string} name
 * @param {number} done bytes
 * @param {number} total bytes, or 0 if unknown
 */
export function showProgress(name, done, total) {
  if (!isWatched || performance.now() < nextProgress) return;
  nextProgress = performance.now() + PROGRESS_INTERVAL;
  progressShown = true;
  const share = total > 0 ? ` (${Math.floor((100 * done) / total)}%)` : '';
  printAside(`${CLEAR_LINE}${name}: ${Math.floor(done / 1e6)} MB${share}`);
}

export function clearProgress() {
  if (progressShown) printAside(CLEAR_LINE);
  progressShown = false;
}

/** @param {number} count of the faults that got no message */
export function notifyOfMore(count) {
  if (count > 0) complain(`${count.toLocaleString('en')} more like these ${count === 1 ? 'is' : 'are'} not shown.`);
}

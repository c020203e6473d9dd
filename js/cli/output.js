// Standard output for results; standard error for messages and progress. Both are written
// synchronously, so that a slow reader slows us down and a short write cannot go unnoticed.

import { writeSync } from 'node:fs';
import { causeOf, isTerminal, STDERR, STDOUT, whenReady } from './system.js';

const CLEAR_LINE = '\r\x1b[K';
const PROGRESS_INTERVAL = 250;
/** For bad lines. Later ones are only counted. */
export const MAX_MESSAGES = 100;

const isOnScreen = isTerminal(STDOUT);
export const isColoured = isOnScreen && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

let progressShown = false;
let nextProgress = 2 * PROGRESS_INTERVAL;
let failureStatus = 1;

/** For `grep`, where 1 means that nothing matched. @param {number} status */
export function setFailureStatus(status) {
  failureStatus = status;
}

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
  if (data.length > 0 && isOnScreen) clearProgress();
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
 * Users' text with an escape for each control character, which a terminal would obey or which would add a column.
 * @param {string} text
 */
export const printable = (text) =>
  text.replace(/[^ -~\xa0-\uffff]/g, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** `JSON.stringify` alone leaves some control characters as they are. @param {unknown} value */
export const toJSON = (value) => printable(JSON.stringify(value));

/** @param {string} message */
export function notify(message) {
  clearProgress();
  printAside(`ulid: ${message.split('\n').map(printable).join('\n')}\n`);
}

/**
 * Reports a failure, and sets the exit status. The command goes on.
 * @param {string} message
 */
export function complain(message) {
  notify(message);
  process.exitCode = failureStatus;
}

/**
 * Users' text for a message: short, and on one line.
 * @param {string} text
 */
export function quoted(text) {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${printable(shown)}"`;
}

/** @typedef {{ message: string, suggestion?: string | undefined }} Refusal */

/**
 * @param {string} text
 * @param {Refusal} refusal
 */
export const describeRefusal = (text, { message, suggestion }) =>
  `${quoted(text)}: ${message}${suggestion ? ` Did you mean ${suggestion}?` : ''}`;

/**
 * Reports a text that was refused.
 * @param {string} place
 * @param {string} text
 * @param {Refusal} refusal
 */
export const complainOf = (place, text, refusal) => complain(place + describeRefusal(text, refusal));

/**
 * Shows how far a long read has come, if someone is watching.
 * @param {string} name
 * @param {number} done bytes
 * @param {number} total bytes, or 0 if unknown
 */
export function showProgress(name, done, total) {
  const now = process.uptime() * 1000;
  if (now < nextProgress) return;
  nextProgress = now + PROGRESS_INTERVAL;
  if (!isTerminal(STDERR)) return;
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

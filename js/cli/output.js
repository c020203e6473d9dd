// Standard output for results; standard error for messages and progress.

const CLEAR_LINE = '\r\x1b[K';
const PROGRESS_INTERVAL = 250;

let progressShown = false;
let nextProgress = performance.now() + 2 * PROGRESS_INTERVAL;

process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  // A closed pipe means that the reader has enough, as with `head`.
  if (error.code !== 'EPIPE') complain(`Cannot write the output: ${error.message}`);
  process.exit();
});
// With nobody left to read messages, the results are still wanted.
process.stderr.on('error', () => {});

/**
 * Resolves once the text is written, so that a slow reader slows us down.
 * @param {string} text
 * @returns {Promise<void>}
 */
export function print(text) {
  if (text !== '' && process.stdout.isTTY) clearProgress();
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

/** @param {string} message */
export function notify(message) {
  clearProgress();
  process.stderr.write(`ulid: ${message}\n`);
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
 * Users' text for a message: short, and with no control character for the terminal to obey.
 * @param {string} text
 */
export function quoted(text) {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, '?')}"`;
}

/**
 * Shows how far a long read has come, if someone is watching.
 * @param {string} name
 * @param {number} done bytes
 * @param {number} total bytes, or 0 if unknown
 */
export function showProgress(name, done, total) {
  if (!process.stderr.isTTY || performance.now() < nextProgress) return;
  nextProgress = performance.now() + PROGRESS_INTERVAL;
  progressShown = true;
  const share = total > 0 ? ` (${Math.floor((100 * done) / total)}%)` : '';
  process.stderr.write(`${CLEAR_LINE}${name}: ${Math.floor(done / 1e6)} MB${share}`);
}

export function clearProgress() {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}

// Files and standard input, as streams of UTF-8.

import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { ULIDError } from '../errors.js';
import { inflate } from '../loaders/command.js';
import { toUTF8 } from '../tools/files/encoding.js';
import { unpacked } from '../tools/files/gzip.js';
import { clearProgress, complain, notify, printable, quoted, showProgress } from './output.js';
import { causeOf, isTerminal, STDIN, STDOUT, whenReady } from './system.js';
import { UsageError } from './usage.js';

/** All files are read through this. Its copies on the way to a scan stay in the processor's cache. */
const buffer = Buffer.allocUnsafe(256 * 1024);

/**
 * @typedef {object} Source
 * @property {string} path or `stdin`
 * @property {string} name the path without control characters
 * @property {AsyncIterable<Uint8Array>} chunks each is good until the next. They end early, with a
 * complaint, where reading fails
 * @property {boolean} [isCut] whether they did
 * @property {boolean} [isUnread] whether they did so before the first
 */

/** @typedef {string | Buffer} Path `-` is standard input. A name in a folder is bytes, as it need not be UTF-8 */

/**
 * @param {Path[]} given none for standard input
 * @returns {Source[]}
 */
export function sources(given) {
  const paths = given.length > 0 ? given : ['-'];
  const looped = paths.find(isOutput);
  if (looped) {
    throw new UsageError(
      `The output is also an input: ${looped === '-' ? 'stdin' : quoted(String(looped))}. Write to another file. If you wrote >, the shell has already emptied this one.`,
    );
  }
  return paths.map(sourceOf);
}

/**
 * @param {Path} path
 * @param {string} name for showing progress
 */
export const textOf = (path, name) => toUTF8(unpacked(read(path, name), () => inflate));

/** @param {Path} path */
export function isOutput(path) {
  try {
    const input = path === '-' ? fstatSync(STDIN) : statSync(path);
    const output = fstatSync(STDOUT);
    return output.isFile() && input.dev === output.dev && input.ino === output.ino;
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

/** @param {Path} given */
function sourceOf(given) {
  const path = given === '-' ? 'stdin' : String(given);
  const name = printable(path);
  async function* chunks() {
    let hasRead = false;
    try {
      for await (const chunk of textOf(given, name)) {
        hasRead = true;
        yield chunk;
      }
    } catch (error) {
      if (!(Object(error).syscall || error instanceof ULIDError)) throw error;
      source.isCut = true;
      source.isUnread = !hasRead;
      complain(`${name}: ${causeOf(error)}`);
    }
  }
  /** @type {Source} */
  const source = { path, name, chunks: chunks() };
  return source;
}

/**
 * @param {Path} path
 * @param {string} name
 */
function* read(path, name) {
  const file = path === '-' ? STDIN : openSync(path, 'r');
  try {
    if (isTerminal(file)) notify('Reading from the keyboard. Ctrl-D ends the input.');
    const { size } = fstatSync(file);
    for (let done = 0; ; ) {
      const length = whenReady(() => readSync(file, buffer));
      if (length === 0) return;
      done += length;
      if (done > 1e6) showProgress(name, done, size);
      yield buffer.subarray(0, length);
    }
  } finally {
    clearProgress();
    if (file !== STDIN) closeSync(file);
  }
}

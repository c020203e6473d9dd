// Files and standard input, as streams of UTF-8.

import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { isatty } from 'node:tty';
import { unpacked } from '../tools/files/gzip.js';
import { inspectAll, toUTF8, ULIDError } from '../tools/index.js';
import { inflate } from './inflate.js';
import { clearProgress, complain, notify, printable, quoted, showProgress } from './output.js';
import { causeOf, whenReady } from './system.js';
import { UsageError } from './usage.js';

const [STDIN, STDOUT] = [0, 1];
/** All files are read through this. Its copies on the way to a scan stay in the processor's cache. */
const buffer = Buffer.allocUnsafe(256 * 1024);

/**
 * @typedef {object} Source
 * @property {string} path or `stdin`
 * @property {string} name the path without control characters
 * @property {AsyncIterable<Uint8Array>} chunks each is good until the next. They end early, with a
 * complaint, where reading fails
 * @property {boolean} [isCut] whether they did
 */

/**
 * @param {string[]} given none, or `-`, for standard input
 * @returns {Source[]}
 */
export function sources(given) {
  const paths = given.length > 0 ? given : ['-'];
  const looped = paths.find(isOutput);
  if (looped) {
    throw new UsageError(
      `The output is also an input: ${looped === '-' ? 'stdin' : quoted(looped)}. Write to another file. If you wrote >, the shell has already emptied this one.`,
    );
  }
  return paths.map(sourceOf);
}

/**
 * As `sources`, for the commands that have `--id`.
 * @param {string[]} paths
 */
export function logSources(paths) {
  const id = paths.find((path) => !existsSync(path) && inspectAll(path)[0]?.text === path);
  if (id) throw new UsageError(`There is no file ${quoted(id)}. To find that ID, write --id ${id}.`);
  return sources(paths);
}

/** @param {string} path */
function isOutput(path) {
  try {
    const [input, output] = [path === '-' ? fstatSync(STDIN) : statSync(path), fstatSync(STDOUT)];
    return output.isFile() && input.dev === output.dev && input.ino === output.ino;
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

/** @param {string} given */
function sourceOf(given) {
  const path = given === '-' ? 'stdin' : given;
  const name = printable(path);
  async function* chunks() {
    try {
      yield* toUTF8(unpacked(read(given, name), () => inflate));
    } catch (error) {
      if (!(Object(error).syscall || error instanceof ULIDError)) throw error;
      source.isCut = true;
      complain(`${name}: ${causeOf(error)}`);
    }
  }
  /** @type {Source} */
  const source = { path, name, chunks: chunks() };
  return source;
}

/**
 * @param {string} path
 * @param {string} name
 */
function* read(path, name) {
  const file = path === '-' ? STDIN : openSync(path, 'r');
  try {
    if (isatty(file)) notify('Reading from the keyboard. Ctrl-D ends the input.');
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

// Files and standard input, as streams of UTF-8.

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { gunzip, toUTF8, ULIDError } from '../tools/index.js';
import { clearProgress, complain, notify, showProgress } from './output.js';
import { causeOf, whenReady } from './system.js';

const STDIN = 0;
/** Large enough that the fixed cost of a chunk is small beside its scan. */
const CHUNK = 1024 * 1024;

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {AsyncIterable<Uint8Array>} chunks each is good until the next. They end early, with a
 * complaint, where reading fails
 * @property {boolean} [isCut] whether they did
 */

/**
 * @param {string[]} paths none, or `-`, for standard input
 * @returns {Source[]}
 */
export function sources(paths) {
  return (paths.length > 0 ? paths : ['-']).map((path) => {
    const name = path === '-' ? 'stdin' : path;
    async function* chunks() {
      try {
        yield* toUTF8(gunzip(read(path, name)));
      } catch (error) {
        if (!(Object(error).syscall || error instanceof ULIDError)) throw error;
        source.isCut = true;
        complain(`${name}: ${causeOf(error)}`);
      }
    }
    /** @type {Source} */
    const source = { name, chunks: chunks() };
    return source;
  });
}

/**
 * @param {string} path
 * @param {string} name
 */
function* read(path, name) {
  const file = path === '-' ? STDIN : openSync(path, 'r');
  try {
    if (isatty(file)) notify('Reading from the keyboard. Ctrl-D ends the input.');
    const [{ size }, buffer] = [fstatSync(file), Buffer.allocUnsafe(CHUNK)];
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

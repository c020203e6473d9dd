// Files and standard input, as streams of UTF-8.

import { open } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { toUTF8, ULIDError } from '../tools/index.js';
import { clearProgress, complain, notify, showProgress } from './output.js';

/** No ID is this long, so the rest of a line need not be kept. */
const MAX_LINE = 1000;

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {AsyncIterable<Uint8Array>} chunks ends early, with a complaint, where reading fails
 */

/**
 * @param {string[]} paths none, or `-`, for standard input
 * @returns {Source[]}
 */
export function sources(paths) {
  return (paths.length > 0 ? paths : ['-']).map((path) => {
    const name = path === '-' ? 'stdin' : path;
    return { name, chunks: reportingFailure(name, toUTF8(read(path, name))) };
  });
}

/**
 * @param {string} path
 * @param {string} name
 */
async function* read(path, name) {
  const file = path === '-' ? undefined : await open(path);
  if (!file && process.stdin.isTTY) notify('Reading from the keyboard. Ctrl-D ends the input.');
  const size = (await file?.stat())?.size ?? 0;
  let done = 0;
  for await (const chunk of file?.createReadStream() ?? process.stdin) {
    done += chunk.length;
    if (done > 1e6) showProgress(name, done, size);
    yield chunk;
  }
  clearProgress();
}

/**
 * @param {string} name
 * @param {AsyncIterable<Uint8Array>} chunks
 */
async function* reportingFailure(name, chunks) {
  try {
    yield* chunks;
  } catch (thrown) {
    const error = /** @type {NodeJS.ErrnoException} */ (thrown);
    if (!error.errno && !(thrown instanceof ULIDError)) throw error;
    complain(`${name}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}`);
  }
}

/** Cuts chunks into numbered lines, in constant memory. */
export function createLineReader() {
  const decoder = new TextDecoder();
  let unfinished = '';
  let count = 0;

  /** @param {string} text */
  function split(text) {
    // A carriage return at the very end waits, as a line feed may follow.
    const lines = (unfinished + text).split(/\r?\n|\r(?!$)/);
    const rest = lines.pop() ?? '';
    unfinished = rest.length > MAX_LINE ? rest.slice(0, MAX_LINE) + rest.at(-1) : rest;
    return lines.map((line) => ({ text: line.slice(0, MAX_LINE), line: ++count }));
  }

  return {
    push: (/** @type {Uint8Array} */ chunk) => split(decoder.decode(chunk, { stream: true })),
    end: () => split(`${decoder.decode()}\n`),
  };
}

/**
 * What a scanner or line reader makes of each chunk, and of the end.
 * @template T
 * @param {AsyncIterable<Uint8Array>} chunks
 * @param {{ push(chunk: Uint8Array): T, end(): T }} reader
 */
export async function* through(chunks, reader) {
  for await (const chunk of chunks) yield reader.push(chunk);
  yield reader.end();
}

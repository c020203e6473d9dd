// Reading a file of any size, in slices between which the page stays alive.

import { gunzip, toUTF8 } from 'ulid-wasm/tools';
import { breathe } from '../../shared/dom.js';
import { messageOf } from '../../shared/formatting.js';

const SLICE = 1024 * 1024;
const BUSY_MS = 25;
const COMPARED_BYTES = 16;

export const LF = 10;
const CR = 13;
/** @param {number} byte */
export const endsLine = (byte) => byte === LF || byte === CR;

/**
 * @param {Blob} blob
 * @param {(bytes: number) => void} onRead
 */
async function* slicesOf(blob, onRead) {
  /** @param {number} start */
  const load = (start) => blob.slice(start, start + SLICE).arrayBuffer();
  let next = load(0);
  for (let start = 0; start < blob.size; start += SLICE) {
    const bytes = new Uint8Array(await next);
    // The next slice loads while this one is scanned. Its failure is met when it is awaited.
    next = load(start + SLICE);
    next.catch(() => {});
    onRead(bytes.length);
    yield bytes;
  }
}

/** @param {unknown} error */
export function causeOf(error) {
  if (!(error instanceof DOMException)) return messageOf(error);
  if (error.name === 'NotFoundError') return 'This is a folder, or the file has been moved.';
  return 'The file changed after it was chosen, as a log does while it is written. Choose a copy of it.';
}

/**
 * The text of a file as UTF-8, with a pause whenever the work on it has taken a while.
 * @param {Blob} blob
 * @param {AbortSignal} [signal]
 * @param {(bytes: number) => void} [onRead]
 */
export async function* chunksOf(blob, signal, onRead = () => {}) {
  let pauseAt = performance.now() + BUSY_MS;
  for await (const chunk of toUTF8(gunzip(slicesOf(blob, onRead)))) {
    yield chunk;
    if (performance.now() < pauseAt) continue;
    await breathe();
    signal?.throwIfAborted();
    pauseAt = performance.now() + BUSY_MS;
  }
}

/**
 * Keeps the text of a file, so that any line can be read again. A plain file is its own text. That of a gzipped or
 * UTF-16 file goes into blobs, which the browser keeps outside the page's memory.
 * @param {Blob} file
 */
export function textKeeper(file) {
  /** @type {boolean | undefined} */
  let isPlain;
  /** @type {Blob[]} */
  const parts = [];

  /** @param {Uint8Array} chunk the first */
  async function startsFile(chunk) {
    const start = new Uint8Array(await file.slice(0, COMPARED_BYTES).arrayBuffer());
    return start.every((byte, at) => byte === chunk[at]);
  }

  return {
    /** @param {Uint8Array} chunk */
    async keep(chunk) {
      isPlain ??= await startsFile(chunk);
      if (!isPlain) parts.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (chunk)]));
    },
    text: () => (isPlain ? file : new Blob(parts)),
  };
}

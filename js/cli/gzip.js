// Unpacks gzip as it arrives, and keeps what came before any damage.

import { createGunzip } from 'node:zlib';

/** Packed bytes fed at a time. They can grow a thousandfold. */
const SLICE = 16 * 1024;

export class GzipError extends Error {}

/**
 * The chunks, unpacked if they start as gzip does.
 * @param {Generator<Buffer>} chunks
 */
export async function* gunzipped(chunks) {
  let start = Buffer.alloc(0);
  for (let next = chunks.next(); !next.done; next = chunks.next()) {
    start = Buffer.concat([start, next.value]);
    if (start.length >= 2) break;
  }
  function* all() {
    yield start;
    yield* chunks;
  }
  yield* start[0] === 0x1f && start[1] === 0x8b ? unpack(all()) : all();
}

/**
 * Not a stream pipeline, which would drop its buffered output at an error.
 * @param {Iterable<Buffer>} chunks
 */
async function* unpack(chunks) {
  /** @type {Buffer[]} */
  const unpacked = [];
  /** @type {(error?: Error | null) => void} */
  let settle = () => {};
  const gunzip = createGunzip({ chunkSize: 128 * 1024 })
    .on('data', (chunk) => unpacked.push(chunk))
    .on('error', (error) => settle(error))
    .on('end', () => settle());

  /** @param {Buffer} [slice] none for the end */
  async function* step(slice) {
    /** @type {Error | null | undefined} */
    const error = await new Promise((resolve) => {
      settle = resolve;
      if (slice) gunzip.write(slice, resolve);
      else if (gunzip.end().readableEnded) resolve(null);
    });
    yield* unpacked.splice(0);
    if (error)
      throw new GzipError(`The gzip data is cut off or damaged (${error.message}). What came before was read.`);
  }

  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += SLICE) yield* step(chunk.subarray(at, at + SLICE));
  }
  yield* step();
}

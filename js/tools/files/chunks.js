// Any stream or list of bytes, as chunks whose first is long enough to judge.

/** @import * as API from '../../../types/tools.js' */

import { isBytes } from '../../core/arguments.js';
import { refusal } from '../../errors.js';

/** How much of a file decides its format. A line feed ends the wait, for live pipes. */
export const SAMPLE = 512;
/** A line feed within this many bytes may be part of a file's signature. */
const SIGNATURE = 4;

const misuse = () => refusal('ARG_INVALID', 'The input must be a stream or a list of Uint8Arrays.');

/**
 * Every browser can read a web stream, but not every one can iterate over it.
 * @param {ReadableStream<Uint8Array>} stream
 */
async function* read(stream) {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
    reader.releaseLock();
  }
}

/** @param {API.Chunks} source */
export async function* withWholeStart(source) {
  const chunks = 'getReader' in Object(source) ? read(/** @type {ReadableStream} */ (source)) : source;
  if (!(Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks))) throw misuse();
  /** @type {Uint8Array | undefined} */
  let start = new Uint8Array();
  try {
    for await (const chunk of /** @type {AsyncIterable<unknown>} */ (chunks)) {
      if (!isBytes(chunk)) throw misuse();
      let rest = chunk;
      if (start) {
        rest = chunk.subarray(SAMPLE - start.length);
        start = Uint8Array.of(...start, ...chunk.subarray(0, SAMPLE - start.length));
        if (start.length < SAMPLE && !start.includes(0x0a, SIGNATURE)) continue;
        /** @type {Uint8Array} */
        const whole = start;
        start = undefined;
        yield whole;
      }
      if (rest.length > 0) yield rest;
    }
  } finally {
    // Also before an error, so that what could be read is not lost.
    if (start?.length) yield start;
  }
}

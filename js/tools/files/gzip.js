// Unpacks gzip as it arrives. The hosts' own decoders stop without a word after the first member or at padding, or
// drop what they have unpacked when they meet junk.

/** @import * as API from '../../../types/tools.js' */

import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from 'pako';
import { refusal } from '../../errors.js';
import { withWholeStart } from './chunks.js';

const SIGNATURE = [0x1f, 0x8b];
/** zlib's number for the largest window, with a gzip header. */
const GZIP_WINDOW = 15 + 16;
const OUTPUT_BYTES = 128 * 1024;

/** @param {string} fault */
const unreadable = (fault) => refusal('ENCODING_UNSUPPORTED', `The gzip data ${fault}. What came before was read.`);

export function createInflater() {
  const stream = new ZStream();
  zlibInflateInit2(stream, GZIP_WINDOW);
  let isInMember = false;

  /** @param {Uint8Array} chunk */
  function* push(chunk) {
    Object.assign(stream, { input: chunk, next_in: 0, avail_in: chunk.length });
    for (let isOutputFull = false; stream.avail_in > 0 || isOutputFull; ) {
      if (!isInMember) {
        for (; stream.avail_in > 0 && chunk[stream.next_in] === 0; stream.avail_in--) stream.next_in++;
        if (stream.avail_in === 0) return;
        if (chunk[stream.next_in] !== SIGNATURE[0]) throw unreadable('is followed by something else');
      }
      Object.assign(stream, { output: new Uint8Array(OUTPUT_BYTES), next_out: 0, avail_out: OUTPUT_BYTES });
      const status = zlibInflate(stream, Z_NO_FLUSH);
      if (stream.next_out > 0) yield stream.output.subarray(0, stream.next_out);
      if (status < Z_OK && status !== Z_BUF_ERROR) throw unreadable(`is damaged (${stream.msg})`);
      isInMember = status !== Z_STREAM_END;
      isOutputFull = stream.avail_out === 0;
      if (!isInMember) zlibInflateReset(stream);
    }
  }

  function end() {
    if (isInMember) throw unreadable('is cut off');
  }

  return { push, end };
}

/** @type {typeof API.gunzip} */
export async function* gunzip(chunks) {
  let inflater;
  for await (const chunk of withWholeStart(chunks)) {
    inflater ??= SIGNATURE.every((byte, at) => chunk[at] === byte) && createInflater();
    if (inflater) yield* inflater.push(chunk);
    else yield chunk;
  }
  if (inflater) inflater.end();
}

// The library's inflater. The command has a faster one, which would be too large for the page.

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
import { unpacked } from './gzip.js';

/** zlib's number for the largest window, with a gzip header. */
const GZIP_WINDOW = 15 + 16;

/** @returns {import('./gzip.js').Inflate} */
export function createInflate() {
  const stream = new ZStream();
  zlibInflateInit2(stream, GZIP_WINDOW);
  return (input, isNewMember, room) => {
    if (isNewMember) zlibInflateReset(stream);
    const output = new Uint8Array(room);
    Object.assign(stream, { input, next_in: 0, avail_in: input.length, output, next_out: 0, avail_out: room });
    const status = zlibInflate(stream, Z_NO_FLUSH);
    const isEnd = status === Z_STREAM_END;
    const isDamaged = status < Z_OK && status !== Z_BUF_ERROR;
    return { used: stream.next_in, output: output.subarray(0, stream.next_out), isEnd, isDamaged };
  };
}

/** @type {typeof API.gunzip} */
export const gunzip = (chunks) => unpacked(chunks, createInflate);

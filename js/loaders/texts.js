// Between text and UTF-8.

import { TextDecoder, TextEncoder } from '#codecs';
import { MAX_BLOCK } from './lines.js';

export const encoder = new TextEncoder();
export const decoder = new TextDecoder();

/**
 * Cuts ASCII bytes into strings. It decodes a small block at a time, because a string keeps its block alive.
 * @param {Uint8Array} bytes
 * @returns {(length: number) => string} gives the next string
 */
export function textsOf(bytes) {
  let block = '';
  let blockStart = 0;
  let at = 0;
  return (length) => {
    if (at + length > block.length) {
      blockStart += at;
      block = decoder.decode(bytes.subarray(blockStart, blockStart + MAX_BLOCK));
      at = 0;
    }
    at += length;
    return block.slice(at - length, at);
  };
}

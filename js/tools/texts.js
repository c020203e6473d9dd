import { MAX_BLOCK } from '../core/new-ids.js';
import { decoder } from './call.js';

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

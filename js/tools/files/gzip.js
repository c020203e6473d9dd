// Unpacks gzip as it arrives. The hosts' own decoders stop without a word after the first member or at padding, or
// drop what they have unpacked when they meet junk.

/** @import * as API from '../../../types/tools.js' */

import { refusal } from '../../errors.js';
import { withWholeStart } from './chunks.js';

const SIGNATURE = [0x1f, 0x8b];
const OUTPUT_BYTES = 128 * 1024;

/**
 * Unpacks the start of some bytes, into at most `room` bytes.
 * @typedef {(packed: Uint8Array, isNewMember: boolean, room: number) =>
 *   { used: number, output: Uint8Array, isEnd: boolean, isDamaged: boolean }} Inflate
 */

/** @param {string} fault */
const unreadable = (fault) => refusal('ENCODING_UNSUPPORTED', `The gzip data ${fault}. What came before was read.`);

/** @param {Inflate} inflate */
export function createUnpacker(inflate) {
  let isInMember = false;

  /** @param {Uint8Array} chunk */
  function* push(chunk) {
    let at = 0;
    let isOutputFull = false;
    while (at < chunk.length || isOutputFull) {
      if (!isInMember) {
        while (chunk[at] === 0) at++;
        if (at === chunk.length) return;
        if (chunk[at] !== SIGNATURE[0]) throw unreadable('is followed by something else');
      }
      const { used, output, isEnd, isDamaged } = inflate(chunk.subarray(at), !isInMember, OUTPUT_BYTES);
      if (output.length > 0) yield output;
      if (isDamaged) throw unreadable('is damaged');
      at += used;
      isInMember = !isEnd;
      isOutputFull = output.length === OUTPUT_BYTES;
    }
  }

  function end() {
    if (isInMember) throw unreadable('is cut off');
  }

  return { push, end };
}

/**
 * @param {API.Chunks} chunks
 * @param {() => Inflate} createInflate
 */
export async function* unpacked(chunks, createInflate) {
  let unpacker;
  for await (const chunk of withWholeStart(chunks)) {
    unpacker ??= SIGNATURE.every((byte, at) => chunk[at] === byte) && createUnpacker(createInflate());
    if (unpacker) yield* unpacker.push(chunk);
    else yield chunk;
  }
  if (unpacker) unpacker.end();
}

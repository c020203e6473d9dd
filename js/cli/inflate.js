/** @import { Instance } from '../tools/call.js' */

import { MEMBER_DAMAGED, MEMBER_ENDED } from '../loaders/protocol.js';
import { call, startInstance } from '../tools/call.js';

/** What is not used has to be copied again, so this is about what fills one output. */
const INPUT_BYTES = 32 * 1024;

/** It has an instance of its own, so that its output stays good while a job reads it. @type {Instance | undefined} */
let instance;

/** As `crates/wasm/src/command/inflate.rs` describes. @type {import('../tools/files/gzip.js').Inflate} */
export function inflate(packed, isNewMember, room) {
  instance ??= startInstance();
  const response = call(
    packed.subarray(0, INPUT_BYTES),
    (exports) => exports.inflate(Number(isNewMember), room),
    instance,
  );
  const [used, status] = new Uint32Array(response.slice(-8).buffer);
  return {
    used,
    output: response.subarray(0, -8),
    isEnd: status === MEMBER_ENDED,
    isDamaged: status === MEMBER_DAMAGED,
  };
}

/** @import { Instance } from '../engine.js' */

import { start } from '../engine.js';
import { call } from '../tools/call.js';

/** What is not used has to be copied again, so this is about what fills one output. */
const INPUT_BYTES = 32 * 1024;

/** It has an instance of its own, so that its output stays good while a job reads it. @type {Instance | undefined} */
let instance;

/** As `backend/src/exports/tools/inflate.rs` describes. @type {import('../tools/files/gzip.js').Inflate} */
export function inflate(packed, isNewMember, room) {
  instance ??= start();
  const response = call(
    packed.subarray(0, INPUT_BYTES),
    (exports) => exports.inflate(Number(isNewMember), room),
    instance,
  );
  const [used, status] = new Uint32Array(response.slice(-8).buffer);
  return { used, output: response.subarray(0, -8), isEnd: status === 1, isDamaged: status === 2 };
}

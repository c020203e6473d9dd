// The wrapper of the module `command`: `crates/wasm/src/command/`.

/** @import { Instance } from './engine.js' */

import commandModule from '#command';
import { start } from './engine.js';
import { MEMBER_DAMAGED, MEMBER_ENDED } from './protocol.js';
import { call, jsonOf, NOTHING } from './requests.js';
import { encoder } from './texts.js';

/** @typedef {import('#exports/command').InitOutput} Exports */

/**
 * A run of the command, in an instance of its own. The output of each step is good until the next.
 * @param {Uint8Array} request from `requestFor`
 */
export function startCommand(request) {
  const instance = start(commandModule);
  call(instance, request, (exports) => exports.openCommand());
  return {
    engine: instance.engine,
    memory: instance.exports.memory,
    /** @param {string} name */
    nameInput: (name) => call(instance, encoder.encode(name), (exports) => exports.nameInput()),
    /** @param {Uint8Array} [chunk] none to end an input */
    feed: (chunk) => call(instance, chunk ?? NOTHING, (exports) => exports.feedCommand(Number(!chunk))),
    /** @param {string} text */
    feedArgument: (text) => call(instance, encoder.encode(text), (exports) => exports.feedArgument()),
    cutInput: () => call(instance, NOTHING, (exports) => exports.cutInput()),
    takeProblems: () => jsonOf(call(instance, NOTHING, (exports) => exports.takeProblems())),
    summary: () => jsonOf(call(instance, NOTHING, (exports) => exports.commandSummary())),
  };
}

/** What is not used has to be copied again, so this is about what fills one output. */
const PACKED_BYTES = 32 * 1024;

/** It is apart from any job, so that its output stays good while a job reads it. @type {Instance<Exports> | undefined} */
let inflater;

/** @type {import('../tools/files/gzip.js').Inflate} */
export function inflate(packed, isNewMember, room) {
  inflater ??= start(commandModule);
  const request = packed.subarray(0, PACKED_BYTES);
  const response = call(inflater, request, (exports) => exports.inflate(Number(isNewMember), room));
  const [used, status] = new Uint32Array(response.slice(-8).buffer);
  return {
    used,
    output: response.subarray(0, -8),
    isEnd: status === MEMBER_ENDED,
    isDamaged: status === MEMBER_DAMAGED,
  };
}

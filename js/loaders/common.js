// The wrapper of the exports that the modules `tools` and `command` both have: `crates/wasm/src/common/`.

/** @import * as API from '../../types/tools.js' */

import commonModule from '#common';
import { call, jsonOf, NOTHING, sharedInstance } from './requests.js';
import { decoder, encoder, textsOf } from './texts.js';

/** A generator remembers this much for the process, and as much again for a batch. */
const STATE_BYTES = 16;

/** @type {Map<number, Uint8Array>} */
const processStates = new Map();

/** @type {typeof API.listKinds} */
export const listKinds = () => jsonOf(call(sharedInstance(commonModule), NOTHING, (exports) => exports.listKinds()));

/** @type {API.KindInfo[] | undefined} */
let kinds;
/** As `listKinds`, for callers that do not change the list. */
export const table = () => (kinds ??= listKinds());

/**
 * The entries that `inspect.rs` writes.
 * @param {string} text
 * @param {string | undefined} reading
 * @param {'one' | 'listed' | 'all'} which
 * @param {number} now
 */
export function inspectText(text, reading, which, now) {
  const response = call(sharedInstance(commonModule), encoder.encode(`${reading ?? ''}\n${text}`), (exports) =>
    which === 'all' ? exports.inspectAll(now) : exports.inspect(Number(which === 'listed'), now),
  );
  const lines = decoder.decode(response).match(/[^\n]+/g) ?? [];
  return lines.map((line) => JSON.parse(line));
}

/**
 * A batch of `generateAs` that is taken in parts.
 * @param {number} generator its position among those of all kinds
 * @returns {(count: number, time: number, isDated: boolean, now: number) => string[]}
 */
export function openBatch(generator) {
  const state = new Uint8Array(2 * STATE_BYTES);
  return (count, time, isDated, now) => {
    state.set(processStates.get(generator) ?? []);
    const response = call(sharedInstance(commonModule), state, (exports) =>
      exports.generateAs(generator, count, time, Number(isDated), now),
    );
    state.set(response.subarray(0, state.length));
    processStates.set(generator, state.slice(0, STATE_BYTES));
    const nextText = textsOf(response.subarray(state.length));
    const lineLength = (response.length - state.length) / count;
    return Array.from({ length: count }, () => nextText(lineLength).slice(0, -1));
  };
}

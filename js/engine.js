// The one file that knows the engines: the Rust as WebAssembly, and the same Rust translated to JavaScript.

import { TextDecoder } from '#codecs';
import { createGlue } from '#glue';
import { instantiate } from '#js-engine';
import { compile } from '#module';
import { guarded, isExhaustion, ULIDError } from './errors.js';

/** @typedef {import('#exports').InitOutput} Exports */

/**
 * @typedef {object} Instance
 * @property {'wasm' | 'js'} engine
 * @property {Exports} exports
 * @property {(bytes: Uint8Array) => string} ascii
 * @property {Uint8Array} input
 * @property {Uint16Array} pairs the input again, two bytes at a time
 * @property {Uint8Array} output
 * @property {boolean} isBusy during a call, and for ever if an exception cut one short
 */

// The sizes of the two buffers in `backend/src/exports/exchange.rs`.
export const INPUT_BYTES = 64;
const OUTPUT_BYTES = 1024 * 27;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** A browser reports each attempt that its policy blocks, so there is only one. */
let isBlocked = false;

/**
 * @param {Instance['engine']} engine
 * @param {(imports: WebAssembly.Imports) => WebAssembly.Exports} link
 * @param {Instance['ascii']} ascii
 * @returns {Instance}
 */
function createInstance(engine, link, ascii) {
  const glue = createGlue();
  const linked = link(glue.imports());
  glue.attach(linked);
  // A copy, because V8 looks names up more slowly in the original.
  const exports = /** @type {Exports} */ (/** @type {unknown} */ ({ ...linked }));
  return { engine, exports, ascii, ...viewsOf(exports), isBusy: false };
}

/**
 * The two fixed buffers. They have to be viewed again after a call that can grow the memory.
 * @param {Exports} exports
 */
export function viewsOf({ memory, inputAddress, outputAddress }) {
  return {
    input: new Uint8Array(memory.buffer, inputAddress(), INPUT_BYTES),
    pairs: new Uint16Array(memory.buffer, inputAddress(), INPUT_BYTES / 2),
    output: new Uint8Array(memory.buffer, outputAddress(), OUTPUT_BYTES),
  };
}

function startWasm() {
  compiled ??= compile();
  const [module, decoder] = [compiled, new TextDecoder()];
  return createInstance(
    'wasm',
    (imports) => new WebAssembly.Instance(module, imports).exports,
    (bytes) => decoder.decode(bytes),
  );
}

function startJS() {
  return guarded(() => createInstance('js', instantiate, (bytes) => Reflect.apply(String.fromCharCode, null, bytes)));
}

/**
 * A new instance, with memory of its own. The build drops the branches that do not apply.
 * @returns {Instance}
 */
export function start() {
  try {
    return HAS_WASM && !(HAS_JS && isBlocked) ? startWasm() : startJS();
  } catch (cause) {
    // A lack of stack or memory passes.
    if (HAS_WASM && HAS_JS) isBlocked = !isExhaustion(cause) && !compiled;
    return HAS_JS ? startJS() : refuse(cause);
  }
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function refuse(cause) {
  throw Object.assign(new ULIDError('WASM_UNAVAILABLE', `WebAssembly cannot start: ${cause}`), { cause });
}

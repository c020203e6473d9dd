// The one file that knows the engines: the Rust as WebAssembly, and the same Rust translated to JavaScript.

import { TextDecoder } from '#codecs';
import { crash, isExhaustion, refusal } from '../errors.js';

/**
 * One of the package's modules, as the build supplies it. A file with one engine lacks the other's function.
 * @template Exports
 * @typedef {object} Module
 * @property {() => WebAssembly.Module} compile
 * @property {(imports: WebAssembly.Imports) => WebAssembly.Exports} translated instantiates it in JavaScript
 * @property {(instantiate: (imports: WebAssembly.Imports) => WebAssembly.Exports) => Exports} link with wasm-bindgen's glue
 * @property {WebAssembly.Module} [compiled]
 * @property {Instance<Exports>} [shared] the instance that calls share
 */

/**
 * @template Exports
 * @typedef {object} Instance
 * @property {'wasm' | 'js'} engine
 * @property {Exports} exports
 * @property {(bytes: Uint8Array) => string} ascii
 * @property {boolean} isBusy during a call, and for ever if an exception cut one short
 */

/** A browser reports each attempt that its policy blocks, so there is only one. */
let isBlocked = false;

/**
 * @template Exports
 * @param {Module<Exports>} module
 * @returns {Instance<Exports>}
 */
function startWasm(module) {
  module.compiled ??= module.compile();
  const { compiled } = module;
  const decoder = new TextDecoder();
  // A copy, because V8 looks names up more slowly in the original.
  const exports = { ...module.link((imports) => new WebAssembly.Instance(compiled, imports).exports) };
  return { engine: 'wasm', exports, ascii: (bytes) => decoder.decode(bytes), isBusy: false };
}

/**
 * @template Exports
 * @param {Module<Exports>} module
 * @returns {Instance<Exports>}
 */
function startJS(module) {
  try {
    const exports = module.link(module.translated);
    return { engine: 'js', exports, ascii: (bytes) => Reflect.apply(String.fromCharCode, null, bytes), isBusy: false };
  } catch (cause) {
    throw crash(cause);
  }
}

/**
 * A new instance, with memory of its own. The build drops the branches that do not apply.
 * @template Exports
 * @param {Module<Exports>} module
 */
export function start(module) {
  if (HAS_WASM && !(HAS_JS && isBlocked)) {
    try {
      return startWasm(module);
    } catch (cause) {
      if (!HAS_JS) throw refusal('WASM_UNAVAILABLE', `WebAssembly cannot start: ${cause}`, { cause });
      // Running out of stack or memory is temporary, so try wasm again next time.
      isBlocked = !isExhaustion(cause) && !module.compiled;
    }
  }
  return /** @type {Instance<Exports>} */ (HAS_JS && startJS(module));
}

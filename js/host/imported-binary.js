// Edge runtimes refuse to compile bytes, but import a compiled module.
import module from '#wasm-file';

/**
 * Next.js compiles it in another realm, where wasm-bindgen's `instanceof` would take it for bytes.
 * @returns {WebAssembly.Module}
 */
export const binary = () => Object.setPrototypeOf(module, WebAssembly.Module.prototype);

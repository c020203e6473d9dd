// Edge runtimes refuse to compile bytes, but import a compiled module.
import module from '#wasm-file';

export const compile = () => module;

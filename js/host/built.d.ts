// Modules that the build supplies.

declare module '#wasm-hex' {
  const hex: string;
  export default hex;
}

declare module '#wasm-file' {
  const module: WebAssembly.Module;
  export default module;
}

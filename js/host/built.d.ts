// What the build supplies.

/** Which engines this file has. */
declare const HAS_WASM: boolean;
declare const HAS_JS: boolean;

declare module '#wasm-hex' {
  const hex: string;
  export default hex;
}

declare module '#wasm-packed' {
  /** Gzipped, as Base64. */
  const packed: string;
  export default packed;
}

declare module '#wasm-file' {
  const module: WebAssembly.Module;
  export default module;
}

declare module '#glue' {
  /** wasm-bindgen's JavaScript for one instance. */
  export function createGlue(): { imports(): WebAssembly.Imports; attach(exports: WebAssembly.Exports): void };
}

declare module '#js-engine' {
  /** The module as wasm2js translated it. */
  export function instantiate(imports: WebAssembly.Imports): WebAssembly.Exports;
}

// Hex, not Base64: it keeps the bytes aligned, and so gzips a sixth smaller.
import hex from '#wasm-hex';

export function compile() {
  const bytes = new Uint8Array(hex.length / 2).map((_, at) => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16));
  return new WebAssembly.Module(bytes);
}

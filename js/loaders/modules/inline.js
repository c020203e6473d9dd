// Hex, not Base64: it keeps the bytes aligned, and so gzips a sixth smaller.

/** @param {string} hex */
export const compile = (hex) =>
  new WebAssembly.Module(
    new Uint8Array(hex.length / 2).map((_, at) => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16)),
  );

// What the command's Rust calls. The build hands this to wasm-bindgen's glue.

export const host = {
  /** The time of a cell, or why it has none. A backfill sets it. @type {(text: string, line: number) => number | string} */
  readTime: () => '',
};

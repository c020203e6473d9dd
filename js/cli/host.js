// What the command's Rust calls. The build hands this to wasm-bindgen's glue.

export const host = {
  /** The time of a cell, or why it has none. A backfill sets it. @type {(text: string, line: number) => number | string} */
  readTime: () => '',
  /** How many whole minutes the device's zone is ahead of UTC. @param {number} time */
  zoneOffset: (time) => -Math.trunc(new Date(time).getTimezoneOffset()),
};

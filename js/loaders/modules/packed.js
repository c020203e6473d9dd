// The full widget has a gzip decoder anyway, and packed bytes are smaller on the wire than hex.

import { ungzip } from 'pako';

/** @param {string} base64 of the gzipped module */
export function compile(base64) {
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new WebAssembly.Module(/** @type {BufferSource} */ (ungzip(packed)));
}

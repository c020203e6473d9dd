// The widget has a gzip decoder anyway, and packed bytes are 5 KB smaller on the wire than hex.
import packed from '#wasm-packed';
import { createInflater } from '../tools/files/gzip.js';

export function compile() {
  const parts = createInflater().push(Uint8Array.from(atob(packed), (character) => character.charCodeAt(0)));
  return new WebAssembly.Module(Uint8Array.from([...parts].flatMap((part) => [...part])));
}

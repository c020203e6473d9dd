// The widget has a gzip decoder anyway, and packed bytes are 5 KB smaller on the wire than hex.
import packed from '#wasm-packed';
import { createUnpacker } from '../tools/files/gzip.js';
import { createInflate } from '../tools/files/pako.js';

export function compile() {
  const parts = createUnpacker(createInflate()).push(
    Uint8Array.from(atob(packed), (character) => character.charCodeAt(0)),
  );
  return new WebAssembly.Module(Uint8Array.from([...parts].flatMap((part) => [...part])));
}

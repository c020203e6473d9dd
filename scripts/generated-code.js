// Changes to the JavaScript that wasm-bindgen and wasm2js write, and to one library. Each fails if the code no longer
// looks as it did.

/** @import { ModuleName } from './build-wasm.js' */

import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { built } from './build-wasm.js';

/** @typedef {[RegExp, (match: string, group: string) => string]} Patch */

/**
 * @param {string} code
 * @param {Patch[]} patches
 */
function patched(code, patches) {
  let result = code;
  for (const [pattern, replacement] of patches) {
    if (!result.match(pattern)) throw new Error(`The generated code no longer has ${pattern}.`);
    result = result.replace(pattern, replacement);
  }
  return result;
}

/** Without this mark, pako's table of levels keeps its whole compressor in the bundle. @param {string} path */
export const pakoWithoutCompressor = (path) =>
  patched(readFileSync(path, 'utf8'), [[/new Config\(/g, (call) => `/* @__PURE__ */ ${call}`]]);

/** @type {Patch[]} */
const GLUE_PATCHES = [
  [/^export \{.*/gm, () => ''],
  [/^export (?=function|class)/gm, () => ''],
  [/^function __wbg_get_imports\(/gm, (unchanged) => unchanged],
];

/**
 * wasm-bindgen's glue serves one instance. This keeps what the imports need of it, as the function `link`. The
 * JavaScript engine imports no more than the wasm module does, so the two share it.
 * @param {ModuleName} name
 */
export async function glueOf(name) {
  const glue = patched(readFileSync(built(name, 'ulid_wasm.js'), 'utf8'), GLUE_PATCHES)
    // Under wasm2js, growing the memory leaves the old buffer attached.
    .replace(/(cached\w+Memory0)\.byteLength === 0/g, '$1.buffer !== wasm.memory.buffer')
    // The getrandom crate drops what the host threw, which our error needs as its cause.
    .replace('wasm.__wbindgen_exn_store(addHeapObject(e));', 'noteHostError(e); $&');
  const contents = `${glue} RETURN(wasm = instantiate(__wbg_get_imports()));`;
  const { outputFiles } = await build({ stdin: { contents }, bundle: true, format: 'esm', write: false });
  return `function link(instantiate) { ${outputFiles[0].text.replace('RETURN', 'return ')} }`;
}

/**
 * Grows by a quarter at a time, since each growth copies all of the memory. Like wasm's own, it returns -1 when it
 * cannot, so that Rust can stop and keep what it has.
 * @param {string} views the statements that make the views of `buffer`
 */
const growing = (views) => ` var pages = buffer.byteLength >> 16;
 function __wasm_memory_size() { return pages; }
 function __wasm_memory_grow(more) {
  var needed = (pages + more) * 65536;
  if (needed > buffer.byteLength) {
   try { buffer = new ArrayBuffer(Math.ceil(needed * 1.25 / 65536) * 65536); } catch { return -1; }
   new Uint8Array(buffer).set(bufferView);
   bufferView = new Uint8Array(buffer);
   ${views}
  }
  pages += more;
  return pages - more;
 }
`;

/**
 * wasm2js's translation of a module, as the function `instantiate`, without what nothing calls.
 * @param {ModuleName} name
 */
export function translationOf(name) {
  const code = readFileSync(built(name, 'wasm2js.js'), 'utf8');
  const body = code.slice(code.indexOf('EMSCRIPTEN_START_FUNCS'), code.indexOf('EMSCRIPTEN_END_FUNCS'));
  const isUsed = (/** @type {string} */ variable) => new RegExp(`\\b${variable}\\b`).test(body);
  const views = [...code.matchAll(/^ var (HEAP\w+) = .*$/gm)].filter(([, view]) => isUsed(view));
  const grow = isUsed('__wasm_memory_grow') ? growing(views.map(([line]) => line.replace('var', '')).join('')) : '';
  return patched(code, [
    [/^ var ((?:HEAP|Math_)\w+) = .*\n/gm, (line, variable) => (isUsed(variable) ? line : '')],
    [/ bufferView = HEAPU8;\n/, () => ' bufferView = new Uint8Array(buffer);\n'],
    [/^ function __wasm_memory_size\(.*?(?=^ return \{)/ms, () => grow],
    [/"memory": Object\.create\(.*?^ {2}\}\)/ms, () => '"memory": { get buffer() { return buffer; } }'],
    // These are for wasm-bindgen's unwinding, which a module that aborts has no use for.
    [/^ {2}"__(?:abort_handler|instance_terminated)": \{.*?^ {2}\},?/gms, () => ''],
    // A character for each byte of data gzips a third smaller than Base64.
    [
      / {2}var base64ReverseLookup = .*?(?=^function initActiveSegments)/ms,
      () =>
        'function putData(at, text) { for (var i = 0; i < text.length; i++) bufferView[at + i] = text.charCodeAt(i); }',
    ],
    [/base64DecodeToExistingUint8Array\(bufferView, /g, () => 'putData('],
    [/(?<=putData\(\d+, )"(.*)"/g, (_, base64) => JSON.stringify(atob(base64))],
  ]);
}

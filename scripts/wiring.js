// The esbuild plugin that supplies the modules whose names start with `#`.

/** @import { Plugin } from 'esbuild' */
/** @import { Edition } from './build-wasm.js' */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, transform } from 'esbuild';
import { built } from './build-wasm.js';
import { ROOT } from './shell.js';

/** @param {string} css */
export async function minifyCSS(css) {
  return (await transform(css, { loader: 'css', minify: true, supported: { nesting: false } })).code;
}

/** @typedef {[RegExp, (match: string, group: string) => string]} Patch */

/**
 * Changes code that we did not write, and fails if that no longer looks as it did.
 * @param {string} path
 * @param {Patch[]} patches
 */
function patched(path, patches) {
  return patches.reduce(
    (code, [pattern, replacement]) => {
      if (!code.match(pattern)) throw new Error(`${path} no longer has ${pattern}.`);
      return code.replace(pattern, replacement);
    },
    readFileSync(path, 'utf8'),
  );
}

/** Without this mark, pako's table of levels keeps its whole compressor in the bundle. @type {Patch[]} */
const PAKO_PATCHES = [[/new Config\(/g, (call) => `/* @__PURE__ */ ${call}`]];

/** @type {Patch[]} */
const GLUE_PATCHES = [
  [/^export \{.*/gm, () => ''],
  [/^export (?=function|class)/gm, () => ''],
  [/^function __wbg_get_imports\(/gm, (unchanged) => unchanged],
  // Under wasm2js, growing the memory leaves the old buffer attached.
  [/(cached\w+Memory0)\.byteLength === 0/g, (_, view) => `${view}.buffer !== wasm.memory.buffer`],
];

/** Writes wasm2js's data with a character for each byte, which gzips a third smaller than its Base64. @type {Patch[]} */
const ENGINE_PATCHES = [
  [
    / {2}var base64ReverseLookup = .*?(?=^function initActiveSegments)/ms,
    () =>
      'function putData(at, text) { for (var i = 0; i < text.length; i++) bufferView[at + i] = text.charCodeAt(i); }',
  ],
  [/base64DecodeToExistingUint8Array\(bufferView, /g, () => 'putData('],
  [/(?<=putData\(\d+, )"(.*)"/g, (_, base64) => JSON.stringify(atob(base64))],
];

/**
 * wasm-bindgen's glue serves one instance. This keeps what the imports need of it, in a function.
 * The JavaScript engine imports no more than the wasm module does, so the two share it.
 * @param {Edition} edition
 */
async function glueFactory(edition) {
  let contents = patched(built(edition, 'ulid_wasm.js'), GLUE_PATCHES);
  contents += 'GLUE = { imports: __wbg_get_imports, attach(exports) { wasm = exports; } };';
  const { outputFiles } = await build({ stdin: { contents }, bundle: true, format: 'esm', write: false });
  const globals = "import { TextDecoder, TextEncoder } from '#codecs'; import { host } from '#host';";
  return `${globals} export function createGlue() { var GLUE; ${outputFiles[0].text} return GLUE; }`;
}

/** Less memory gives shorter blocks, each with its own codes, which suits wasm. */
const PACKING = { level: 9, memLevel: 6 };

/** @type {Record<string, (edition: Edition) => string | Promise<string>>} */
const GENERATED = {
  '#glue': glueFactory,
  '#js-engine': (edition) => `export ${patched(built(edition, 'wasm2js.js'), ENGINE_PATCHES)}`,
  '#wasm-hex': (edition) => `export default '${readFileSync(built(edition, 'ulid_wasm_bg.wasm'), 'hex')}';`,
  '#wasm-packed': (edition) =>
    `export default '${gzipSync(readFileSync(built(edition, 'ulid_wasm_bg.wasm')), PACKING).toString('base64')}';`,
};

/**
 * @typedef {object} Wiring
 * @property {'inline' | 'node' | 'packed' | 'imported'} [loader] which file of `js/host/` supplies the wasm module
 * @property {'global' | 'node' | 'bundled'} [codecs] and which supplies `TextDecoder` and `TextEncoder`
 * @property {'full' | 'lite'} [library] for a widget: which file of `www/library/` it has
 * @property {string} [wasmImport] how the name of an imported wasm file ends
 */

/**
 * @param {Edition} edition
 * @param {Wiring} choices
 * @returns {Plugin}
 */
export function wiring(edition, { loader = 'inline', codecs = 'global', wasmImport, library }) {
  const module = join(ROOT, 'js/host', `${loader}-module.js`);
  return {
    name: 'wiring',
    setup({ onResolve, onLoad }) {
      if (library) {
        onResolve({ filter: /^#library$/ }, () => ({ path: join(ROOT, 'www/library', `${library}.js`) }));
        onResolve({ filter: /^ulid-wasm$/ }, () => ({ path: join(ROOT, 'js/index.js') }));
        onResolve({ filter: /^ulid-wasm\/tools$/ }, () =>
          library === 'full'
            ? { path: join(ROOT, 'js/tools/index.js') }
            : { errors: [{ text: 'The light widget has no tools. Go through #library.' }] },
        );
      }
      onResolve({ filter: /^#module$/ }, () => ({ path: module }));
      onResolve({ filter: /^#host$/ }, () => ({ path: join(ROOT, 'js/cli/host.js') }));
      onResolve({ filter: /^#codecs$/ }, () => ({ path: join(ROOT, 'js/host', `${codecs}-codecs.js`) }));
      onResolve({ filter: /^#wasm-file$/ }, () => ({ path: `./${edition}${wasmImport}`, external: true }));
      onResolve({ filter: /^#(glue|js-engine|wasm-hex|wasm-packed)$/ }, ({ path }) => ({ path, namespace: 'built' }));
      onLoad({ filter: /./, namespace: 'built' }, async ({ path }) => ({ contents: await GENERATED[path](edition) }));
      onLoad({ filter: /pako\.mjs$/ }, ({ path }) => ({ contents: patched(path, PAKO_PATCHES) }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await minifyCSS(readFileSync(path, 'utf8')),
        loader: 'text',
      }));
    },
  };
}

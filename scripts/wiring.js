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

/** @type {[RegExp, string][]} */
const GLUE_PATCHES = [
  [/^export \{.*/gm, ''],
  [/^export (?=function|class)/gm, ''],
  [/^function __wbg_get_imports\(/gm, '$&'],
  // Under wasm2js, growing the memory leaves the old buffer attached.
  [/(cached\w+Memory0)\.byteLength === 0/g, '$1.buffer !== wasm.memory.buffer'],
];

/**
 * wasm-bindgen's glue serves one instance. This keeps what the imports need of it, in a function.
 * The JavaScript engine imports no more than the wasm module does, so the two share it.
 * @param {Edition} edition
 */
async function glueFactory(edition) {
  let contents = readFileSync(built(edition, 'ulid_wasm.js'), 'utf8');
  for (const [pattern, replacement] of GLUE_PATCHES) {
    if (!contents.match(pattern)) throw new Error(`wasm-bindgen's glue no longer has ${pattern}.`);
    contents = contents.replace(pattern, replacement);
  }
  contents += 'GLUE = { imports: __wbg_get_imports, attach(exports) { wasm = exports; } };';
  const { outputFiles } = await build({ stdin: { contents }, bundle: true, format: 'esm', write: false });
  return `export function createGlue() { var GLUE; ${outputFiles[0].text} return GLUE; }`;
}

/** @type {Record<string, (edition: Edition) => string | Promise<string>>} */
const GENERATED = {
  '#glue': glueFactory,
  '#js-engine': (edition) => `export ${readFileSync(built(edition, 'wasm2js.js'), 'utf8')}`,
  '#wasm-hex': (edition) => `export default '${readFileSync(built(edition, 'ulid_wasm_bg.wasm'), 'hex')}';`,
  '#wasm-packed': (edition) =>
    `export default '${gzipSync(readFileSync(built(edition, 'ulid_wasm_bg.wasm')), { level: 9 }).toString('base64')}';`,
};

/**
 * @param {Edition} edition
 * @param {{ wasmImport?: string | undefined, isPacked?: boolean | undefined }} options `wasmImport` is how the name of the wasm file ends, if it is not inlined
 * @returns {Plugin}
 */
export function wiring(edition, { wasmImport, isPacked }) {
  const module = join(ROOT, 'js/host', `${wasmImport ? 'imported' : isPacked ? 'packed' : 'inline'}-module.js`);
  return {
    name: 'wiring',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^ulid-wasm\/tools$/ }, () => ({ path: join(ROOT, 'js/tools/index.js') }));
      onResolve({ filter: /^#module$/ }, () => ({ path: module }));
      onResolve({ filter: /^#wasm-file$/ }, () => ({ path: `./${edition}${wasmImport}`, external: true }));
      onResolve({ filter: /^#(glue|js-engine|wasm-hex|wasm-packed)$/ }, ({ path }) => ({ path, namespace: 'built' }));
      onLoad({ filter: /./, namespace: 'built' }, async ({ path }) => ({ contents: await GENERATED[path](edition) }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await minifyCSS(readFileSync(path, 'utf8')),
        loader: 'text',
      }));
    },
  };
}

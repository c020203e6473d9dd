// The esbuild plugin that supplies the modules whose names start with `#`.

/** @import { Plugin } from 'esbuild' */
/** @import { ModuleName } from './build-wasm.js' */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { transform, transformSync } from 'esbuild';
import { built } from './build-wasm.js';
import { glueOf, pakoWithoutCompressor, translationOf } from './generated-code.js';
import { ROOT } from './shell.js';

/**
 * @typedef {object} Choices
 * @property {'wasm' | 'js'} [engines] both by default
 * @property {'inline' | 'node' | 'packed' | 'file' | 'imported'} [loader] how a wasm module gets to the host
 * @property {string} [wasmImport] how the name of an imported wasm file ends
 * @property {'global' | 'node' | 'bundled'} [codecs] which file supplies `TextDecoder` and `TextEncoder`
 * @property {'tools' | 'command'} [tools] which module `#common` is
 * @property {string} [enginesFile] the file that has both engines of each module, if they are not in this one
 * @property {'full' | 'lite'} [widget] which widget this is
 */

/** All that `www/` may import from `js/`. @type {Record<string, string>} */
const PAGE_IMPORTS = {
  'ulid-wasm': 'js/index.js',
  'ulid-wasm/tools': 'js/tools/index.js',
  '#internal': 'js/internal.js',
  '#internal/tools': 'js/tools/internal.js',
};

/** Less memory gives shorter blocks, each with its own codes, which suits wasm. */
const PACKING = { level: 9, memLevel: 6 };

/** @param {string} css */
export async function minifyCSS(css) {
  return (await transform(css, { loader: 'css', minify: true, supported: { nesting: false } })).code;
}

/**
 * The statements that define `compileModule`, which gives a wasm module.
 * @param {ModuleName} name
 * @param {Choices} choices
 */
function compilerOf(name, { loader = 'inline', wasmImport, enginesFile }) {
  // Edge runtimes refuse to compile bytes, but import a compiled module.
  if (loader === 'imported')
    return `import compiled from './${name}${wasmImport}'; const compileModule = () => compiled;`;
  const bytes = readFileSync(built(name, 'ulid_wasm_bg.wasm'));
  const hex = () => (enginesFile ? `${name}Hex` : `'${bytes.toString('hex')}'`);
  const sources = {
    inline: hex,
    node: hex,
    packed: () => `'${gzipSync(bytes, PACKING).toString('base64')}'`,
    file: () => `besideCommand('${name}.wasm')`,
  };
  return `import { compile } from './modules/${loader}.js'; const compileModule = () => compile(${sources[loader]()});`;
}

/**
 * The statement that defines `instantiate`, which starts the JavaScript engine.
 * @param {ModuleName} name
 * @param {Choices} choices
 */
function translatorOf(name, { loader, enginesFile }) {
  if (enginesFile) return `import { ${name}Hex, ${name}Translated as instantiate } from '${enginesFile}';`;
  if (loader === 'file')
    return `const instantiate = (imports) => require(besideCommand('${name}.js-engine.cjs'))(imports);`;
  return transformSync(translationOf(name), { minifyIdentifiers: true }).code;
}

/**
 * A `Module`, as `js/loaders/engine.js` describes it. It is a plain object, which a bundler drops if nothing uses it.
 * @param {ModuleName} name
 * @param {Choices} choices
 */
async function sourceOf(name, choices) {
  const { engines } = choices;
  return [
    "import { TextDecoder, TextEncoder } from '#codecs';",
    "import { noteHostError } from './failures.js';",
    name === 'command' ? "import { host } from '../cli/host.js';" : '',
    await glueOf(name),
    engines === 'js' ? '' : compilerOf(name, choices),
    engines === 'wasm' ? '' : translatorOf(name, choices),
    'export default { link,',
    engines === 'js' ? '' : 'compile: compileModule,',
    engines === 'wasm' ? '' : 'translated: instantiate,',
    '};',
  ].join('\n');
}

/**
 * @param {Choices} choices
 * @returns {Plugin}
 */
export function bundlerPlugin(choices) {
  const { codecs = 'global', tools = 'tools', widget } = choices;
  return {
    name: 'ulid-wasm',
    setup({ onResolve, onLoad }) {
      if (widget) {
        onResolve({ filter: /^(ulid-wasm|#internal)(\/tools)?$/ }, ({ path }) => ({
          path: join(ROOT, PAGE_IMPORTS[path]),
        }));
      }
      if (widget === 'lite') {
        const errors = [{ text: 'The light widget must not use the tools.' }];
        onResolve({ filter: /^#(tools|common)$/ }, () => ({ errors }));
      }
      onResolve({ filter: /^#codecs$/ }, () => ({ path: join(ROOT, 'js/loaders/codecs', `${codecs}.js`) }));
      onResolve({ filter: /\.wasm(\?module)?$|\.engines\.c?js$/ }, ({ path }) => ({ path, external: true }));
      onResolve({ filter: /^#(fresh|ordered|read|decode|tools|command|common)$/ }, ({ path }) => ({
        path: path === '#common' ? tools : path.slice(1),
        namespace: 'built',
      }));
      onLoad({ filter: /./, namespace: 'built' }, async ({ path }) => ({
        contents: await sourceOf(/** @type {ModuleName} */ (path), choices),
        resolveDir: join(ROOT, 'js/loaders'),
      }));
      onLoad({ filter: /pako\.mjs$/ }, ({ path }) => ({ contents: pakoWithoutCompressor(path) }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await minifyCSS(readFileSync(path, 'utf8')),
        loader: 'text',
      }));
    },
  };
}

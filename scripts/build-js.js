// From `js/`, `www/`, `types/` and the wasm modules to `dist/`.

/** @import { BuildOptions, Plugin } from 'esbuild' */
/** @import { Edition } from './build-wasm.js' */

import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { gluePath, wasmPath } from './build-wasm.js';
import { ROOT } from './shell.js';

const ENTRIES = { index: 'js/index.js', tools: 'js/tools/index.js' };

/** @type {BuildOptions} */
const NODE = { platform: 'node', inject: ['js/host/node-codecs.js'] };

/**
 * One build for each kind of host. The `exports` of package.json choose among them.
 * @type {Record<string, { options: BuildOptions, wasmImport?: string }>}
 */
const HOSTS = {
  js: { options: { format: 'esm' } },
  'node.js': { options: { ...NODE, format: 'esm' } },
  cjs: { options: { ...NODE, format: 'cjs' } },
  'workerd.js': { options: { format: 'esm' }, wasmImport: '.wasm' },
  'edge.js': { options: { format: 'esm' }, wasmImport: '.wasm?module' },
};

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
/** @param {string} name */
const dist = (name) => join(ROOT, 'dist', name);

/**
 * Supplies the modules whose names start with `#`, and the package to the page.
 * @param {Edition} edition
 * @param {string} [wasmImport] how the name of the wasm file ends, if it is not inlined
 * @returns {Plugin}
 */
function wiring(edition, wasmImport) {
  const binary = join(ROOT, 'js/host', wasmImport ? 'imported-binary.js' : 'inline-binary.js');
  return {
    name: 'wiring',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^ulid-wasm\/tools$/ }, () => ({ path: join(ROOT, ENTRIES.tools) }));
      onResolve({ filter: /^#wasm$/ }, () => ({ path: gluePath(edition) }));
      onResolve({ filter: /^#binary$/ }, () => ({ path: binary }));
      onResolve({ filter: /^#wasm-file$/ }, () => ({ path: `./${edition}${wasmImport}`, external: true }));
      onResolve({ filter: /^#wasm-hex$/ }, () => ({ path: edition, namespace: 'hex' }));
      onLoad({ filter: /./, namespace: 'hex' }, () => ({
        contents: readFileSync(wasmPath(edition), 'hex'),
        loader: 'text',
      }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await minifyCSS(readFileSync(path, 'utf8')),
        loader: 'text',
      }));
    },
  };
}

/** @param {string} css */
async function minifyCSS(css) {
  return (await transform(css, { loader: 'css', minify: true, supported: { nesting: false } })).code;
}

/**
 * @param {string} entry
 * @param {string} name
 * @param {Plugin} plugin
 * @param {BuildOptions} options
 */
function bundle(entry, name, plugin, options) {
  return build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile: dist(name),
    bundle: true,
    target: 'es2022',
    plugins: [plugin],
    // Only wasm-bindgen's asynchronous loader has it, and that is left out.
    logOverride: { 'empty-import-meta': 'silent' },
    ...options,
  });
}

/** The page with its script and styles inside, under a policy that allows those two and no request. */
async function writeSingleFile() {
  const script = read('dist/widget.js');
  const style = await minifyCSS(read('www/page.css'));
  /** @param {string} text */
  const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const replacements = [
    ["script-src 'self'", `script-src ${hash(script)}`],
    ["style-src 'self'", `style-src ${hash(style)}`],
    ['<link rel="stylesheet" href="www/page.css">', `<style>${style}</style>`],
    ['<script src="dist/widget.js"></script>', `<script>${script}</script>`],
  ];
  let page = read('index.html');
  for (const [from, to] of replacements) {
    if (!page.includes(from)) throw new Error(`index.html no longer has ${from}`);
    page = page.replace(from, () => to);
  }
  writeFileSync(dist('ulid.html'), page);
}

export async function buildJS() {
  rmSync(dist(''), { recursive: true, force: true });
  for (const edition of /** @type {Edition[]} */ (Object.keys(ENTRIES))) {
    for (const [ending, { options, wasmImport }] of Object.entries(HOSTS)) {
      await bundle(ENTRIES[edition], `${edition}.${ending}`, wiring(edition, wasmImport), options);
    }
    copyFileSync(wasmPath(edition), dist(`${edition}.wasm`));
  }
  await bundle('js/cli/main.js', 'cli.js', wiring('tools'), { ...NODE, format: 'esm' });

  // With no import or export in it, the one file is a classic script and a module of either kind.
  const banner = { js: '/*! ulid-wasm, MIT licence */' };
  await bundle('www/widget.js', 'widget.js', wiring('tools'), { format: 'iife', minify: true, banner });
  copyFileSync(dist('widget.js'), dist('widget.cjs'));
  await writeSingleFile();

  for (const name of ['index', 'tools', 'widget']) {
    const types = read(`types/${name}.d.ts`);
    writeFileSync(dist(`${name}.d.ts`), types);
    writeFileSync(dist(`${name}.d.cts`), types.replaceAll("'./index.js'", "'./index.cjs'"));
  }
}

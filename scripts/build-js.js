// From `js/`, `www/`, `types/` and the wasm modules to `dist/`.

/** @import { BuildOptions } from 'esbuild' */
/** @import { Edition } from './build-wasm.js' */

import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { built } from './build-wasm.js';
import { noticesFor } from './notices.js';
import { ROOT } from './shell.js';
import { minifyCSS, wiring } from './wiring.js';

const ENTRIES = { index: 'js/index.js', tools: 'js/tools/index.js' };

/** @typedef {BuildOptions & { engines?: 'wasm' | 'js', wasmImport?: string, isPacked?: boolean }} Host both engines by default */

/** @type {Host} */
const NODE = { platform: 'node', inject: ['js/host/node-codecs.js'] };

/**
 * One build for each kind of host, by the ending of its file. The `exports` of package.json choose among them.
 * @type {Record<string, Host>}
 */
const COMMON_HOSTS = {
  js: {},
  'node.js': NODE,
  'node.cjs': NODE,
  'workerd.js': { engines: 'wasm', wasmImport: '.wasm' },
  'edge.js': { engines: 'wasm', wasmImport: '.wasm?module' },
};

/** @type {Record<keyof typeof ENTRIES, Record<string, Host>>} */
const HOSTS = {
  index: {
    ...COMMON_HOSTS,
    cjs: {},
    'no-wasm.js': { engines: 'js' },
    'no-wasm.cjs': { engines: 'js' },
    'wasm-only.js': { engines: 'wasm' },
    'wasm-only.cjs': { engines: 'wasm' },
  },
  tools: { ...COMMON_HOSTS, cjs: { inject: ['js/host/bundled-codecs.js'] } },
};

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
/** @param {string} name */
const dist = (name) => join(ROOT, 'dist', name);

/**
 * @param {string} entry
 * @param {string} name
 * @param {Edition} edition
 * @param {Host} host
 */
async function bundle(entry, name, edition, { engines, wasmImport, isPacked, ...options }) {
  const isCommonJS = name.endsWith('.cjs');
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: isCommonJS ? 'cjs' : 'esm',
    target: edition === 'index' ? 'es2020' : 'es2022',
    define: { HAS_WASM: String(engines !== 'js'), HAS_JS: String(engines !== 'wasm') },
    minifySyntax: true,
    plugins: [wiring(edition, { wasmImport, isPacked })],
    metafile: true,
    write: false,
    ...options,
  });
  if (!outputFiles || !metafile) throw new Error(`esbuild gave no output for ${name}.`);
  writeFileSync(dist(name), outputFiles[0].text + noticesFor(metafile), { mode: name === 'cli.js' ? 0o755 : 0o644 });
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
    [
      'JavaScript, and in a fresh clone <code>npm start</code>.',
      'to run its own script. If a site blocks that, save the file and open it.',
    ],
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
  mkdirSync(dist(''));
  for (const edition of /** @type {(keyof typeof ENTRIES)[]} */ (Object.keys(ENTRIES))) {
    const hosts = Object.entries(HOSTS[edition]);
    await Promise.all(hosts.map(([ending, host]) => bundle(ENTRIES[edition], `${edition}.${ending}`, edition, host)));
    copyFileSync(built(edition, 'ulid_wasm_bg.wasm'), dist(`${edition}.wasm`));
  }
  for (const ending of ['js', 'cjs'])
    await bundle('js/ulidx.js', `ulidx.${ending}`, 'index', { external: ['ulid-wasm'] });
  await bundle('js/cli/main.js', 'cli.js', 'command', NODE);

  // With no import or export in it, the one file is a classic script and a module of either kind.
  const banner = { js: '/*! ulid-wasm, MIT licence */' };
  await bundle('www/widget.js', 'widget.js', 'tools', { format: 'iife', minify: true, isPacked: true, banner });
  copyFileSync(dist('widget.js'), dist('widget.cjs'));
  await writeSingleFile();

  for (const name of ['index', 'tools', 'ulidx', 'widget']) {
    const types = read(`types/${name}.d.ts`);
    writeFileSync(dist(`${name}.d.ts`), types);
    writeFileSync(dist(`${name}.d.cts`), types.replaceAll("'./index.js'", "'./index.cjs'"));
  }
}

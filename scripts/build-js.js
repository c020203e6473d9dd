// From `js/`, `www/`, `types/` and the wasm modules to `dist/`.

/** @import { BuildOptions } from 'esbuild' */
/** @import { Edition } from './build-wasm.js' */
/** @import { Wiring } from './wiring.js' */

import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { built } from './build-wasm.js';
import { cratesOf, noticesFor, packagesIn } from './notices.js';
import { ROOT } from './shell.js';
import { minifyCSS, wiring } from './wiring.js';

const NOTICES = 'NOTICES.txt';
const ENTRIES = { index: 'js/index.js', tools: 'js/tools/index.js' };

/** @typedef {Omit<BuildOptions, 'loader'> & Wiring & { engines?: 'wasm' | 'js' }} Host both engines by default */

/** @type {Host} */
const NODE = { platform: 'node', loader: 'node', codecs: 'node' };

/**
 * One build for each kind of host, by the ending of its file. The `exports` of package.json choose among them.
 * @type {Record<string, Host>}
 */
const COMMON_HOSTS = {
  js: {},
  'node.js': NODE,
  'node.cjs': NODE,
  'workerd.js': { engines: 'wasm', loader: 'imported', wasmImport: '.wasm' },
  'edge.js': { engines: 'wasm', loader: 'imported', wasmImport: '.wasm?module' },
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
  tools: { ...COMMON_HOSTS, cjs: { codecs: 'bundled', platform: 'neutral', mainFields: ['module', 'main'] } },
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
 * @returns the npm packages that it contains
 */
async function bundle(entry, name, edition, { engines, loader, codecs, wasmImport, library, ...options }) {
  const isCommonJS = name.endsWith('.cjs');
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: isCommonJS ? 'cjs' : 'esm',
    target: edition === 'index' ? 'es2020' : 'es2022',
    define: { HAS_WASM: String(engines !== 'js'), HAS_JS: String(engines !== 'wasm') },
    minifySyntax: true,
    plugins: [wiring(edition, { loader, codecs, wasmImport, library })],
    metafile: true,
    write: false,
    ...options,
  });
  if (!outputFiles || !metafile) throw new Error(`esbuild gave no output for ${name}.`);
  const packages = packagesIn(metafile);
  // Minifiers keep a comment of this form, so it stays with the library in an app's bundle.
  const notices = packages.length > 0 ? `/*! ${noticesFor(packages)}*/\n` : '';
  writeFileSync(dist(name), outputFiles[0].text + notices, { mode: name === 'cli.js' ? 0o755 : 0o644 });
  return packages;
}

/**
 * The page with its script and styles inside, under a policy that allows those two and no request.
 * @param {string} script
 * @param {string} notices
 */
async function writeSingleFile(script, notices) {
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
    [
      `<a href="dist/${NOTICES}">Licences</a>`,
      `<details><summary>Licences</summary><pre>${notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre></details>`,
    ],
  ];
  let page = read('index.html');
  for (const [from, to] of replacements) {
    if (!page.includes(from)) throw new Error(`index.html no longer has ${from}`);
    page = page.replace(from, () => to);
  }
  writeFileSync(dist('ulid.html'), page);
}

/**
 * A widget is copied out of the package, so it carries its own notices.
 * @param {string} name
 * @param {Edition} edition
 * @param {Wiring} choices
 */
async function buildWidget(name, edition, choices) {
  // With no import or export in it, the one file is a classic script and a module of either kind.
  const packages = await bundle(`www/${name}.js`, `${name}.js`, edition, {
    format: 'iife',
    target: 'es2022',
    minify: true,
    legalComments: 'none',
    ...choices,
  });
  // The libraries' notices are written again below, with those of the crates.
  const [code] = read(`dist/${name}.js`).split('/*! ulid-wasm is under');
  const notices = noticesFor([...packages, ...cratesOf(edition)]);
  const start = '/*! ulid-wasm, MIT licence. The notices are at the end of this file. */';
  for (const ending of ['js', 'cjs']) writeFileSync(dist(`${name}.${ending}`), `${start}\n${code}\n/*! ${notices}*/\n`);
  return { code, notices };
}

export async function buildJS() {
  rmSync(dist(''), { recursive: true, force: true });
  mkdirSync(dist(''));
  // Node reads the whole command at each start, so a shorter file starts sooner.
  const bundles = [bundle('js/cli/main.js', 'cli.js', 'command', { ...NODE, minify: true })];
  for (const edition of /** @type {(keyof typeof ENTRIES)[]} */ (Object.keys(ENTRIES))) {
    const hosts = Object.entries(HOSTS[edition]);
    bundles.push(...hosts.map(([ending, host]) => bundle(ENTRIES[edition], `${edition}.${ending}`, edition, host)));
    copyFileSync(built(edition, 'ulid_wasm_bg.wasm'), dist(`${edition}.wasm`));
  }
  for (const ending of ['js', 'cjs']) {
    bundles.push(bundle('js/ulidx.js', `ulidx.${ending}`, 'index', { external: ['ulid-wasm'] }));
  }
  // The command has every crate that the other modules have.
  writeFileSync(dist(NOTICES), noticesFor([...(await Promise.all(bundles)).flat(), ...cratesOf('command')]));
  await buildWidget('widget.lite', 'index', { library: 'lite' });
  const { code, notices } = await buildWidget('widget', 'tools', { library: 'full', loader: 'packed' });
  await writeSingleFile(code, notices);

  for (const name of ['index', 'tools', 'ulidx', 'widget']) {
    const types = read(`types/${name}.d.ts`);
    writeFileSync(dist(`${name}.d.ts`), types);
    writeFileSync(dist(`${name}.d.cts`), types.replaceAll("'./index.js'", "'./index.cjs'"));
  }
}

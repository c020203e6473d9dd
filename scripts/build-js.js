// From `js/`, `www/`, `types/` and the wasm modules to `dist/`.

/** @import { BuildOptions } from 'esbuild' */
/** @import { ModuleName } from './build-wasm.js' */
/** @import { Choices } from './bundler-plugin.js' */

import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { built, MODULES } from './build-wasm.js';
import { bundlerPlugin, minifyCSS } from './bundler-plugin.js';
import { translationOf } from './generated-code.js';
import { cratesOf, noticesFor, packagesIn } from './notices.js';
import { ROOT } from './shell.js';

const NOTICES = 'NOTICES.txt';
const ENTRIES = { index: 'js/index.js', tools: 'js/tools/index.js' };

/** @typedef {Omit<BuildOptions, 'loader'> & Choices} Host */

/** @type {Host} */
const NODE = { platform: 'node', loader: 'node', codecs: 'node' };

// The engines of the tools are most of the install, so the files of each module format share one copy.
const ESM_ENGINES = { enginesFile: './tools.engines.js' };
const CJS_ENGINES = { enginesFile: './tools.engines.cjs' };

/** esbuild's exports are getters, which a test cannot stub. */
const WRITABLE_EXPORTS =
  "module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });";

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
  tools: {
    ...COMMON_HOSTS,
    js: ESM_ENGINES,
    'node.js': { ...NODE, ...ESM_ENGINES },
    'node.cjs': { ...NODE, ...CJS_ENGINES },
    cjs: { codecs: 'bundled', platform: 'neutral', mainFields: ['module', 'main'], ...CJS_ENGINES },
  },
};

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
/** @param {string} name */
const dist = (name) => join(ROOT, 'dist', name);

/**
 * @param {string} entry
 * @param {string} name
 * @param {Host} host
 * @returns the npm packages that it contains
 */
async function bundle(entry, name, host) {
  const { engines, loader, codecs, wasmImport, tools, enginesFile, widget, ...options } = host;
  const isCommonJS = name.endsWith('.cjs');
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: isCommonJS ? 'cjs' : 'esm',
    target: /^(index|ulidx)/.test(name) ? 'es2020' : 'es2022',
    define: { HAS_WASM: String(engines !== 'js'), HAS_JS: String(engines !== 'wasm') },
    minifySyntax: true,
    // An ES module keeps its comments, which tell an app's bundler what it may drop.
    minifyWhitespace: isCommonJS,
    footer: isCommonJS ? { js: WRITABLE_EXPORTS } : {},
    plugins: [bundlerPlugin(host)],
    metafile: true,
    write: false,
    ...options,
  });
  if (!outputFiles || !metafile) throw new Error(`esbuild gave no output for ${name}.`);
  const packages = packagesIn(metafile);
  // Minifiers keep a comment of this form, so it stays with the library in an app's bundle.
  const notices = packages.length > 0 ? `/*! ${noticesFor(packages)}*/\n` : '';
  writeFileSync(dist(name), outputFiles[0].text + notices, { mode: name === 'cli.cjs' ? 0o755 : 0o644 });
  return packages;
}

/**
 * The page with its script and styles inside, under a policy that allows those two and no request.
 * @param {string} script
 * @param {string} notices
 */
async function writeSingleFile(script, notices) {
  const style = await minifyCSS(read('www/page/page.css'));
  /** @param {string} text */
  const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const replacements = [
    ["script-src 'self'", `script-src ${hash(script)}`],
    ["style-src 'self'", `style-src ${hash(style)}`],
    ['<link rel="stylesheet" href="www/page/page.css">', `<style>${style}</style>`],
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
 * @param {ModuleName} largest of its modules, which has every crate that the others have
 * @param {Choices} choices
 */
async function buildWidget(name, largest, choices) {
  // With no import or export in it, the one file is a classic script and a module of either kind.
  const packages = await bundle(`www/${name}.js`, `${name}.js`, {
    format: 'iife',
    target: 'es2022',
    minify: true,
    legalComments: 'none',
    ...choices,
  });
  // The libraries' notices are written again below, with those of the crates.
  const [code] = read(`dist/${name}.js`).split('/*! ulid-wasm is under');
  const notices = noticesFor([...packages, ...cratesOf(largest)]);
  const start = '/*! ulid-wasm, MIT licence. The notices are at the end of this file. */';
  writeFileSync(dist(`${name}.js`), `${start}\n${code}\n/*! ${notices}*/\n`);
  return { code, notices };
}

/**
 * Node starts a command sooner if it has little to parse, so the modules and their translations are files of their own.
 * The command is CommonJS, which starts about 10 ms sooner than an ES module. `cli.js` is the name that the docs give.
 */
async function buildCommand() {
  for (const name of /** @type {const} */ (['fresh', 'ordered', 'read', 'decode', 'command'])) {
    const { code } = await transform(`module.exports = ${translationOf(name)}`, { minify: true });
    writeFileSync(dist(`${name}.js-engine.cjs`), code);
  }
  const shortcut = "import { createRequire } from 'node:module';\ncreateRequire(import.meta.url)('./cli.cjs');\n";
  writeFileSync(dist('cli.js'), shortcut);
  const start = "const besideCommand = (name) => __dirname + '/' + name;";
  const options = /** @type {const} */ ({ loader: 'file', tools: 'command', minify: true });
  return bundle('js/cli/main.js', 'cli.cjs', { ...NODE, ...options, banner: { js: start } });
}

async function buildToolsEngines() {
  const names = /** @type {const} */ (['fresh', 'ordered', 'read', 'decode', 'tools']);
  const statements = names.flatMap((name) => [
    `export const ${name}Hex = '${readFileSync(built(name, 'ulid_wasm_bg.wasm'), 'hex')}';`,
    `export const ${name}Translated = ${translationOf(name)};`,
  ]);
  const source = statements.join('\n');
  for (const [file, format] of /** @type {const} */ ([
    [ESM_ENGINES.enginesFile, 'esm'],
    [CJS_ENGINES.enginesFile, 'cjs'],
  ])) {
    writeFileSync(dist(file), (await transform(source, { format, minify: true, target: 'es2022' })).code);
  }
}

export async function buildJS() {
  rmSync(dist(''), { recursive: true, force: true });
  mkdirSync(dist(''));
  for (const name of /** @type {ModuleName[]} */ (Object.keys(MODULES))) {
    copyFileSync(built(name, 'ulid_wasm_bg.wasm'), dist(`${name}.wasm`));
  }
  await buildToolsEngines();
  const bundles = [buildCommand()];
  for (const entry of /** @type {(keyof typeof ENTRIES)[]} */ (Object.keys(ENTRIES))) {
    const hosts = Object.entries(HOSTS[entry]);
    bundles.push(...hosts.map(([ending, host]) => bundle(ENTRIES[entry], `${entry}.${ending}`, host)));
  }
  for (const ending of ['js', 'cjs']) {
    bundles.push(bundle('js/compat/ulidx.js', `ulidx.${ending}`, { external: ['ulid-wasm'] }));
  }
  // The command has every crate that the other modules have.
  writeFileSync(dist(NOTICES), noticesFor([...(await Promise.all(bundles)).flat(), ...cratesOf('command')]));
  await buildWidget('widget.lite', 'ordered', { widget: 'lite' });
  copyFileSync(dist('widget.lite.js'), dist('widget.lite.cjs'));
  // Bundlers take `widget.js` for `require` too. This one is for Node and for test runners.
  await bundle('www/widget.js', 'widget.cjs', { widget: 'full', minify: true, ...CJS_ENGINES });
  const { code, notices } = await buildWidget('widget', 'tools', { widget: 'full', loader: 'packed' });
  await writeSingleFile(code, notices);
  writeFileSync(dist('widget.css'), await minifyCSS(read('www/widget.css')));

  for (const name of ['index', 'tools', 'ulidx', 'widget']) {
    const types = read(`types/${name}.d.ts`);
    writeFileSync(dist(`${name}.d.ts`), types);
    writeFileSync(dist(`${name}.d.cts`), types.replaceAll("'./index.js'", "'./index.cjs'"));
  }
}

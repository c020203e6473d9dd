// From `crates/wasm` to `build/<module>/`: the wasm module, the JavaScript engine, and wasm-bindgen's glue.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ROOT, runAside, say } from './shell.js';
import { setUpBindgen, WASM_TARGET } from './toolchain.js';

/** The package's modules. `wasm` and `js` are each engine's level of optimization: all but the command's are for size. */
export const MODULES = /** @type {const} */ ({
  fresh: { stackBytes: 4096, wasm: 's', js: 's' },
  ordered: { stackBytes: 4096, wasm: 's', js: 's' },
  read: { stackBytes: 4096, wasm: 's', js: 's' },
  decode: { stackBytes: 4096, wasm: 's', js: 's' },
  tools: { stackBytes: 65_536, wasm: 's', js: 'z' },
  command: { stackBytes: 65_536, wasm: 3, js: 'z' },
});
const CRATES = ['.', 'crates/scan', 'crates/command', 'crates/wasm'];
const SETTINGS = [
  ...CRATES.map((crate) => `${crate}/Cargo.toml`),
  'Cargo.lock',
  'package-lock.json',
  'scripts/build-wasm.js',
];

/** Cargo's flags for the crate of a module. @param {ModuleName} name */
export const crateOf = (name) => ['--manifest-path', 'crates/wasm/Cargo.toml', '--features', name];

/** @typedef {keyof typeof MODULES} ModuleName */
/** @typedef {'wasm' | 'js'} Engine */

/**
 * @param {ModuleName} name
 * @param {string} file
 */
export const built = (name, file) => join(ROOT, 'build', name, file);

/** What Rust's standard library is compiled with. wasm2js knows none of it, so it is lowered first. */
const FEATURES = ['bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'simd'].map((name) => `--enable-${name}`);
const LOWERING = ['--llvm-memory-copy-fill-lowering', '--llvm-nontrapping-fptoint-lowering', '--signext-lowering'];
const WASM_TARGET_FEATURES = '-Ctarget-feature=+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext';
/** The passes of wasm-opt for each level. */
const PASSES = {
  // V8 compiles a function whole, and optimizes it only between calls. So what Rust has kept apart stays apart.
  3: ['-O3', '--one-caller-inline-max-function-size=20'],
  s: ['--flatten', '--rereloop', '-Os', '-Os'],
  z: ['--flatten', '--rereloop', '-Oz', '-Oz'],
};
/** The stack comes first in memory, and never reaches its lowest kilobyte. */
const LAYOUT = '--low-memory-unused';
const STRIP = ['--strip-debug', '--strip-producers', '--strip-target-features'];

/**
 * Compiles a module for one engine.
 * @param {ModuleName} name
 * @param {Engine} engine
 * @param {string} module where to put it
 * @returns {Promise<string[]>} the source files that went into it
 */
async function compile(name, engine, module) {
  const { stackBytes, [engine]: level } = MODULES[name];
  // A folder for each level, so that one module's build does not undo another's.
  const target = join(ROOT, 'target', `${engine}-engine-${level}`);
  const cargo = ['rustc', '--quiet', '--release', '--locked', '--crate-type', 'cdylib', '--target', WASM_TARGET];
  cargo.push('--target-dir', target, ...crateOf(name));
  cargo.push('--config', `profile.release.opt-level=${JSON.stringify(level)}`);
  // Source locations must not name the builder's folders.
  const flags = ['-Ctarget-cpu=mvp', `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`];
  if (engine === 'wasm') flags.push(WASM_TARGET_FEATURES);
  await runAside('cargo', [...cargo, '--', `-Clink-arg=-zstack-size=${stackBytes}`], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') },
  });

  const output = join(target, WASM_TARGET, 'release/ulid_exports');
  cpSync(`${output}.wasm`, module);
  const [, ...sources] = readFileSync(`${output}.d`, 'utf8')
    .trim()
    .split(/(?<!\\) /);
  return sources.map((path) => path.replaceAll('\\ ', ' '));
}

/**
 * Runs wasm-bindgen on a module and optimizes it. For the JavaScript engine, it is then translated.
 * @param {string} module
 * @param {ModuleName} name
 * @param {Engine} engine
 * @param {Promise<string>} bindgen
 */
async function finish(module, name, engine, bindgen) {
  // Unless the features are stripped, wasm-bindgen adds a table of references, which wasm2js refuses.
  await runAside('wasm-opt', ['--strip-target-features', '-g', module, '-o', module]);
  await runAside(await bindgen, [module, dirname(module)]);
  const level = MODULES[name][engine];
  const passes = [...(engine === 'js' ? LOWERING : []), ...PASSES[level]];
  await runAside('wasm-opt', [...FEATURES, LAYOUT, ...passes, ...STRIP, module, '-o', module]);
  if (engine === 'js') {
    await runAside('wasm2js', [
      level === 'z' ? '-Oz' : '-O3',
      '--emscripten',
      module,
      '-o',
      join(module, '../../wasm2js.js'),
    ]);
  }
}

/** @param {string[]} sources */
function hashOf(sources) {
  const hash = createHash('sha256');
  const paths = [...SETTINGS, ...sources].map((path) => resolve(ROOT, path));
  for (const path of paths.filter(existsSync)) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/**
 * Builds each module whose sources have changed. The two engines are built side by side.
 * @returns {Promise<boolean>} whether any had
 */
export async function buildWasm({ keepsOldJSEngine = false } = {}) {
  const bindgen = setUpBindgen();
  let hasBuilt = false;
  /** @param {Engine} engine */
  async function buildFor(engine) {
    for (const name of /** @type {ModuleName[]} */ (Object.keys(MODULES))) {
      const stamp = built(name, `${engine}.json`);
      const last = existsSync(stamp) && JSON.parse(readFileSync(stamp, 'utf8'));
      if (last && ((keepsOldJSEngine && engine === 'js') || last.hash === hashOf(last.sources))) continue;
      hasBuilt = true;
      say(`Compiling the ${name} module for the ${engine} engine`);
      rmSync(stamp, { force: true });
      const module = built(name, `${engine === 'js' ? 'scalar/' : ''}ulid_wasm_bg.wasm`);
      const sources = await compile(name, engine, module);
      const hash = hashOf(sources);
      await finish(module, name, engine, bindgen);
      writeFileSync(stamp, JSON.stringify({ hash, sources }));
    }
  }
  await Promise.all([buildFor('js'), buildFor('wasm')]);
  return hasBuilt;
}

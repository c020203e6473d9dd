// From the crate to `build/<edition>/`: the wasm module, the JavaScript engine, and wasm-bindgen's glue for both.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run, say } from './shell.js';
import { bindgen, WASM_TARGET } from './toolchain.js';

/**
 * The modules of the main entry, the tools and the command. The first two are built for size.
 * `wasm` and `js` are each engine's further features and its level of optimization.
 */
export const EDITIONS = {
  index: { features: 'lean,npm', stackBytes: 8192, wasm: ['', 's'], js: ['', 's'] },
  tools: { features: 'lean,npm,tools', stackBytes: 65_536, wasm: ['bindings', 's'], js: ['', 'z'] },
  command: { features: 'lean,npm,sinks', stackBytes: 65_536, wasm: ['', '3'], js: ['', 's'] },
};

/** @typedef {keyof typeof EDITIONS} Edition */

/**
 * @param {Edition} edition
 * @param {string} name
 */
export const built = (edition, name) => join(ROOT, 'build', edition, name);

/** What Rust's standard library is compiled with. wasm2js knows none of it, so it is lowered first. */
const FEATURES = ['bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'simd'].map((name) => `--enable-${name}`);
const LOWERING = ['--llvm-memory-copy-fill-lowering', '--llvm-nontrapping-fptoint-lowering', '--signext-lowering'];
const WASM_TARGET_FEATURES = '-Ctarget-feature=+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext';
const STRIP = ['--strip-debug', '--strip-producers', '--strip-target-features'];

/**
 * Compiles the crate and runs wasm-bindgen on it.
 * @param {Edition} edition
 * @param {'wasm' | 'js'} engine
 * @param {string[]} flags for the crate alone, so that both engines share its compiled dependencies
 * @returns {string} the path of the module
 */
function compile(edition, engine, ...flags) {
  const [extraFeatures, level] = EDITIONS[edition][engine];
  const folder = built(edition, engine === 'js' ? 'scalar' : '');
  const { features, stackBytes } = EDITIONS[edition];
  const target = join(ROOT, 'target');
  // Without the rlib beside it, link-time optimization makes the module a fifth smaller.
  const cargo = ['rustc', '--quiet', '--release', '--locked', '--crate-type', 'cdylib', '--target', WASM_TARGET];
  cargo.push('--target-dir', target, '--no-default-features', '--features', `${features},${extraFeatures}`);
  // Source locations must not name the builder's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`;
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: ['-Ctarget-cpu=mvp', remap].join('\x1f') };
  run('cargo', [...cargo, '--', `-Copt-level=${level}`, `-Clink-arg=-zstack-size=${stackBytes}`, ...flags], { env });

  // Unless the features are stripped, wasm-bindgen adds a table of references, which wasm2js refuses.
  mkdirSync(folder, { recursive: true });
  const module = join(folder, 'ulid_wasm_bg.wasm');
  run('wasm-opt', ['--strip-target-features', '-g', join(target, WASM_TARGET, 'release/ulid_wasm.wasm'), '-o', module]);
  run(bindgen(), [module, folder]);
  return module;
}

/** @param {Edition} edition */
function buildEngines(edition) {
  const wasm = compile(edition, 'wasm', WASM_TARGET_FEATURES);
  run('wasm-opt', ['-Os', ...FEATURES, ...STRIP, wasm, '-o', wasm]);

  const scalar = compile(edition, 'js');
  run('wasm-opt', ['-Os', ...FEATURES, ...LOWERING, ...STRIP, scalar, '-o', scalar]);
  run('wasm2js', ['-O3', '--emscripten', scalar, '-o', built(edition, 'wasm2js.js')]);
}

function hashOfSources() {
  const hash = createHash('sha256');
  const rust = readdirSync(join(ROOT, 'src'), { recursive: true }).map((name) => `src/${name}`);
  for (const name of [...rust.sort(), 'Cargo.toml', 'Cargo.lock', 'package-lock.json', 'scripts/build-wasm.js']) {
    if (statSync(join(ROOT, name)).isFile()) hash.update(name).update(readFileSync(join(ROOT, name)));
  }
  return hash.digest('hex');
}

/** @param {Edition} edition */
export function buildWasm(edition) {
  const [stamp, hash] = [built(edition, 'sources.sha256'), hashOfSources()];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  say(`Compiling the ${edition === 'index' ? 'core' : edition} module for both engines`);
  rmSync(built(edition, ''), { recursive: true, force: true });
  buildEngines(edition);
  writeFileSync(stamp, hash);
}

// From the crate to `build/<edition>/`: the wasm module, the JavaScript engine, and wasm-bindgen's glue for both.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT, runAside, say } from './shell.js';
import { setUpBindgen, WASM_TARGET } from './toolchain.js';

/**
 * The modules of the main entry, the tools and the command. The first two are built for size.
 * `wasm` and `js` are each engine's level of optimization.
 */
export const EDITIONS = {
  index: { features: 'lean,npm', stackBytes: 8192, wasm: 's', js: 's' },
  tools: { features: 'lean,npm-tools', stackBytes: 65_536, wasm: 's', js: 'z' },
  command: { features: 'lean,npm-command', stackBytes: 65_536, wasm: '3', js: 's' },
};

/** @typedef {keyof typeof EDITIONS} Edition */
/** @typedef {'wasm' | 'js'} Engine */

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
 * Compiles the crate for one engine.
 * @param {Edition} edition
 * @param {Engine} engine
 * @returns {Promise<string>} the path of the module
 */
async function compile(edition, engine) {
  const { features, stackBytes, [engine]: level } = EDITIONS[edition];
  const target = join(ROOT, 'target');
  // Without the rlib beside it, link-time optimization makes the module a fifth smaller.
  const cargo = ['rustc', '--quiet', '--release', '--locked', '--crate-type', 'cdylib', '--target', WASM_TARGET];
  cargo.push('--target-dir', target, '--no-default-features', '--features', features);
  // These flags are for the crate alone, so that both engines share its compiled dependencies.
  cargo.push('--', `-Copt-level=${level}`, `-Clink-arg=-zstack-size=${stackBytes}`);
  if (engine === 'wasm') cargo.push(WASM_TARGET_FEATURES);
  // Source locations must not name the builder's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`;
  await runAside('cargo', cargo, {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: ['-Ctarget-cpu=mvp', remap].join('\x1f') },
  });

  const module = built(edition, `${engine === 'js' ? 'scalar/' : ''}ulid_wasm_bg.wasm`);
  cpSync(join(target, WASM_TARGET, 'release/ulid_wasm.wasm'), module);
  return module;
}

/**
 * Runs wasm-bindgen on a module and optimizes it. For the JavaScript engine, it is then translated.
 * @param {string} module
 * @param {Engine} engine
 * @param {Promise<string>} bindgen
 */
async function finish(module, engine, bindgen) {
  // Unless the features are stripped, wasm-bindgen adds a table of references, which wasm2js refuses.
  await runAside('wasm-opt', ['--strip-target-features', '-g', module, '-o', module]);
  await runAside(await bindgen, [module, dirname(module)]);
  await runAside('wasm-opt', [
    '-Os',
    ...FEATURES,
    ...(engine === 'js' ? LOWERING : []),
    ...STRIP,
    module,
    '-o',
    module,
  ]);
  if (engine === 'js')
    await runAside('wasm2js', ['-O3', '--emscripten', module, '-o', join(module, '../../wasm2js.js')]);
}

function hashOfSources() {
  const hash = createHash('sha256');
  const rust = readdirSync(join(ROOT, 'src'), { recursive: true }).map((name) => `src/${name}`);
  for (const name of [...rust.sort(), 'Cargo.toml', 'Cargo.lock', 'package-lock.json', 'scripts/build-wasm.js']) {
    if (statSync(join(ROOT, name)).isFile()) hash.update(name).update(readFileSync(join(ROOT, name)));
  }
  return hash.digest('hex');
}

/** Cargo compiles one module at a time, and the other steps run beside it. */
export async function buildWasm() {
  const [stamp, hash] = [join(ROOT, 'build/sources.sha256'), hashOfSources()];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  rmSync(stamp, { force: true });
  const bindgen = setUpBindgen();
  const finishing = [];
  // The largest first, so that its slow last steps have the most to run beside.
  for (const edition of /** @type {Edition[]} */ (Object.keys(EDITIONS).reverse())) {
    say(`Compiling the ${edition === 'index' ? 'core' : edition} module for both engines`);
    rmSync(built(edition, ''), { recursive: true, force: true });
    for (const engine of /** @type {Engine[]} */ (['js', 'wasm'])) {
      finishing.push(finish(await compile(edition, engine), engine, bindgen));
    }
  }
  await Promise.all(finishing);
  // See `inspector` in js/tools/call.js.
  const [whole, forWidget] = ['ulid_wasm_bg.wasm', 'widget.wasm'].map((name) => built('tools', name));
  await runAside('wasm-opt', [...FEATURES, '--remove-exports=inspect', '-Os', whole, '-o', forWidget]);
  writeFileSync(stamp, hash);
}

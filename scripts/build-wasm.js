// From the crate to `build/<edition>/`: the wasm module and wasm-bindgen's JavaScript for it.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run, say } from './shell.js';
import { WASM_TARGET } from './toolchain.js';

/** The features of each edition, which is named after its npm entry. */
export const EDITIONS = { index: 'lean', tools: 'lean,tools' };

/** @typedef {keyof typeof EDITIONS} Edition */

/** @param {Edition} edition */
export const gluePath = (edition) => join(ROOT, 'build', edition, 'ulid_wasm.js');
/** @param {Edition} edition */
export const wasmPath = (edition) => join(ROOT, 'build', edition, 'ulid_wasm_bg.wasm');

/** @param {Edition} edition */
export function buildWasm(edition) {
  const target = join(ROOT, 'target');
  const flags = ['--release', '--locked', '--target', WASM_TARGET, '--target-dir', target];
  // Source locations stay in the module, and must not name the builder's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`;
  flags.push('--config', `target.${WASM_TARGET}.rustflags=${JSON.stringify([remap])}`);
  say(`Compiling the ${edition === 'index' ? 'core' : edition} module`);
  // Without the rlib beside it, link-time optimization makes the module a fifth smaller.
  run('cargo', ['rustc', '--quiet', ...flags, '--features', EDITIONS[edition], '--crate-type', 'cdylib']);

  // wasm-opt takes seconds, so it runs only when its input or this script has changed.
  const compiled = join(target, WASM_TARGET, 'release', 'ulid_wasm.wasm');
  const folder = join(ROOT, 'build', edition);
  const stamp = join(folder, 'input.sha256');
  const input = createHash('sha256')
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const hash = input.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  run('wasm-bindgen', ['--target', 'web', '--out-dir', folder, compiled]);
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
  run('wasm-opt', ['-Os', ...strip, wasmPath(edition), '-o', wasmPath(edition)]);
  writeFileSync(stamp, hash);
}

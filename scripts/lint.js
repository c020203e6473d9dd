import './build.js';
import { run } from './shell.js';
import { WASM_TARGET } from './toolchain.js';

const OTHER_CRATES = ['fuzz', 'scripts/bindgen', 'bench/native'].map((folder) => [
  '--manifest-path',
  `${folder}/Cargo.toml`,
]);

for (const crate of [[], ...OTHER_CRATES]) run('cargo', ['fmt', '--check', ...crate]);
for (const flags of [
  ['--all-targets', '--features', 'sinks,serde'],
  ['--all-targets', '--features', 'npm-command', '--target', WASM_TARGET],
  ['--no-default-features', '--features', 'lean,npm-tools', '--target', WASM_TARGET],
  ['--no-default-features'],
  ['--no-default-features', '--features', 'lean', '--target', WASM_TARGET],
  ...OTHER_CRATES,
]) {
  run('cargo', ['clippy', '--quiet', '--locked', '--target-dir', 'target', ...flags, '--', '-Dwarnings']);
}
run('biome', ['ci', '--error-on-warnings']);
run('tsc', []);

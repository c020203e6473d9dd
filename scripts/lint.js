import './build.js';
import { run } from './shell.js';
import { WASM_TARGET } from './toolchain.js';

for (const manifest of ['Cargo.toml', 'fuzz/Cargo.toml', 'scripts/bindgen/Cargo.toml'])
  run('cargo', ['fmt', '--check', '--manifest-path', manifest]);
for (const flags of [
  ['--all-targets', '--features', 'sinks'],
  ['--all-targets', '--features', 'sinks', '--target', WASM_TARGET],
  ['--no-default-features', '--features', 'lean,npm', '--target', WASM_TARGET],
  ['--manifest-path', 'fuzz/Cargo.toml'],
  ['--manifest-path', 'scripts/bindgen/Cargo.toml'],
]) {
  run('cargo', ['clippy', '--quiet', '--locked', ...flags, '--', '-Dwarnings']);
}
run('biome', ['ci', '--error-on-warnings']);
run('tsc', []);

import './build.js';
import { BACKEND, EDITIONS } from './build-wasm.js';
import { run } from './shell.js';
import { WASM_TARGET } from './toolchain.js';

const OTHER_CRATES = ['fuzz', 'scripts/bindgen', 'bench/native'].map((folder) => [
  '--manifest-path',
  `${folder}/Cargo.toml`,
]);

for (const crate of [['--all'], ...OTHER_CRATES]) run('cargo', ['fmt', '--check', ...crate]);
const onWasm = ['--target', WASM_TARGET];
for (const flags of [
  ['--all-targets', '--features', 'ulid-wasm/tools,ulid-wasm/serde'],
  ['--package', 'ulid-wasm', '--all-targets', '--features', 'tools,serde', ...onWasm],
  ['--package', 'ulid-wasm', '--no-default-features'],
  ...Object.values(EDITIONS).map(({ features }) => [...BACKEND, '--features', features, ...onWasm]),
  ...OTHER_CRATES,
]) {
  run('cargo', ['clippy', '--quiet', '--locked', '--target-dir', 'target', ...flags, '--', '-Dwarnings']);
}
run('biome', ['ci', '--error-on-warnings']);
run('tsc', []);

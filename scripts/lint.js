import './build.js';
import { crateOf, MODULES } from './build-wasm.js';
import { run } from './shell.js';
import { WASM_TARGET } from './toolchain.js';

const OTHER_CRATES = ['fuzz', 'scripts/bindgen', 'bench/native', 'examples/rust-service', 'tests/databases/rust'].map(
  (folder) => ['--manifest-path', `${folder}/Cargo.toml`],
);
const FEATURES = ['alloc', 'std', 'bindings', 'postgres', 'schemars', 'serde', 'sqlx', 'tools'];

for (const crate of [['--all'], ...OTHER_CRATES]) run('cargo', ['fmt', '--check', ...crate]);
const onWasm = ['--target', WASM_TARGET];
for (const flags of [
  ['--all-targets', '--features', 'ulid-wasm/tools,ulid-wasm/serde'],
  ['--package', 'ulid-wasm', '--all-targets', '--features', 'tools,serde', ...onWasm],
  // Each feature alone, and then none, which is `no_std`.
  ...[...FEATURES, ''].map((feature) => ['--package', 'ulid-wasm', '--no-default-features', '--features', feature]),
  ...Object.keys(MODULES).map((name) => [...crateOf(/** @type {keyof typeof MODULES} */ (name)), ...onWasm]),
  ...OTHER_CRATES.map((crate) => [...crate, '--all-targets']),
]) {
  run('cargo', ['clippy', '--quiet', '--locked', '--target-dir', 'target', ...flags, '--', '-Dwarnings']);
}
run('biome', ['ci', '--error-on-warnings']);
run('tsc', []);

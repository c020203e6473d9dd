import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { scratch, succeed } from '../support/index.js';

const TARGET = ['--target-dir', join(ROOT, 'target')];

test('cargo package builds', () => {
  assert.equal(
    succeed('cargo', ['package', '--package', 'ulid-wasm', '--quiet', '--locked', '--allow-dirty', ...TARGET], {
      cwd: ROOT,
    }),
    '',
  );
});

test('a Rust program for wasm can use the crate without gaining its exports', () => {
  const cwd = scratch();
  const dependency = `ulid-wasm = { path = ${JSON.stringify(ROOT)}, default-features = false, features = ["std"] }`;
  writeFileSync(
    join(cwd, 'Cargo.toml'),
    `[package]\nname = "user"\nedition = "2024"\n[lib]\ncrate-type = ["cdylib"]\n[dependencies]\n${dependency}`,
  );
  copyFileSync(join(ROOT, 'Cargo.lock'), join(cwd, 'Cargo.lock'));
  mkdirSync(join(cwd, 'src'));
  const source = '#[unsafe(no_mangle)] extern "C" fn made() -> u64 { ulid_wasm::Ulid::generate().timestamp_ms() }';
  writeFileSync(join(cwd, 'src/lib.rs'), source);
  // Cargo gives our library one file name whatever its features, so another build could overwrite it.
  const target = join(ROOT, 'target/user-program');
  succeed('cargo', ['build', '--quiet', '--target', 'wasm32-unknown-unknown', '--target-dir', target], { cwd });
  const module = new WebAssembly.Module(readFileSync(join(target, 'wasm32-unknown-unknown/debug/user.wasm')));
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.ok(names.includes('made'));
  assert.deepEqual(
    names.filter((name) => /^(generate|decode|fill|idTo)/.test(name)),
    [],
  );
});

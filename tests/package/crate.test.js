import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { idType } from 'ulid-wasm';
import { ROOT } from '../../scripts/shell.js';
import { fromCondaForge } from '../../scripts/toolchain.js';
import { A, scratch, seeded, succeed } from '../support/index.js';

const TARGET = ['--target-dir', join(ROOT, 'target')];
const USER_TARGET = join(ROOT, 'target/user-program');

test('cargo package builds', () => {
  assert.equal(
    succeed('cargo', ['package', '--package', 'ulid-wasm', '--quiet', '--locked', '--allow-dirty', ...TARGET], {
      cwd: ROOT,
    }),
    '',
  );
});

/** A crate that depends on ours, with the same versions of all else. */
function userCrate(features, manifest, file, source) {
  const cwd = scratch();
  const ours = `{ path = ${JSON.stringify(ROOT)}, default-features = false, features = ${JSON.stringify(features)} }`;
  writeFileSync(
    join(cwd, 'Cargo.toml'),
    `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nulid-wasm = ${ours}\n${manifest}`,
  );
  copyFileSync(join(ROOT, 'Cargo.lock'), join(cwd, 'Cargo.lock'));
  mkdirSync(join(cwd, 'src'));
  writeFileSync(join(cwd, 'src', file), source);
  return (args, input) => succeed('cargo', [...args, '--quiet', '--target-dir', USER_TARGET], { cwd, input });
}

test('typed IDs and their schema are the same in Rust and in JavaScript', () => {
  const prefixes = ['order', 'ORD-', 'ORD-_', 'USER#', '2fa:', 'x'.repeat(63)];
  const source = `fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    ${prefixes
      .map(
        (prefix) => `{
        ulid_wasm::id_type!(Id, "${prefix}");
        let id: Id = lines.next().unwrap().parse().unwrap();
        let schema = schemars::schema_for!(Id);
        println!("{} {id} {} {}", Id::generate(), id.time().millis(), schema.get("pattern").unwrap());
      }`,
      )
      .join('')}
  }`;
  const cargo = userCrate(
    ['std', 'schemars'],
    'schemars = { version = "1", default-features = false }',
    'main.rs',
    source,
  );
  const types = prefixes.map((prefix) => idType(prefix));
  const ids = types.map((type) => type.create());
  const lines = cargo(['run'], ids.join('\n')).split('\n');
  for (const [n, type] of types.entries()) {
    const [made, ...read] = lines[n].split(' ');
    const { pattern } = type['~standard'].jsonSchema.input({ target: 'draft-07' });
    assert.deepEqual([type.is(made), ...read], [true, ids[n], String(type.time(ids[n])), `"${pattern}"`]);
  }
});

test('Rust and JavaScript accept the same prefixes', () => {
  const random = seeded(28);
  const pieces = ['a', 'Z', '7', '_', '-', ':', '#', ' ', 'é', '.', 'x'.repeat(61)];
  const prefixes = Array.from({ length: 3000 }, (_, n) =>
    Array.from({ length: n % 5 }, () => random.pick(pieces)).join(''),
  );
  const source = `fn main() {
    std::io::stdin().lines().for_each(|line| print!("{}", u8::from(ulid_wasm::internal::is_prefix(&line.unwrap()))));
  }`;
  function isAccepted(prefix) {
    try {
      return idType(prefix) && 1;
    } catch {
      return 0;
    }
  }
  assert.equal(
    userCrate([], '', 'main.rs', source)(['run'], `${prefixes.join('\n')}\n`),
    prefixes.map(isAccepted).join(''),
  );
});

test('Rust and JavaScript find the same fault in a typed ID', () => {
  const random = seeded(32);
  const starts = [
    'order_',
    'order_',
    'order_',
    'Order_',
    'order',
    'user_',
    'order_item_',
    'order__',
    'ORD-',
    ' order_',
    '',
  ];
  const texts = Array.from({ length: 3000 }, () => {
    const id = [...random.id()];
    id.splice(random.below(27), random.below(3), random.pick(['', '', 'U', 'o', '9', '_', '-', ' ', 'é']));
    return random.pick(starts) + id.join('');
  });
  const source = `ulid_wasm::id_type!(Id, "order");
  fn main() {
    for line in std::io::stdin().lines() {
      println!("{}", line.unwrap().parse::<Id>().map_or_else(|error| error.to_string(), |id| id.to_string()));
    }
  }`;
  const inRust = userCrate(['alloc'], '', 'main.rs', source)(['run'], texts.join('\n')).split('\n');
  const Order = idType('order');
  for (const [n, text] of texts.entries()) {
    const { data, error } = Order.safeParse(text);
    assert.equal(data ?? error.message, inRust[n], text);
  }
});

test('without std, typed IDs and constants compile, and no std is linked', () => {
  // A second panic handler is an error if anything brings in std.
  const source = `#![no_std]
    #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }
    ulid_wasm::id_type!(pub Id, "order");
    pub const FIRST: Id = Id::from_ulid(ulid_wasm::ulid!("${A}"));`;
  assert.equal(userCrate(['serde', 'schemars', 'tools'], '', 'lib.rs', source)(['check']), '');
});

test('without std, a static library that parses an ID links with no allocator', () => {
  const source = `#![no_std]
    #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }
    ulid_wasm::id_type!(pub Id, "order");
    #[unsafe(no_mangle)] extern "C" fn is_id(text: &[u8; 32]) -> bool {
      str::from_utf8(text).is_ok_and(|text| text.parse::<Id>().is_ok() || text.parse::<ulid_wasm::Ulid>().is_ok())
    }`;
  const manifest = '[lib]\ncrate-type = ["staticlib"]\n[profile.dev]\npanic = "abort"';
  assert.equal(userCrate(['serde'], manifest, 'lib.rs', source)(['build']), '');
});

test('the stated version of Rust builds the crate, from edition 2021 and with a fresh lock file', () => {
  const [, version] = /^rust-version = "(.+)"/m.exec(readFileSync(join(ROOT, 'Cargo.toml'), 'utf8'));
  const programs = join(fromCondaForge(`rust-${version}`, `Rust ${version}`, [`rust=${version}`]), 'bin');
  const cwd = scratch();
  const ours = `{ path = ${JSON.stringify(ROOT)}, features = ["postgres", "schemars", "serde", "tools"] }`;
  const manifest = `[package]\nname = "user"\nedition = "2021"\n[lib]\npath = "lib.rs"\n[dependencies]\nulid-wasm = ${ours}`;
  writeFileSync(join(cwd, 'Cargo.toml'), manifest);
  writeFileSync(join(cwd, 'lib.rs'), 'ulid_wasm::id_type!(pub OrderId, "order");');
  const env = { ...process.env, RUSTC: join(programs, 'rustc') };
  const args = ['check', '--quiet', '--target-dir', join(ROOT, 'target/oldest-rust')];
  assert.equal(succeed(join(programs, 'cargo'), args, { cwd, env }), '');
});

test('a program can choose an older wasm-bindgen', () => {
  const cargo = userCrate(['bindings'], 'wasm-bindgen = "=0.2.100"', 'lib.rs', 'pub use ulid_wasm::bindings;');
  assert.equal(cargo(['check', '--target', 'wasm32-unknown-unknown']), '');
});

test('a Rust program for wasm can use the crate without gaining its exports', () => {
  const source = '#[unsafe(no_mangle)] extern "C" fn made() -> u64 { ulid_wasm::Ulid::generate().timestamp_ms() }';
  userCrate(
    ['std'],
    '[lib]\ncrate-type = ["cdylib"]',
    'lib.rs',
    source,
  )(['build', '--target', 'wasm32-unknown-unknown']);
  const module = new WebAssembly.Module(readFileSync(join(USER_TARGET, 'wasm32-unknown-unknown/debug/user.wasm')));
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.ok(names.includes('made'));
  assert.deepEqual(
    names.filter((name) => /^(generate|decode|fill|idTo)/.test(name)),
    [],
  );
});

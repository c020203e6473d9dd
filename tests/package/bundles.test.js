// What an app ships when it bundles the package.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { scratch } from '../support/index.js';
import { project } from '../support/project.js';

const { folder } = project(scratch(), {});

function bundled(contents, ...conditions) {
  const stdin = { contents, resolveDir: folder };
  return buildSync({ stdin, conditions, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0].text;
}

const importing = (names, ...conditions) => bundled(`export ${names} from 'ulid-wasm'`, ...conditions);
const built = (name) => readFileSync(join(folder, 'node_modules/ulid-wasm/dist', name));

for (const [name, file, budget] of [
  ['ulid, with both engines,', importing('{ ulid }'), 6000],
  ['ulid under wasm-only', importing('{ ulid }', 'wasm-only'), 4000],
  ['ulid under no-wasm', importing('{ ulid }', 'no-wasm'), 4500],
  ['isValid', importing('{ isValid }'), 4000],
  ['generate with decode', importing('{ generate, decode }'), 15_000],
  ['idType', importing('{ idType }'), 15_000],
  ['the whole main entry', importing('*'), 21_700],
  ['ulid.html', built('ulid.html'), 230_000],
  ['widget.js', built('widget.js'), 230_000],
  ['widget.lite.js', built('widget.lite.js'), 27_000],
]) {
  test(`${name} is at most ${budget} bytes, gzipped`, () => {
    const { length } = gzipSync(file);
    assert.ok(length <= budget, `${length} bytes`);
  });
}

test('a JavaScript-only bundle never names WebAssembly', () => {
  for (const source of ["export * from 'ulid-wasm'", "require('ulid-wasm').ulid()"]) {
    assert.doesNotMatch(bundled(source, 'no-wasm'), /\bWebAssembly\b|TextDecoder/);
  }
});

test('a browser bundle can require either entry', () => {
  assert.doesNotMatch(bundled("require('ulid-wasm'); require('ulid-wasm/tools');", 'browser'), /["']node:/);
});

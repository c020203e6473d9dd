// What an app or a visitor downloads. The budgets that are met are tests, in `tests/package/bundles.test.js`.

/** @import { Results, Row } from './report.js' */

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { ROOT } from '../scripts/shell.js';

/** @param {Uint8Array} file */
const kilobytes = (file) => gzipSync(file).length / 1000;

/**
 * @param {string} names
 * @param {string} entry
 * @param {string[]} conditions
 */
function bundled(names, entry = 'ulid-wasm', ...conditions) {
  const stdin = { contents: `export ${names} from '${entry}'`, resolveDir: ROOT };
  const { outputFiles } = buildSync({ stdin, conditions, bundle: true, minify: true, format: 'esm', write: false });
  return kilobytes(outputFiles[0].contents);
}

/**
 * What each library's call of a race adds to an app.
 * @returns {Results} kilobytes
 */
export function callSizes() {
  /** @param {string} name */
  const ofEach = (name) =>
    Object.fromEntries(['ulid-wasm', 'ulid', 'ulidx'].map((library) => [library, bundled(`{ ${name} }`, library)]));
  const uniku = bundled('{ ulid }', 'uniku/ulid');
  const uuid = bundled('{ v7 }', 'uuid');
  return {
    'ulid()': { ...ofEach('ulid'), uniku, uuid },
    'Monotonic factory': { ...ofEach('monotonicFactory'), uniku, uuid },
    'TypeID create': {
      'ulid-wasm': bundled('{ idType }'),
      'typeid-js': bundled('{ typeidUnboxed }', 'typeid-js'),
      uniku: bundled('{ typeid }', 'uniku/typeid'),
    },
    isValid: { ...ofEach('isValid'), uniku },
  };
}

/**
 * @param {string} work
 * @param {number} value
 */
const size = (work, value) => ({ work, value, unit: ' KB' });

/** @returns {Row[]} */
export function sizes() {
  const files = ['ulid.html', 'widget.js', 'widget.lite.js'];
  return [
    size('`import { ulid }` under `wasm-only`', bundled('{ ulid }', 'ulid-wasm', 'wasm-only')),
    size('The same under `no-wasm`', bundled('{ ulid }', 'ulid-wasm', 'no-wasm')),
    size('`import { uuid7 }`', bundled('{ uuid7 }')),
    size('`import { generate, decode }`', bundled('{ generate, decode }')),
    size('All of `ulid-wasm`', bundled('*')),
    size('All of `ulid-wasm/tools`', bundled('*', 'ulid-wasm/tools')),
    ...files.map((name) => size(`\`${name}\``, kilobytes(readFileSync(`${ROOT}dist/${name}`)))),
  ];
}

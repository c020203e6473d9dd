// What an app or a visitor downloads. The budgets that are met are tests, in `tests/package/bundles.test.js`.

/** @import { Row } from './report.js' */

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

/** The size of each library's function that makes an ID. */
export const generatorSizes = () => ({
  'ulid-wasm': bundled('{ ulid }'),
  ulid: bundled('{ ulid }', 'ulid', 'browser'),
  ulidx: bundled('{ ulid }', 'ulidx', 'browser'),
  uniku: bundled('{ ulid }', 'uniku/ulid', 'browser'),
  uuid: bundled('{ v7 }', 'uuid', 'browser'),
});

/**
 * @param {string} work
 * @param {number} value
 * @param {number} [atMost]
 */
const size = (work, value, atMost) => ({ work, value, unit: ' KB', atMost });

/** @returns {Row[]} */
export function sizes() {
  const { 'ulid-wasm': ours, uuid, ...peers } = generatorSizes();
  const files = ['ulid.html', 'widget.js', 'widget.lite.js'];
  return [
    size('`import { ulid }`, both engines', ours),
    size('The same under `wasm-only`', bundled('{ ulid }', 'ulid-wasm', 'wasm-only')),
    size('The same under `no-wasm`', bundled('{ ulid }', 'ulid-wasm', 'no-wasm')),
    ...Object.entries(peers).map(([name, value]) => size(`The same from \`${name}\``, value)),
    size('`import { v7 }` from `uuid`', uuid),
    size('`import { uuid7 }`', bundled('{ uuid7 }')),
    size('`import { isValid }`', bundled('{ isValid }')),
    size('`import { idType }`', bundled('{ idType }'), 10),
    size('All of `ulid-wasm`', bundled('*')),
    size('All of `ulid-wasm/tools`', bundled('*', 'ulid-wasm/tools')),
    ...files.map((name) => size(`\`${name}\``, kilobytes(readFileSync(`${ROOT}dist/${name}`)))),
  ];
}

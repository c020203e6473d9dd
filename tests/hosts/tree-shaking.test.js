// Vite and webpack leave out the code that esbuild leaves out.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { hostProject } from './support.js';

const { folder, run } = hostProject('tree-shaking', {
  'vite.config.mjs': `export default {
    build: { outDir: 'out', rolldownOptions: { input: 'app.js', output: { entryFileNames: 'main.js' } } },
  };`,
  'bundle.cjs': `require('webpack')({ mode: 'production', entry: './app.js', output: { path: __dirname + '/out' } },
    (error, stats) => { if (error || stats.hasErrors()) throw error ?? new Error(stats.toString()); });`,
});

/** The gzipped size of what a command writes to `out/main.js`. */
function sizeAfter(command) {
  run(...command.split(' '));
  return gzipSync(readFileSync(join(folder, 'out/main.js'))).length;
}

for (const name of ['ulid', 'isValid', 'idType']) {
  test(`an app that calls only ${name} is as small from Vite and from webpack, within 5%`, () => {
    writeFileSync(join(folder, 'app.js'), `import { ${name} } from 'ulid-wasm'; globalThis.used = ${name};`);
    const expected = sizeAfter('esbuild app.js --bundle --minify --outfile=out/main.js');
    for (const command of ['vite build', 'node bundle.cjs']) {
      const size = sizeAfter(command);
      assert.ok(size <= 1.05 * expected, `${command} gives ${size} bytes, and esbuild ${expected}`);
    }
  });
}

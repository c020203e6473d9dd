import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { scratch } from '../support/index.js';
import { project } from '../support/project.js';

const { folder, run } = project(scratch(), {});

for (const page of [
  'README.md',
  'docs/api.md',
  'docs/tools.md',
  'docs/moving-from-ulid.md',
  'docs/storing.md',
  'docs/orders.md',
]) {
  test(`the examples of ${page} run, and each "// =>" holds`, () => {
    const examples = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```js\n(.*?)^```/gms)];
    assert.ok(examples.length > 0);
    for (const [, code] of examples) {
      const asserting = code.replace(/^( *)(.+); \/\/ => (.+)$/gm, '$1assert.deepEqual($2, $3);');
      assert.doesNotMatch(asserting, /\/\/ =>/);
      writeFileSync(join(folder, 'example.mjs'), `import assert from 'node:assert/strict';\n${asserting}`);
      run('node', 'example.mjs');
    }
  });
}

for (const [types, entry] of Object.entries({
  index: 'ulid-wasm',
  tools: 'ulid-wasm/tools',
  ulidx: 'ulid-wasm/ulidx',
})) {
  test(`each function of ${entry} has an example in its types, which holds`, () => {
    const text = readFileSync(join(ROOT, `types/${types}.d.ts`), 'utf8');
    const examples = [...text.matchAll(/@example (.+); \/\/ => (.+)/g)];
    assert.equal(examples.length, new Set(text.match(/declare function \w+/g)).size);
    const checks = examples.map(([, call, result]) => `assert.deepEqual(${call}, ${result});`);
    const start = `import assert from 'node:assert/strict'; Object.assign(globalThis, await import('${entry}'));`;
    writeFileSync(join(folder, 'example.mjs'), [start, ...checks].join('\n'));
    run('node', 'example.mjs');
  });
}

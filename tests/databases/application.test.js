// The recipes of docs/in-an-application.md, against the real libraries and a PostgreSQL server.

import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/shell.js';
import { scratch, succeed } from '../support/index.js';
import { blocksOf } from './guides.js';
import { startPostgres } from './servers.js';

const GUIDE = 'in-an-application.md';
const PACKAGES = join(ROOT, 'tests/databases/drivers/node_modules');
const SCHEMA = `datasource db {\n provider = "postgresql"\n}\ngenerator client {\n provider = "prisma-client"\n output = "generated"\n}\n`;
const TYPES = [
  "idType('order')",
  "idType('ORD-')",
  "idType('order', { lowercase: true })",
  "idType('order', { format: 'typeid' })",
];

const cwd = scratch();
const write = (name, text) => writeFileSync(join(cwd, name), text);
mkdirSync(join(cwd, 'node_modules'));
for (const name of readdirSync(PACKAGES)) symlinkSync(join(PACKAGES, name), join(cwd, 'node_modules', name));
symlinkSync(ROOT, join(cwd, 'node_modules/ulid-wasm'));
write('package.json', '{ "type": "module" }');
write('schema.prisma', SCHEMA + blocksOf(GUIDE, 'prisma')[0]);
succeed(join(PACKAGES, '.bin/prisma'), ['generate'], { cwd });

// A block that starts with a file's name is that file, and any other is a recipe.
const files = new Map(
  blocksOf(GUIDE, 'ts').map((code, n) => [/^\/\/ ([\w-]+\.ts)\n/.exec(code)?.[1] ?? `recipe${n}.ts`, code]),
);
files.set(
  'recipe-openapi.ts',
  `import { createRoute, OpenAPIHono, z } from '@hono/zod-openapi';
  import { Order } from './ids.js';
  import { orderId } from './order-id.js';

  const schema = z.object({ id: orderId });
  const responses = { 200: { description: 'The order', content: { 'application/json': { schema } } } };
  const route = createRoute({ method: 'get', path: '/{id}', request: { params: schema }, responses });
  const app = new OpenAPIHono().openapi(route, (context) => context.json(context.req.valid('param'), 200));
  const id = Order.create();
  await (await app.request(\`/\${id}\`)).json(); // => { id }
  (await app.request('/nothing')).status; // => 400
  const document = JSON.stringify(app.getOpenAPI31Document({ openapi: '3.1.0', info: { title: '', version: '' } }));
  document.split(\`"pattern":\${JSON.stringify(Order.inputPattern)}\`).length - 1; // => 2`,
);
for (const [name, code] of files) {
  const asserting = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
  assert.doesNotMatch(asserting, /\/\/ =>/);
  write(name, `import assert from 'node:assert/strict';\n${asserting}`);
}

test('the recipes compile under strict types', () => {
  const flags = [
    '--strict',
    '--noEmit',
    '--skipLibCheck',
    '--module',
    'preserve',
    '--target',
    'es2022',
    '--types',
    'node',
  ];
  assert.equal(succeed(join(ROOT, 'node_modules/.bin/tsc'), [...flags, ...files.keys()], { cwd }), '');
});

test('the recipes run', async (t) => {
  const { url, query } = await startPostgres(t);
  const entryPoints = [...files.keys()].filter((name) => name.startsWith('recipe'));
  assert.equal(entryPoints.length, 9);
  for (const type of TYPES) {
    await t.test(`with ${type}`, async () => {
      await query(`DROP TABLE IF EXISTS orders, archive; ${blocksOf(GUIDE, 'sql')[0]}`);
      write('ids.ts', files.get('ids.ts').replace(TYPES[0], type));
      buildSync({
        absWorkingDir: cwd,
        entryPoints,
        bundle: true,
        packages: 'external',
        platform: 'node',
        format: 'esm',
        outdir: 'out',
      });
      for (const name of entryPoints) {
        succeed(process.execPath, [`out/${name.replace('.ts', '.js')}`], {
          cwd,
          env: { ...process.env, DATABASE_URL: url },
        });
      }
    });
  }
});

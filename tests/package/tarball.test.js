import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/shell.js';
import { A, A_TIME, scratch } from '../support/index.js';
import { project, TARBALL } from '../support/project.js';

const { folder, run } = project(scratch(), {});
const installed = join(folder, 'node_modules/ulid-wasm');

test('the tarball works in an empty folder, and holds only what users need', () => {
  assert.equal(run('node', '-p', `require('ulid-wasm').decode('${A}').time`), `${A_TIME}\n`);
  assert.match(run('node_modules/.bin/ulid'), /^\w{26}\n$/);
  run('node', '--input-type=module', '-e', "import 'ulid-wasm/widget'");
  assert.deepEqual(readdirSync(join(folder, 'node_modules')), ['.bin', '.package-lock.json', 'ulid-wasm']);
  assert.deepEqual(readdirSync(installed), ['LICENSE', 'README.md', 'dist', 'package.json']);
  for (const name of readdirSync(join(installed, 'dist'))) {
    const bytes = readFileSync(join(installed, 'dist', name));
    assert.ok(!bytes.includes(ROOT) && !bytes.includes(`${homedir()}/.`), `${name} holds a path of the build`);
  }
});

test('the size budgets hold', (t) => {
  const stdin = { contents: "export * from 'ulid-wasm'", resolveDir: folder };
  const [bundle] = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles;
  const [core, page] = [bundle.contents, readFileSync(join(installed, 'dist/ulid.html'))].map(
    (b) => gzipSync(b).length,
  );
  t.diagnostic(`gzipped: ulid-wasm ${core} bytes, ulid.html ${page} bytes`);
  assert.ok(core <= 16_000 && page <= 80_000);
});

test('a TypeScript program for ulid compiles and runs the same with the alias', () => {
  const program = `
    import * as u from 'ulid';
    import { type PRNG, type ULID, ULIDError, ULIDErrorCode, type ULIDFactory, type UUID } from 'ulid';
    const prng: PRNG = () => 0.5;
    const next: ULIDFactory = u.monotonicFactory(prng);
    const ids: ULID[] = [next(1), next(1), u.ulid(2, prng), u.MIN_ULID, u.MAX_ULID];
    const uuid: UUID & \`\${string}-\${string}-\${string}-\${string}-\${string}\` = u.ulidToUUID(ids[0]);
    const ten: 10 = u.TIME_LEN;
    const code: ULIDErrorCode.UUIDInvalid = ULIDErrorCode.UUIDInvalid;
    const error: { code: ULIDErrorCode } = new ULIDError(code, 'no');
    console.log(ids.filter(u.isValid).map(u.decodeTime), u.uuidToULID(uuid), u.encodeTime(u.TIME_MAX, ten), error.code);
    console.log(u.incrementBase32(u.fixULIDBase32('o-Z')));`;
  const files = { 'esm.mts': program, 'common.cts': program };
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'node16', ...Object.keys(files)];
  const [theirs, ours] = [join(ROOT, 'node_modules/ulid'), `ulid@file:${TARBALL}`].map((spec) => {
    const { run } = project(scratch(), { ...files, '.npmrc': 'ignore-scripts=true' }, spec);
    // Their own declarations do not pass under node16; ours must.
    run('node', ...tsc, '--skipLibCheck', String(!spec.includes(TARBALL)));
    return run('node', 'esm.mjs') + run('node', 'common.cjs');
  });
  assert.match(ours, /0000000001GGGGGGGGGGGGGGGG/);
  assert.equal(ours, theirs);
});

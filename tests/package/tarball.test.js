import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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

function bundled(contents, conditions) {
  const stdin = { contents, resolveDir: folder };
  return buildSync({ stdin, conditions, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0].text;
}

test('the tarball works in an empty folder, and holds only what users need', () => {
  assert.equal(run('node', '-p', `require('ulid-wasm').decode('${A}').time`), `${A_TIME}\n`);
  assert.match(run('node_modules/.bin/ulid'), /^\w{26}\n$/);
  assert.match(run('node_modules/.bin/ulid-wasm'), /^\w{26}\n$/);
  run('node', '--input-type=module', '-e', "import 'ulid-wasm/widget'; import 'ulid-wasm/widget/lite'");
  assert.deepEqual(readdirSync(join(folder, 'node_modules')), ['.bin', '.package-lock.json', 'ulid-wasm']);
  assert.deepEqual(readdirSync(installed), ['CHANGELOG.md', 'LICENSE', 'README.md', 'dist', 'docs', 'package.json']);
  for (const name of readdirSync(join(installed, 'dist'))) {
    const bytes = readFileSync(join(installed, 'dist', name));
    assert.ok(!bytes.includes(ROOT) && !bytes.includes(`${homedir()}/.`), `${name} holds a path of the build`);
  }
});

test('every link in the installed README and docs leads to a file, and to a heading in it', () => {
  const pages = readdirSync(join(installed, 'docs')).filter((name) => name.endsWith('.md'));
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .trim()
      .replaceAll(' ', '-');
  for (const page of ['README.md', 'CHANGELOG.md', ...pages.map((name) => `docs/${name}`)].map((name) =>
    join(installed, name),
  )) {
    for (const [link, file, anchor] of readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = readFileSync(file ? join(page, '..', file) : page, 'utf8');
      assert.ok(
        !anchor ||
          target
            .match(/^#+ .*/gm)
            .map(anchorOf)
            .includes(anchor),
        `${page}: ${link}`,
      );
    }
  }
});

test('the notices name the crates and the libraries, also in the files that are copied out', () => {
  for (const name of ['NOTICES.txt', 'widget.js', 'ulid.html']) {
    const text = readFileSync(join(installed, 'dist', name), 'utf8');
    for (const library of ['pako', 'uuid', 'wasm-bindgen'])
      assert.match(text, new RegExp(`^${library}: Copyright`, 'm'));
    assert.match(text, /Permission is hereby granted/);
  }
});

test("the widget's types compile without React", () => {
  const program = "import 'ulid-wasm/widget'; document.createElement('ulid-range').idPrefix.trim();";
  writeFileSync(join(folder, 'widget.mts'), program);
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  assert.equal(run('node', tsc, '--strict', '--noEmit', '--module', 'node16', 'widget.mts'), '');
});

test('the size budgets hold', (t) => {
  const files = [[], ['wasm-only']].map((conditions) => bundled("export { ulid } from 'ulid-wasm'", conditions));
  files.push(...['ulid.html', 'widget.lite.js'].map((name) => readFileSync(join(installed, 'dist', name))));
  const [both, wasmOnly, page, lite] = files.map((file) => gzipSync(file).length);
  t.diagnostic(`gzipped: both engines ${both} bytes, wasm only ${wasmOnly}, ulid.html ${page}, light widget ${lite}`);
  assert.ok(both <= 16_000 && wasmOnly <= 8000 && page <= 160_000 && lite <= 32_000);
});

test('each condition chooses its engine, for import and for require', () => {
  for (const [condition, engine] of Object.entries({ 'no-wasm': 'js', 'react-native': 'js', 'wasm-only': 'wasm' })) {
    const program = "import('ulid-wasm').then((lib) => console.log(lib.engine(), require('ulid-wasm').engine()))";
    assert.equal(run('node', `--conditions=${condition}`, '-e', program), `${engine} ${engine}\n`);
  }
});

test('every entry file works when it is loaded directly', () => {
  const uses = {
    index: `assert.equal(lib.decodeTime(lib.ulid(5)), 5);`,
    ulidx: `assert.equal(lib.decodeTime(lib.ulid(5)), 5);`,
    tools: `assert.deepEqual([lib.scan('é ${A}')[0].time, lib.inspect('é ${A}').time], [${A_TIME}, ${A_TIME}]);`,
    widget: `assert.equal(typeof lib, 'object');`,
  };
  // The edge files need their host's loader for wasm, so `npm run test:hosts` runs those.
  const entries = readdirSync(join(installed, 'dist')).filter((name) =>
    /^(?!cli|.*(edge|workerd)).*\.c?js$/.test(name),
  );
  assert.ok(entries.includes('tools.cjs'));
  for (const name of entries) {
    const load = name.endsWith('.cjs') ? 'require' : 'await import';
    const path = JSON.stringify(join(installed, 'dist', name));
    run('node', '-e', `(async () => { const lib = ${load}(${path}); ${uses[name.split('.')[0]]} })()`);
  }
});

test('tools.cjs works where the host has no text codecs', () => {
  const tools = JSON.stringify(join(installed, 'dist/tools.cjs'));
  const program = `delete globalThis.TextEncoder; delete globalThis.TextDecoder; require(${tools}).scan('${A}')[0].time`;
  assert.equal(run('node', '-p', program), `${A_TIME}\n`);
});

test('a JavaScript-only bundle never names WebAssembly', () => {
  for (const source of ["export * from 'ulid-wasm'", "require('ulid-wasm').ulid()"]) {
    assert.doesNotMatch(bundled(source, ['no-wasm']), /\bWebAssembly\b|TextDecoder/);
  }
});

test('a browser bundle can require either entry', () => {
  assert.doesNotMatch(bundled("require('ulid-wasm'); require('ulid-wasm/tools');", ['browser']), /["']node:/);
});

test('the tarball has no script that runs when it is installed', () => {
  const { scripts } = JSON.parse(readFileSync(join(installed, 'package.json')));
  for (const name of ['preinstall', 'install', 'postinstall', 'prepare']) assert.equal(scripts[name], undefined);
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

test("the types keep a user's ID out of an order's, and fit map and Standard Schema", () => {
  const program = `
    import whole, { idType, ulid } from 'ulid-wasm';
    import { parseTime } from 'ulid-wasm/tools';
    import { type ULID, ulidToUUID } from 'ulid-wasm/ulidx';
    const [UserId, OrderId] = [idType('user'), idType('order', { format: 'typeid' })];
    const user: \`user_\${string}\` = UserId.create();
    // @ts-expect-error
    const order: ReturnType<typeof OrderId.create> = user;
    // @ts-expect-error
    OrderId.time(user);
    const guarded = (value: unknown) => UserId.is(value) && UserId.toUUID(value);
    const output: NonNullable<(typeof UserId)['~standard']['types']>['output'] = user;
    const ids: ULID[] = ['2026-10-12'].map(parseTime).map(ulid).map(ulidToUUID).concat(whole.ulid());`;
  writeFileSync(join(folder, 'typed.mts'), program);
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  assert.equal(run('node', tsc, '--strict', '--noEmit', '--module', 'node16', 'typed.mts'), '');
});

test("npm's overrides replace a dependency's copy of ulid", () => {
  const dependency = scratch();
  writeFileSync(
    join(dependency, 'package.json'),
    '{ "name": "old", "version": "1.0.0", "dependencies": { "ulid": "2" } }',
  );
  writeFileSync(join(dependency, 'index.js'), "console.log(require('ulid').engine());");
  const files = {
    'package.json': JSON.stringify({ overrides: { ulid: `file:${TARBALL}` } }),
    '.npmrc': 'install-links=true',
  };
  assert.equal(project(scratch(), files, dependency).run('node', '-e', "require('old')"), 'wasm\n');
});

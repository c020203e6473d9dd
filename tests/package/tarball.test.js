import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { A, A_TIME, scratch } from '../support/index.js';
import { project, TARBALL } from '../support/project.js';

const { folder, run } = project(scratch(), {});
const installed = join(folder, 'node_modules/ulid-wasm');

test('the tarball works in an empty folder, and holds only what users need', () => {
  assert.equal(run('node', '-p', `require('ulid-wasm').decode('${A}').time`), `${A_TIME}\n`);
  assert.match(run('node_modules/.bin/ulid'), /^\w{26}\n$/);
  assert.match(run('node', 'node_modules/ulid-wasm/dist/cli.js'), /^\w{26}\n$/);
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
    /^(index|ulidx|tools|widget)(?!.*(edge|workerd|engine)).*\.c?js$/.test(name),
  );
  assert.ok(entries.includes('tools.cjs'));
  for (const name of entries) {
    const load = name.endsWith('.cjs') ? 'require' : 'await import';
    const path = JSON.stringify(join(installed, 'dist', name));
    run('node', '-e', `(async () => { const lib = ${load}(${path}); ${uses[name.split('.')[0]]} })()`);
  }
});

test('the install is at most 5.5 MB', () => {
  const files = readdirSync(installed, { recursive: true }).map((name) => statSync(join(installed, name)));
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  assert.ok(bytes <= 5_500_000, `${bytes} bytes`);
});

test('the exports of every CommonJS entry can be stubbed', () => {
  const entries = readdirSync(join(installed, 'dist')).filter((name) =>
    /^(index|ulidx|tools)(?!.*engine).*\.cjs$/.test(name),
  );
  assert.equal(entries.length, 7);
  for (const name of entries) {
    const program = `const lib = require(${JSON.stringify(join(installed, 'dist', name))});
      require('node:test').mock.method(lib, 'ulid', () => 'stub');
      lib.ulid()`;
    assert.equal(run('node', '-p', program), 'stub\n', name);
  }
});

test('tools.cjs works where the host has no text codecs', () => {
  const tools = JSON.stringify(join(installed, 'dist/tools.cjs'));
  const program = `delete globalThis.TextEncoder; delete globalThis.TextDecoder; require(${tools}).scan('${A}')[0].time`;
  assert.equal(run('node', '-p', program), `${A_TIME}\n`);
});

test('the tarball has no script that runs when it is installed', () => {
  const { scripts } = JSON.parse(readFileSync(join(installed, 'package.json')));
  for (const name of ['preinstall', 'install', 'postinstall', 'prepare']) assert.equal(scripts[name], undefined);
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

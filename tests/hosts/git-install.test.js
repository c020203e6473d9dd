import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/shell.js';
import { fromCondaForge } from '../../scripts/toolchain.js';
import { scratch, succeed } from '../support/index.js';
import { project } from '../support/project.js';
import { IMPORTING, PROBED } from './support.js';

const PROGRAM = `${IMPORTING} console.log(probe());`;

test('installing the last commit from a git URL builds the package', () => {
  const { run } = project(scratch(), { 'main.mjs': PROGRAM }, `git+${pathToFileURL(ROOT)}`);
  assert.equal(run('node', 'main.mjs'), `${PROBED}\n`);
});

/** A repository with our package.json, whose build only copies `dist/`. The test above runs the real build. */
function quickRepository() {
  const cwd = scratch();
  for (const name of ['package.json', 'package-lock.json']) cpSync(join(ROOT, name), join(cwd, name));
  mkdirSync(join(cwd, 'scripts'));
  const build = `import { cpSync } from 'node:fs'; cpSync(${JSON.stringify(join(ROOT, 'dist'))}, 'dist', { recursive: true });`;
  writeFileSync(join(cwd, 'scripts/build.js'), build);
  for (const step of ['init', 'add .', '-c user.name=test -c user.email=test@example.com commit -m test']) {
    succeed('git', step.split(' '), { cwd });
  }
  return `git+${pathToFileURL(cwd)}`;
}

for (const [manager, version] of Object.entries({ npm: '12.2.3', pnpm: '12.31.0' })) {
  test(`the docs' command for ${manager} ${version} runs the build`, () => {
    const docs = readFileSync(join(ROOT, 'docs/hosts.md'), 'utf8');
    const [, command] = new RegExp(`^${manager} (.*--allow.*"\\$url")`, 'm').exec(docs);
    const cwd = scratch();
    writeFileSync(join(cwd, 'package.json'), '{}');
    writeFileSync(join(cwd, 'main.mjs'), PROGRAM);
    const newNode = join(fromCondaForge('node-24', 'Node 24', ['nodejs=24']), 'bin');
    const env = { ...process.env, url: quickRepository(), PATH: newNode + delimiter + process.env.PATH };
    succeed('sh', ['-c', `npx --yes ${manager}@${version} ${command}`], { cwd, env });
    assert.equal(succeed(process.execPath, ['main.mjs'], { cwd }), `${PROBED}\n`);
  });
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TEST_PACK, tarballIn } from '../../scripts/pack.js';
import { succeed } from './index.js';

export const TARBALL = tarballIn(TEST_PACK);

/** Writes files into a folder, installs the package there, and returns how to run programs in it. */
export function project(folder, files, spec = TARBALL) {
  for (const [name, text] of Object.entries({ 'package.json': '{ "private": true }', ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  // Without this variable, a Node child would take itself for a test file of ours.
  const { NODE_TEST_CONTEXT, ...env } = process.env;
  const run = (program, ...args) => succeed(program, args, { cwd: folder, env });
  run('npm', 'install', '--no-audit', '--no-fund', spec);
  return { folder, run };
}

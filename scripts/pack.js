import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

/** Where the tests find the tarball. */
export const TEST_PACK = join(ROOT, 'build', 'pack');

/**
 * Empties a folder and packs the built package into it.
 * @param {string} folder
 */
export function pack(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder]);
}

/** @param {string} folder */
export const tarballIn = (folder) => join(folder, readdirSync(folder).filter((name) => name.endsWith('.tgz'))[0]);

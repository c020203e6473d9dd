import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

/** Node leaves a core idle, which on a small machine is half of them. */
export const ON_EVERY_CORE = `--test-concurrency=${availableParallelism()}`;

/**
 * Runs the test files of these folders under `tests/`.
 * @param {string[]} folders
 * @param {string[]} flags for Node
 */
export function runSuites(folders, ...flags) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(ROOT, 'tests', folder))
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => join('tests', folder, name)),
  );
  run(process.execPath, [...flags, '--test', '--test-reporter=spec', ...files]);
}

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

/**
 * Runs the test files of these folders under `tests/`.
 * @param {string[]} folders
 */
export function runSuites(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(ROOT, 'tests', folder))
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => join('tests', folder, name)),
  );
  run(process.execPath, ['--test', '--test-reporter=spec', ...files]);
}

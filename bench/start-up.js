// How soon a new process has done a small piece of work.

/** @import { Row } from './report.js' */

import { writeFileSync } from 'node:fs';
import { ulid } from 'ulid-wasm';
import { CLI, timeAll } from './commands.js';
import { withFile } from './files.js';

/** @param {string} name of a package */
const firstIdFrom = (name) => [
  process.execPath,
  '--input-type=module',
  '-e',
  `import { ulid } from '${name}'; console.log(ulid())`,
];

/** @returns {Promise<Row[]>} */
export function startUp() {
  return withFile(0, String, (path) => {
    writeFileSync(path, `id=${ulid()}\n`);
    writeFileSync(`${path}.cjs`, '');
    const commands = {
      ours: firstIdFrom('ulid-wasm'),
      theirs: firstIdFrom('ulid'),
      node: [process.execPath, `${path}.cjs`],
      generate: CLI,
      grep: [...CLI, 'grep', path],
    };
    const { ours, theirs, node, generate, grep } = timeAll(commands, `${path}.out`, 41);
    /**
     * @param {string} work
     * @param {number} seconds
     * @param {number} [atMost]
     */
    const row = (work, seconds, atMost) => ({ work, value: 1000 * seconds, unit: ' ms', atMost });
    return [
      row('A new process has its first ID', ours, Math.round(1000 * theirs + 15)),
      row('The same with the `ulid` package', theirs),
      row('Node runs an empty file', node),
      row('The command `ulid` takes this much longer', generate - node, 16),
      row('`ulid grep` on one line takes this much longer', grep - node, 24),
    ];
  });
}

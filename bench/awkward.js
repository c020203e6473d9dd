// Input that could take far longer than ordinary input of its size.

/** @import { Row } from './report.js' */

import { ulid } from 'ulid-wasm';
import { inspectAll } from 'ulid-wasm/tools';
import { CLI, timeAll } from './commands.js';
import { withFile } from './files.js';
import { measure } from './measure.js';
import { logLine } from './races.js';

const TEXT_LENGTH = 65_536;

/**
 * @param {string} work
 * @param {number} value
 */
const multiple = (work, value) => ({ work, value, unit: '×', atMost: 10 });

/** @returns {Promise<Row>} */
export function longContext() {
  const id = ulid();
  const lineAt = (/** @type {number} */ index) => `GET /orders/${index === 1_999_999 ? id : ulid()} 200\n`;
  return withFile(2_000_000, lineAt, (path) => {
    const grep = [...CLI, 'grep', '--id', id, path];
    const { long, short } = timeAll({ long: [...grep, '-B', '1000000'], short: [...grep, '-B', '3'] }, `${path}.out`);
    return multiple('`ulid grep -B 1000000`, as a multiple of the time for `-B 3`', long / short);
  });
}

/** @returns {Promise<Row>} */
export function longList() {
  const lineAt = () => `${ulid()}\n`;
  return withFile(10_000, lineAt, (short) =>
    withFile(100_000, lineAt, (long) => {
      const grep = (/** @type {string} */ list) => [...CLI, 'grep', '-c', '-f', list, list];
      const seconds = timeAll({ short: grep(short), long: grep(long) }, `${long}.out`);
      return multiple(
        '`ulid grep -f` with 100,000 IDs, as a multiple of the time for 10,000',
        seconds.long / seconds.short,
      );
    }),
  );
}

/** @returns {Row} */
export function manyHyphens() {
  const hyphens = 'a-'.repeat(TEXT_LENGTH / 2);
  const log = Array.from({ length: 1000 }, (_, index) => logLine(index))
    .join('')
    .slice(0, TEXT_LENGTH);
  const entrants = { awkward: () => inspectAll(hyphens).length, ordinary: () => inspectAll(log).length };
  const { awkward, ordinary } = measure({ ids: 1, entrants });
  return multiple('`inspectAll` on 64 KB of `a-a-a-…`, as a multiple of the time for a log', awkward / ordinary);
}

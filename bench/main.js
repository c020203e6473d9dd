// Prints the figures, and how they stand against the targets. With --write, also puts the figures into the docs.

import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { ROOT, run, say } from '../scripts/shell.js';
import { longContext, longList, manyHyphens } from './awkward.js';
import { onLogs } from './log-duels.js';
import { inPage, inspectSpeed, scannerSpeed } from './logs.js';
import { otherIDRaces } from './other-ids.js';
import { peersTable } from './peers.js';
import { memory, migration } from './processes.js';
import { runRaces } from './race.js';
import { races } from './races.js';
import { chart, duelsTable, resultsTable, targetsTable, valuesTable, worstOf } from './report.js';
import { callSizes, sizes } from './sizes.js';
import { inChromium, leads, NATIVE_DIFFERENCES, natively, onJSEngine, speedTargets } from './speed.js';
import { startUp } from './start-up.js';
import { inDuckDB, onCSV } from './tables.js';

/**
 * Replaces the figures between the marks of a page.
 * @param {string} page
 * @param {string} text
 */
function writeFigures(page, text) {
  const between = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
  const newPage = readFileSync(ROOT + page, 'utf8').replace(between, () => `${text}\n`);
  writeFileSync(ROOT + page, newPage);
  run('biome', ['format', '--write', page]);
}

say('Racing in Node, in Chromium and natively');
const node = runRaces(races());
const others = runRaces(otherIDRaces());
const chromium = await inChromium();
const warm = onJSEngine();
const jitless = onJSEngine('--jitless');
const native = natively();
const speed = [
  ...speedTargets(node, chromium.results),
  ...leads('Node', others, [
    ['TypeID create', 'typeid-js', 2],
    ['TypeID create', 'uniku', 2],
    ['TypeID parse', 'typeid-js', 2],
    ['TypeID parse', 'uniku', 2],
    ['uuid7()', 'uuid', 1.5],
    ['uuid7()', 'uniku', 1.5],
  ]),
  ...leads('JS engine', warm, [
    ['ulid()', 'ulid', 30],
    ['Monotonic factory', 'ulid', 1],
    ['decodeTime', 'ulid', 1],
  ]),
  ...leads('--jitless', jitless, [
    ['ulid()', 'ulid', 2],
    ['Monotonic factory', 'ulid', 0.5],
    ['decodeTime', 'ulid', 0.5],
  ]),
  ...leads('Rust', native, [
    ['Generate', 'ulid', 1],
    ['Encode', 'ulid', 1],
    ['Parse', 'ulid', 1],
    ['uuid7()', 'uuid', 3],
  ]),
];
say('Reading logs and tables');
const logDuels = await onLogs();
const logs = [
  scannerSpeed(),
  await inspectSpeed(),
  await longContext(),
  await longList(),
  manyHyphens(),
  ...(await inPage()),
];
const csvDuels = await onCSV();
const tables = await migration();
const duckdb = await inDuckDB();
say('Measuring memory');
const held = await memory();
const downloads = callSizes();
const starts = await startUp();

const sections = {
  [`Node ${process.versions.node}`]: `${resultsTable(node, races())}\n\n${resultsTable(others, otherIDRaces())}`,
  [`Chromium ${chromium.version.split('.')[0]}`]: resultsTable(chromium.results),
  'The JavaScript engine in Node': resultsTable(warm),
  'The JavaScript engine under `--jitless`': resultsTable(jitless),
  'The crate, natively': resultsTable(native, NATIVE_DIFFERENCES),
  Logs: `${duelsTable(logDuels)}\n\n${valuesTable(logs)}`,
  CSV: `${duelsTable(csvDuels)}\n\n${valuesTable(tables)}`,
  'DuckDB, on 10,000,000 rows of Parquet': valuesTable(duckdb),
  Memory: valuesTable(held),
  'Download size': `${resultsTable(downloads, [], 'Kilobytes')}\n\n${valuesTable(sizes())}`,
  'Start-up': valuesTable(starts),
};
const figures = [
  `Measured on ${cpus().length} cores of ${cpus()[0].model.trim()}, ${process.platform} ${process.arch}.`,
  ...Object.entries(sections).map(([title, text]) => `## ${title}\n\n${text}`),
].join('\n\n');
const rows = [...speed, ...logDuels.map(worstOf), ...logs, ...csvDuels.map(worstOf), ...tables, ...held, ...starts];
const targets = rows.filter(({ atLeast, atMost }) => atLeast || atMost);
console.log(`${figures}\n\n## Targets\n\n${targetsTable(targets)}`);

if (process.argv.includes('--write')) {
  writeFigures('docs/benchmarks.md', figures);
  writeFigures('README.md', peersTable({ ...node, ...others }, downloads));
  const charted = ['ulid()', 'Monotonic factory', 'generate(1000)', 'decodeTime', 'One call per millisecond'];
  writeFileSync(`${ROOT}docs/speed.svg`, chart(node, charted));
}

// Prints the figures, and how they stand against the targets. With --write, also puts the figures into the docs.

import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { ROOT, run, say } from '../scripts/shell.js';
import { inDuckDB, onCSV, onLog } from './duels.js';
import { inPage, scannerSpeed } from './logs.js';
import { memory, migration, startUp } from './processes.js';
import { chart, duelsTable, targetsTable, timesTable, valuesTable } from './report.js';
import { inChromium, inNode, leads, natively, onJSEngine, otherIDs, speedTargets } from './speed.js';

/**
 * @param {string} work
 * @param {Uint8Array} file
 * @param {number} [atMost]
 */
const size = (work, file, atMost) => ({ work, value: gzipSync(file).length / 1000, unit: ' KB', atMost });

/**
 * @param {string} contents
 * @param {string[]} conditions
 */
function bundled(contents, ...conditions) {
  const stdin = { contents, resolveDir: ROOT };
  return buildSync({ stdin, conditions, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0]
    .contents;
}

/** @param {string} name */
const ulidOf = (name) => `export { ulid } from '${name}'`;

say('Racing in Node, in Chromium and natively');
const [node, others, chromium] = [inNode(), otherIDs(), await inChromium()];
const [warm, jitless, native] = [onJSEngine(), onJSEngine('--jitless'), natively()];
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
const [logDuels, logs] = [await onLog(), [scannerSpeed(), ...(await inPage())]];
const [csvDuels, tables, duckdb] = [await onCSV(), await migration(), await inDuckDB()];
say('Measuring memory');
const held = await memory();
const sizes = [
  size('`import { ulid }`, both engines', bundled(ulidOf('ulid-wasm')), 16),
  size('The same under `wasm-only`', bundled(ulidOf('ulid-wasm'), 'wasm-only'), 8),
  ...['ulid', 'ulidx', 'uniku/ulid'].map((name) => size(`The same from \`${name}\``, bundled(ulidOf(name), 'browser'))),
  size('All of `ulid-wasm/tools`', bundled("export * from 'ulid-wasm/tools'")),
  size('`ulid.html`', readFileSync(`${ROOT}dist/ulid.html`), 160),
  size('`widget.js`', readFileSync(`${ROOT}dist/widget.js`), 160),
  size('`widget.lite.js`', readFileSync(`${ROOT}dist/widget.lite.js`), 32),
  ...startUp(),
];

const sections = {
  [`Node ${process.versions.node}`]: `${timesTable(node)}\n\n${timesTable(others)}`,
  [`Chromium ${chromium.version.split('.')[0]}`]: timesTable(chromium.results),
  'The JavaScript engine in Node': timesTable(warm),
  'The JavaScript engine under `--jitless`': timesTable(jitless),
  'The crate, natively': timesTable(native),
  Logs: `${duelsTable(logDuels)}\n\n${valuesTable(logs)}`,
  CSV: `${duelsTable(csvDuels)}\n\n${valuesTable(tables)}`,
  'DuckDB, on 10,000,000 rows of Parquet': valuesTable(duckdb),
  Memory: valuesTable(held),
  'Download size and start-up': valuesTable(sizes),
};
const figures = [
  `Measured on ${cpus().length} cores of ${cpus()[0].model.trim()}, ${process.platform} ${process.arch}.`,
  ...Object.entries(sections).map(([title, text]) => `## ${title}\n\n${text}`),
].join('\n\n');
const targets = [...speed, ...logDuels, ...logs, ...csvDuels, ...tables, ...held, ...sizes].filter(
  (row) => 'atLeast' in row || row.atMost,
);
console.log(`${figures}\n\n## Targets\n\n${targetsTable(targets)}`);

if (process.argv.includes('--write')) {
  const path = `${ROOT}docs/benchmarks.md`;
  const between = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace(between, () => `${figures}\n`),
  );
  run('biome', ['format', '--write', path]);
  const charted = ['ulid()', 'Monotonic factory', 'generate(1000)', 'decodeTime', 'One call per millisecond'];
  writeFileSync(`${ROOT}docs/speed.svg`, chart(node, charted));
}

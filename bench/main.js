// Prints the figures. With --write, also puts them into the benchmark page.

import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { ROOT, say } from '../scripts/shell.js';
import { memory, startUp } from './processes.js';
import { chart, targetsTable, timesTable } from './report.js';
import { inChromium, inNode, speedTargets } from './speed.js';

/** @param {string} name */
function bundledKB(name) {
  const stdin = { contents: `export * from '${name}'`, resolveDir: ROOT };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length / 1000;
}

say('Racing in Node and in Chromium');
const node = inNode();
const chromium = await inChromium();
const speed = [...speedTargets(node, chromium.results), startUp()];
say('Measuring memory');
const sizes = [
  { work: '`ulid-wasm`', value: bundledKB('ulid-wasm'), unit: ' KB', atMost: 16 },
  ...['ulid-wasm/tools', 'ulid', 'uniku/ulid'].map((name) => ({
    work: `\`${name}\``,
    value: bundledKB(name),
    unit: ' KB',
  })),
  {
    work: '`ulid.html`',
    value: gzipSync(readFileSync(`${ROOT}dist/ulid.html`)).length / 1000,
    unit: ' KB',
    atMost: 80,
  },
];

const figures = [
  `Measured on ${cpus().length} cores of ${cpus()[0].model.trim()}, ${process.platform} ${process.arch}.`,
  `## Node ${process.versions.node}\n\n${timesTable(node)}`,
  `## Chromium ${chromium.version.split('.')[0]}\n\n${timesTable(chromium.results)}`,
  `## Speed targets\n\n${targetsTable(speed)}`,
  `## Memory\n\n${targetsTable(await memory())}`,
  `## Size, bundled, minified and gzipped\n\n${targetsTable(sizes)}`,
].join('\n\n');
console.log(figures);

if (process.argv.includes('--write')) {
  const path = `${ROOT}docs/benchmarks.md`;
  const between = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace(between, () => `${figures}\n`),
  );
  const charted = ['ulid()', 'Monotonic factory', 'generate(1000)', 'decodeTime', 'One call per millisecond'];
  writeFileSync(`${ROOT}docs/speed.svg`, chart(node, charted));
}

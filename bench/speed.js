// The races in Node and Chromium, and their targets.

/** @import { Results, Row } from './report.js' */

import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { generateText, ulid } from 'ulid-wasm';
import { launchChromium } from '../scripts/programs.js';
import { ROOT } from '../scripts/shell.js';
import { measure } from './measure.js';
import { readText } from './race.js';

export const OURS = 'ulid-wasm';

/** @type {[string, string, number][]} a race, a peer, and how many times as fast we are to be */
const TARGETS = [
  ['ulid()', 'ulid', 400],
  ['Monotonic factory', 'ulid', 5],
  ['generate(1)', 'uniku', 2.5],
  ['generate(1000)', 'uniku', 12],
  ['generateText(1000)', 'uniku', 45],
  ['decodeTime', 'ulid', 4],
  ['decodeTime', 'uniku', 1.2],
  ['isValid', 'ulid', 3.5],
  ['ulidToUUID', 'ulid', 10],
  ['uuidToULID', 'ulid', 10],
  ['isValid', 'uniku', 1],
  ['toBytes', 'uniku', 1],
  ['scan', 'ulid', 2],
];
const GENERATION = ['ulid()', 'Monotonic factory', 'generate(1000)', 'generateText(1000)'];

/**
 * @param {string[]} flags for Node
 * @returns {Results}
 */
export function onJSEngine(...flags) {
  const args = [...flags, '--conditions=no-wasm', 'bench/js-engine.js'];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' }));
}

export const NATIVE_DIFFERENCES = [
  { name: 'Generate', difference: '`uuid` makes a UUIDv7, in order' },
  { name: 'Encode', difference: '`uuid` writes the same bits as a UUID' },
  { name: 'Parse', difference: '`uuid` reads that' },
];

/** @returns {Results} */
export function natively() {
  const args = 'run --quiet --release --locked --manifest-path bench/native/Cargo.toml --target-dir target'.split(' ');
  /** @type {Results} */
  const results = {};
  for (const line of execFileSync('cargo', args, { cwd: ROOT, encoding: 'utf8' }).trim().split('\n')) {
    const [race, entrant, time] = line.split('\t');
    results[race] = { ...results[race], [entrant]: Number(time) };
  }
  return results;
}

/**
 * How many times as fast as a peer we are in each race, and are to be.
 * @param {string} setting
 * @param {Results} results
 * @param {[string, string, number][]} targets
 * @returns {Row[]}
 */
export function leads(setting, results, targets) {
  return targets.map(([race, peer, atLeast]) => ({
    work: `${setting}: ${race}, our speed over that of \`${peer}\``,
    value: results[race][peer] / results[race][OURS],
    unit: '×',
    atLeast,
  }));
}

export async function inChromium() {
  // A page's timer is too coarse for single calls.
  const contents = `import { runRaces } from './race.js'; import { races } from './races.js';
    globalThis.results = runRaces(races().filter(({ sparse }) => !sparse));`;
  const stdin = { contents, resolveDir: `${ROOT}bench` };
  const [bundle] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle.text });
  const outcome = { version: browser.version(), results: /** @type {Results} */ (await page.evaluate('results')) };
  await browser.close();
  return outcome;
}

/**
 * @param {Results} node
 * @param {Results} chromium
 * @returns {Row[]}
 */
export function speedTargets(node, chromium) {
  const entrants = {
    small: () => readText(generateText(100_000)),
    large: () => readText(generateText(1_000_000)),
  };
  const { small, large } = measure({ ids: 1, entrants });
  const { clock, fresh } = measure({ ids: 1, entrants: { clock: () => Date.now(), fresh: () => readText(ulid()) } });
  const chromiumLeads = GENERATION.flatMap((race) =>
    ['ulid', 'ulidx', 'uniku'].map((peer) => (chromium[race][peer] ?? Number.POSITIVE_INFINITY) / chromium[race][OURS]),
  );
  const overTime = node.decode[OURS] / node.decodeTime[OURS];
  return [
    ...leads('Node', node, TARGETS),
    { work: 'ulid(), against the time of `Date.now()` alone', value: fresh / clock, unit: '×', atMost: 2.2 },
    { work: 'decode, against the time of decodeTime', value: overTime, unit: '×', atMost: 6 },
    { work: 'generateText of 1,000,000, against the time of 100,000', value: large / small, unit: '×', atMost: 15 },
    {
      work: 'Generation in Chromium, the narrowest lead over a peer',
      value: Math.min(...chromiumLeads),
      unit: '×',
      atLeast: 1,
    },
  ];
}

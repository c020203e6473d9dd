// Large logs: the scanner alone, a list of IDs, and the page.

/** @import { Row } from './report.js' */

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scan, ulid } from 'ulid-wasm/tools';
import { launchChromium } from '../scripts/programs.js';
import { ROOT } from '../scripts/shell.js';
import { CLI, timeAll } from './commands.js';
import { jsonLine, START, withFile } from './files.js';
import { measure } from './measure.js';
import { logLine } from './races.js';

/** Selects half of the plot and zooms in, ten times over, then zooms out. Gives the slowest step, with its painting. */
const ZOOM = `(async () => {
  const root = document.querySelector('ulid-scanner').shadowRoot;
  const press = (name) => [...root.querySelectorAll('button')].find((one) => one.textContent === name).click();
  const select = () => Object.assign(root.querySelector('[type=range]'), { value: 24 }).dispatchEvent(new Event('input'));
  const steps = [...Array(10).fill([select, () => press('Zoom in')]).flat(), ...Array(10).fill(() => press('Zoom out'))];
  let slowest = 0;
  for (const step of steps) {
    const start = performance.now();
    step();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
})()`;

/** @returns {Row} */
export function scannerSpeed() {
  const log = Buffer.from(Array.from({ length: 10_000 }, (_, index) => jsonLine(index, `r${index}`)).join(''));
  const { three } = measure({
    ids: log.length,
    entrants: { three: () => scan(log, { kinds: ['ulid', 'uuid', 'objectid'] }).length },
  });
  return {
    work: '`scan` for ULIDs, UUIDs and ObjectIds, on a log without hits',
    value: 1 / three,
    unit: ' GB/s',
    atLeast: 1,
  };
}

/** @returns {Promise<Row>} */
export function inspectSpeed() {
  const LINES = 500_000;
  const lineAt = (/** @type {number} */ index) => `${ulid(START + 10 * index)}\n`;
  return withFile(LINES, lineAt, (path) => {
    const inspect = ['bash', '-c', '"$@" < "$0"', path, ...CLI, 'inspect', '--json'];
    const seconds = timeAll({ inspect }, `${path}.out`).inspect;
    return { work: '`ulid inspect --json`, for each line', value: (1e6 * seconds) / LINES, unit: ' µs', atMost: 3 };
  });
}

/** @returns {Promise<Row[]>} */
export function inPage() {
  return withFile(2_110_000, logLine, async (path) => {
    const browser = await launchChromium();
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL(join(ROOT, 'index.html'))}#scan`);
    await page.evaluate(`globalThis.longest = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => { longest = Math.max(longest, duration); }))
        .observe({ type: 'longtask' })`);
    const start = performance.now();
    await page.locator('#file').setInputFiles(path);
    await page.evaluate(`new Promise((resolve) => setInterval(() =>
      document.querySelector('ulid-scanner').shadowRoot.querySelector('tbody tr') && resolve(), 10))`);
    const seconds = (performance.now() - start) / 1000;
    const longest = Number(await page.evaluate('new Promise((resolve) => setTimeout(() => resolve(longest), 200))'));
    const zoom = Number(await page.evaluate(ZOOM));
    await browser.close();
    return [
      {
        work: 'The page scans a 200 MB log with 2,110,000 IDs',
        value: seconds,
        unit: ' s',
        atMost: 4.4,
      },
      { work: 'Its longest pause meanwhile', value: Math.max(longest, 50), unit: ' ms', atMost: 250 },
      { work: 'Its slowest step while selecting and zooming in those IDs', value: zoom, unit: ' ms', atMost: 100 },
    ];
  });
}

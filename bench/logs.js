// Large logs: the scanner alone, the command beside ripgrep, and the page.

/** @import { Row } from './report.js' */

import { spawnSync } from 'node:child_process';
import { appendFileSync, closeSync, mkdtempSync, openSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scan, ulid } from 'ulid-wasm/tools';
import { launchChromium } from '../scripts/programs.js';
import { ROOT, run, which } from '../scripts/shell.js';
import { cached } from '../scripts/toolchain.js';
import { measure, median } from './measure.js';
import { logLine } from './races.js';

const START = Date.parse('2026-10-12T09:00Z');
const PATTERN = String.raw`\b[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}\b`;
const ROUNDS = 5;

/**
 * @param {number} index
 * @param {string} id
 */
const jsonLine = (index, id) =>
  `{"ts":"${new Date(START + 10 * index).toISOString()}","level":"info","service":"checkout","request_id":"${id}",` +
  `"method":"GET","path":"/api/orders?page=${index % 50}","status":200,"ms":12,"msg":"authorization done"}\n`;

/**
 * Runs `use` on a temporary log.
 * @template T
 * @param {number} bytes
 * @param {(index: number) => string} lineAt
 * @param {(path: string) => Promise<T> | T} use
 */
async function withLog(bytes, lineAt, use) {
  const folder = mkdtempSync(join(tmpdir(), 'ulid-wasm-'));
  const path = join(folder, 'app.log');
  try {
    for (let done = 0; done === 0 || statSync(path).size < bytes; done += 10_000) {
      appendFileSync(path, Array.from({ length: 10_000 }, (_, index) => lineAt(done + index)).join(''));
    }
    return await use(path);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function ripgrep() {
  const install = (/** @type {string} */ folder) =>
    run('micromamba', ['create', '-qy', '-p', folder, '--override-channels', '-c', 'conda-forge', 'ripgrep']);
  return which('rg') ?? join(cached('ripgrep', 'Installing ripgrep', install), 'bin/rg');
}

/** @returns {Row} */
export function scannerSpeed() {
  const log = Buffer.from(Array.from({ length: 10_000 }, (_, index) => jsonLine(index, `r${index}`)).join(''));
  const { three } = measure({
    name: '',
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

/** @returns {Promise<Row[]>} */
export function besideRipgrep() {
  return withLog(
    300e6,
    (index) => jsonLine(index, ulid(START + 10 * index)),
    (path) => {
      const [cli, rg] = [
        [process.execPath, join(ROOT, 'dist/cli.js')],
        [ripgrep(), '--no-unicode', PATTERN],
      ];
      const commands = {
        hits: [...rg, '-on'],
        lines: rg,
        scan: [...cli, 'scan'],
        audit: [...cli, 'audit'],
        grep: [...cli, 'grep', '--from', '2026-10-12 10:00', '--to', '2026-10-12 10:05'],
      };
      /** @param {string[]} command */
      function secondsOf([program, ...args]) {
        // Into a file, as ripgrep stops at the first match when its output is thrown away.
        const [output, start] = [openSync(`${path}.out`, 'w'), performance.now()];
        const { status } = spawnSync(program, [...args, path], { stdio: ['ignore', output, 'inherit'] });
        const seconds = (performance.now() - start) / 1000;
        closeSync(output);
        if (status !== 0) throw new Error(`Failed: ${args.join(' ')}`);
        return seconds;
      }
      const rounds = Array.from({ length: ROUNDS }, () => Object.values(commands).map(secondsOf));
      const [hits, lines, scanned, audited, grepped] = rounds[0].map((_, at) =>
        median(rounds.map((round) => round[at])),
      );
      return [
        { work: '`rg -on` with the ULID pattern', value: hits, unit: ' s' },
        { work: '`ulid scan`, as fast as that', value: hits / scanned, unit: '×', atLeast: 1.5 },
        { work: '`ulid audit`, as fast as that', value: hits / audited, unit: '×', atLeast: 1 },
        { work: '`rg` printing the matching lines', value: lines, unit: ' s' },
        { work: '`ulid grep` for five minutes, as fast as that', value: lines / grepped, unit: '×', atLeast: 0.67 },
      ];
    },
  );
}

/** @returns {Promise<Row[]>} */
export function inPage() {
  return withLog(200e6, logLine, async (path) => {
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
    await browser.close();
    return [
      {
        work: 'The page, on a 200 MB log with an ID on each of 2,100,000 lines',
        value: seconds,
        unit: ' s',
        atMost: 4.4,
      },
      { work: 'Its longest pause meanwhile', value: Math.max(longest, 50), unit: ' ms', atMost: 250 },
    ];
  });
}

// The command's memory, and how its time grows with its input.

/** @import { Row } from './report.js' */

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { generateText } from 'ulid-wasm';
import { ROOT } from '../scripts/shell.js';
import { logLine } from './races.js';

const MB = 1e6;
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** @param {string[]} args */
const node = (...args) => execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });

/**
 * Runs the command between two pipes.
 * @param {string} args
 * @param {(index: number) => string} [block] gives the input, `blocks` times
 */
async function command(args, block = () => '', blocks = 0, expectedStatus = 0) {
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, 'dist/cli.cjs', ...args.split(' ')], { cwd: ROOT });
  child.stdout.resume();
  function* input() {
    for (let sent = 0; sent < blocks; sent++) yield block(sent);
  }
  const [errors, [status]] = await Promise.all([
    text(child.stderr),
    once(child, 'close'),
    pipeline(input, child.stdin),
  ]);
  if (status !== expectedStatus) throw new Error(errors);
  return { peak: Number(errors.match(/\d+$/m)) * 1024, seconds: (performance.now() - start) / 1000 };
}

/** @returns {Promise<Row[]>} */
export async function migration() {
  const ids = generateText(10_000, false).split('\n', 10_000);
  const block = ids.map((id, index) => `${id},${new Date(1.7e12 + index * 7919).toISOString()},paid\n`).join('');
  const csv = (/** @type {number} */ index) => (index === 0 ? `id,created_at,status\n${block}` : block);
  /** As many bytes, in cells that are neither IDs nor times. */
  const prose = (/** @type {number} */ index) =>
    csv(index).replace(/^\w{26},.{24}/gm, 'Please call me on the 12th,some time after 9 or so.');
  const rows = [];
  for (const args of ['backfill --time created_at', 'convert --to uuid --column id']) {
    const small = await command(args, csv, 100);
    const large = await command(args, csv, 1000);
    const bad = await command(args, prose, 100, 1);
    const title = `\`ulid ${args.split(' ')[0]}\``;
    const name = `${title} of 10,000,000 rows`;
    rows.push(
      { work: `${name}, time`, value: large.seconds, unit: ' s' },
      {
        work: `${name}, as a multiple of the time for 1,000,000`,
        value: large.seconds / small.seconds,
        unit: '×',
        atMost: 12,
      },
      { work: `${name}, peak memory`, value: large.peak / MB, unit: ' MB', atMost: 150 },
      {
        work: `${name}, as a multiple of the memory for 1,000,000`,
        value: large.peak / small.peak,
        unit: '×',
        atMost: 1.25,
      },
      {
        work: `${title} of 1,000,000 cells of prose, as a multiple of the time for good ones`,
        value: bad.seconds / small.seconds,
        unit: '×',
        atMost: 10,
      },
    );
  }
  return rows;
}

/** @returns {Promise<Row[]>} */
export async function memory() {
  /** @param {string} name */
  const probe = (name) => Number(node('--expose-gc', 'bench/probes.js', name));
  const log = Array.from({ length: 11_000 }, (_, index) => logLine(index))
    .join('')
    .slice(0, MB);
  const oneLine = log.replaceAll('\n', ' ');
  const tenth = await command('scan', () => log, 100);
  const whole = await command('scan', () => log, 1000);
  const single = await command('scan', () => oneLine, 1000);
  const peaks = [whole.peak, single.peak];
  for (const [name, texts] of Object.entries({ grep: [log], annotate: [log, oneLine], histogram: [log, oneLine] })) {
    for (const input of texts) peaks.push((await command(name, () => input, 1000)).peak);
  }
  const stream = await command('--count 100000000');
  const audit = await command('audit', () => generateText(10_000, false), 1000);

  return [
    { work: 'Memory that one kept ID from `ulid()` holds', value: probe('ulid'), unit: ' B', atMost: 1024 },
    { work: 'Memory that one kept ID from `generate(1000)` holds', value: probe('generate'), unit: ' B', atMost: 1024 },
    {
      work: 'Memory that a dropped factory leaves behind',
      value: Math.max(0, probe('factories')),
      unit: ' B',
      atMost: 1,
    },
    { work: 'Wasm memory after `generate(1000000)`', value: probe('wasm') / MB, unit: ' MB', atMost: 4 },
    { work: '`decode`, `inspect` and `isValid` refuse a 100 MB string', value: probe('huge'), unit: ' ms', atMost: 5 },
    {
      work: '`ulid scan`, `grep`, `annotate` or `histogram` of 1 GB, the highest peak',
      value: Math.max(...peaks) / MB,
      unit: ' MB',
      atMost: 150,
    },
    {
      work: '`ulid scan` of 1 GB, as a multiple of the time for 100 MB',
      value: whole.seconds / tenth.seconds,
      unit: '×',
      atMost: 12,
    },
    {
      work: '`ulid scan` of 1 GB on one line, as a multiple of that same time',
      value: single.seconds / tenth.seconds,
      unit: '×',
      atMost: 12,
    },
    { work: '`ulid --count 100000000` into a pipe, peak memory', value: stream.peak / MB, unit: ' MB', atMost: 150 },
    {
      work: '`ulid audit` of 10,000,000 IDs, peak memory for each ID',
      value: audit.peak / 1e7,
      unit: ' B',
      atMost: 64,
    },
  ];
}

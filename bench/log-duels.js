// The command beside ripgrep, on logs of three shapes.

/** @import { Duel } from './report.js' */
/** @import { Side } from './commands.js' */

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, ulid } from 'ulid-wasm';
import { which } from '../scripts/shell.js';
import { fromCondaForge } from '../scripts/toolchain.js';
import { CLI, checkAgreement, timeAll } from './commands.js';
import { LOG_SHAPES, START, withFile } from './files.js';

const PATTERN = String.raw`\b[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}\b`;
const WINDOW = ['2026-10-12T10:00Z', '2026-10-12T10:05Z'];
const LISTED = 10_000;
const READ_ONLY = `const file = fs.openSync(process.argv[1]), block = Buffer.alloc(1 << 20);
  while (fs.readSync(file, block));`;
const READING = 'Node only reading the file';

/** Each names two of the commands below. `sameAs` names a third that has the answer, where the peer gives none. */
const DUELS = [
  {
    ours: 'scan',
    theirs: 'listing',
    work: '`ulid scan`',
    peer: '`rg -on`',
    atLeast: 1.5,
    difference: 'We also date each ID',
  },
  {
    ours: 'packed',
    theirs: 'packedListing',
    work: '`ulid scan`, gzipped',
    peer: '`rg -z -on`',
    atLeast: 1.2,
    difference: 'The same',
  },
  {
    ours: 'audit',
    theirs: 'repeats',
    work: '`ulid audit`',
    peer: '`rg -o`, `sort` and `uniq -d`',
    atLeast: 1.2,
    difference: 'We also check the order',
  },
  {
    ours: 'window',
    theirs: 'reading',
    sameAs: 'expected',
    work: '`ulid grep` for five minutes',
    peer: READING,
    atMost: 2.5,
    difference: 'No peer selects by time',
  },
  { ours: 'prefix', theirs: 'window', work: 'The same with `--prefix`', peer: 'Without it', atMost: 1.2 },
  { ours: 'field', theirs: 'window', work: 'The same with `--field`', peer: 'Without it', atMost: 1.2 },
  {
    ours: 'oneId',
    theirs: 'reading',
    sameAs: 'spellings',
    work: '`ulid grep` for one ID',
    peer: READING,
    atMost: 2.5,
    difference: 'It searches nothing',
  },
  { ours: 'oneId', theirs: 'spellings', work: '`ulid grep` for one ID', peer: '`rg -iF` with its four spellings' },
  {
    ours: 'listed',
    theirs: 'fixedStrings',
    work: '`ulid grep -f` with 10,000 IDs',
    peer: '`rg -iF -f`',
    atLeast: 1,
    difference: 'We look for every spelling',
  },
];

/**
 * @param {string} path of the log
 * @param {string} id one in the middle of it
 * @returns {Record<string, Side>}
 */
function commandsFor(path, id) {
  const ripgrep = which('rg') ?? join(fromCondaForge('ripgrep', 'ripgrep', ['ripgrep']), 'bin/rg');
  const everyId = [ripgrep, '--no-unicode', PATTERN];
  const window = [...CLI, 'grep', '--from', WINDOW[0], '--to', WINDOW[1], path];
  const { uuid, hex, base64 } = decode(id);
  const lineAndId = `awk '{ print $3 ":" $1 }'`;
  return {
    scan: { command: [...CLI, 'scan', path], answer: lineAndId },
    listing: { command: [...everyId, '-on', path] },
    packed: { command: [...CLI, 'scan', `${path}.gz`], answer: lineAndId },
    packedListing: { command: [...everyId, '-z', '-on', `${path}.gz`] },
    audit: { command: [...CLI, 'audit', path], answer: "sed -n 's/ repeats: .*//p' | tr -d ," },
    repeats: {
      command: ['bash', '-c', '"$@" | LC_ALL=C sort | uniq -d', 'bash', ...everyId, '-o', path],
      answer: "awk 'END { print NR }'",
    },
    window: { command: window },
    prefix: { command: [...window, '--prefix', 'req'] },
    field: { command: [...window, '--field', 'request_id'] },
    expected: { command: ['cat', `${path}.window`] },
    reading: { command: [process.execPath, '-e', READ_ONLY, path] },
    oneId: { command: [...CLI, 'grep', '--id', id, path] },
    spellings: { command: [ripgrep, '-iF', ...[id, uuid, hex, base64].flatMap((text) => ['-e', text]), path] },
    listed: { command: [...CLI, 'grep', '-f', `${path}.list`, path] },
    fixedStrings: { command: [ripgrep, '-iF', '-f', `${path}.list`, path] },
  };
}

/**
 * The seconds of each command on one log.
 * @param {(typeof LOG_SHAPES)[number]} shape
 */
function timeOn({ lines, linesPerId, lineAt }) {
  const times = Array.from({ length: lines / linesPerId }, (_, index) => START + 10 * linesPerId * index);
  const ids = times.map((time) => ulid(time));
  // The audits need something to find.
  for (let index = 1; index < ids.length; index += 1000) ids[index] = ids[index - 1];
  /** @param {number} index */
  const lineOf = (index) => lineAt(index, `req-${ids[Math.floor(index / linesPerId)]}`);
  const [from, to] = WINDOW.map(Date.parse);

  return withFile(lines, lineOf, (path) => {
    const inWindow = times.flatMap((time, index) => (time >= from && time < to ? lineOf(index * linesPerId) : []));
    writeFileSync(`${path}.window`, inWindow.join(''));
    writeFileSync(`${path}.list`, ids.filter((_, index) => index % (ids.length / LISTED) === 0).join('\n'));
    execFileSync('gzip', ['--keep', path]);
    const sides = commandsFor(path, ids[ids.length / 2]);
    for (const { ours, theirs, sameAs } of DUELS) checkAgreement(sides[ours], sides[sameAs ?? theirs]);
    const commands = Object.entries(sides).map(([name, { command }]) => [name, command]);
    return timeAll(Object.fromEntries(commands), `${path}.out`);
  });
}

/** @returns {Promise<Duel[]>} */
export async function onLogs() {
  /** @type {Record<string, number>[]} */
  const logs = [];
  for (const shape of LOG_SHAPES) logs.push(await timeOn(shape));
  return DUELS.map((duel) => ({
    ...duel,
    seconds: logs.map((seconds) => ({ ours: seconds[duel.ours], theirs: seconds[duel.theirs] })),
  }));
}

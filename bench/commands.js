// Timing whole commands.

import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/shell.js';
import { median } from './measure.js';

export const CLI = [process.execPath, join(ROOT, 'dist/cli.cjs')];

/**
 * The median seconds of each command, over rounds in which they take turns.
 * @template {string} Name
 * @param {Record<Name, string[]>} commands
 * @param {string} output a file, as ripgrep stops at the first match when its output is thrown away
 */
export function timeAll(commands, output, roundCount = 5) {
  /** @param {string[]} command */
  function secondsOf(command) {
    // Emptying the last command's output takes time, and is not this one's work.
    rmSync(output, { force: true });
    const start = performance.now();
    execFileSync('bash', ['-c', '"$@" > "$0"', output, ...command], { cwd: ROOT });
    return (performance.now() - start) / 1000;
  }
  const rounds = Array.from({ length: roundCount }, () => Object.values(commands).map(secondsOf));
  const medians = Object.keys(commands).map((name, at) => [name, median(rounds.map((round) => round[at]))]);
  return /** @type {Record<Name, number>} */ (Object.fromEntries(medians));
}

/**
 * @typedef {object} Side
 * @property {string[]} command
 * @property {string} [answer] a shell filter, which leaves what must agree with the other side's output
 */

/** @param {Side} side */
function answerOf({ command, answer = 'cat' }) {
  const script = `set -o pipefail; "$@" | ${answer} | cksum`;
  const checksum = execFileSync('bash', ['-c', script, 'bash', ...command], { cwd: ROOT, encoding: 'utf8' });
  if (checksum.endsWith(' 0\n')) throw new Error(`This gave no answer: ${command.join(' ')}`);
  return checksum;
}

/**
 * @param {Side} ours
 * @param {Side} theirs
 */
export function checkAgreement(ours, theirs) {
  if (answerOf(ours) === answerOf(theirs)) return;
  throw new Error(`These give different answers:\n${ours.command.join(' ')}\n${theirs.command.join(' ')}`);
}

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../scripts/shell.js';
import { scratch } from '../support/index.js';

export const CLI = join(ROOT, 'dist/cli.js');
export const cwd = scratch();
export const B = '01HF7YAT00ABCDEFGHJKMNPQRS';

/** Runs the command in New York's zone. Arguments are a list, or a line that is split at its spaces. */
export function ulid(line, input, encoding = 'utf8') {
  const args = Array.isArray(line) ? line : line.split(' ').filter(Boolean);
  const env = { ...process.env, TZ: 'America/New_York' };
  const result = spawnSync(process.execPath, [CLI, ...args], { cwd, env, input, encoding, maxBuffer: 2 ** 27 });
  const lines = result.stdout.split('\n').slice(0, -1);
  return { ...result, lines, json: () => lines.map((row) => JSON.parse(row)) };
}

/** Runs a shell script in which `ulid` is the command. */
export function shell(script) {
  const prelude = `ulid() { "${process.execPath}" "${CLI}" "$@"; }; set -o pipefail;`;
  return spawnSync('bash', ['-c', `${prelude} ${script}`], { cwd, encoding: 'utf8' });
}

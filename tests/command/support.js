import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'ulid-wasm';
import { ROOT } from '../../scripts/shell.js';
import { A, scratch } from '../support/index.js';

export const CLI = join(ROOT, 'dist/cli.cjs');
export const cwd = scratch();
export const B = '01HF7YAT00ABCDEFGHJKMNPQRS';
export const [A_UUID, B_UUID] = [A, B].map((id) => decode(id).uuid);
export const V7 = '017f22e2-79b0-7cc3-98c4-dc0c0c07398f';
export const OBJECT_ID = '6553f100a1b2c3d4e5f60718';
/** A session token that passes for a ULID. */
export const TOKEN = '4jg30xsezm9c2r7h1a5k8n3pqd';
export const LOG = `old ${A}\r\nnothing\nuuid ${V7} é\n_id=${OBJECT_ID} and ${B}\nsid=${TOKEN}\n`;

export const write = (name, text) => writeFileSync(join(cwd, name), text);
/** The first column of what `scan` printed. */
export const idsOf = ({ lines }) => lines.map((line) => line.split('\t')[0]);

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

// Database servers that last for one test, and their command-line clients.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { freePort, scratch, succeed } from '../support/index.js';

/** Runs a script in a client that prints tabs between cells, and gives its rows. Other clients can run meanwhile. */
export async function runClient(program, args, script, options) {
  const client = spawn(program, args, options);
  // A client that fails stops reading, and its status says so.
  client.stdin.on('error', () => {}).end(script);
  const [output, errors, [status]] = await Promise.all([
    text(client.stdout),
    text(client.stderr),
    once(client, 'close'),
  ]);
  if (status !== 0) throw new Error(`${program}: ${output.slice(-1000)}${errors}`);
  const lines = output.split('\n').slice(0, -1);
  return lines.map((row) => row.split('\t').map((cell) => (cell === 'NULL' ? 'null' : cell)));
}

export async function startPostgres(t) {
  const program = (name) => join(realpathSync(process.env.INITDB), '..', name);
  const folder = scratch();
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const options = { cwd: folder, ...(process.getuid() === 0 && { uid: 65534, gid: 65534 }) };
  chmodSync(folder, 0o777);
  succeed(program('initdb'), ['-D', 'data', '-U', 'tester', '--auth=trust', '--no-sync'], options);
  const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', '', '-F'];
  const server = spawn(program('postgres'), flags, { ...options, stdio: 'ignore' });
  t.after(() => server.kill('SIGINT') && once(server, 'exit'));

  const url = `postgres://tester@127.0.0.1:${port}/postgres`;
  for (let tries = 0; spawnSync(program('pg_isready'), ['-d', url]).status !== 0; tries++) {
    if (server.exitCode !== null || tries > 600) throw new Error('PostgreSQL did not start.');
    await setTimeout(100);
  }
  const query = (script) => runClient(program('psql'), ['-XqtA', '-F', '\t', '-v', 'ON_ERROR_STOP=1', url], script);
  return { url, query, program };
}

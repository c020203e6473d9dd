// Each engine starts for one test, and gives a function from SQL to rows of strings.
// Their connections are not in UTC, so that SQL which depends on the zone fails.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import initSqlJs from 'sql.js';
import { scratch, succeed } from '../support/index.js';

async function postgres(t) {
  const database = new PGlite();
  t.after(() => database.close());
  await database.exec("SET TIME ZONE 'Asia/Kolkata'");
  return async (sql) => (await database.exec(sql)).at(-1).rows.map((row) => Object.values(row).map(String));
}

async function sqlite() {
  const database = new (await initSqlJs()).Database();
  return async (sql) => (database.exec(sql).at(-1)?.values ?? []).map((row) => row.map(String));
}

async function mysql(t) {
  const folder = scratch();
  const [data, socket] = [`--datadir=${join(folder, 'data')}`, `--socket=${join(folder, 'socket')}`];
  const user = `--user=${userInfo().username}`;
  succeed('mariadb-install-db', ['--no-defaults', data, user]);
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const flags = [
    '--no-defaults',
    data,
    socket,
    user,
    '--skip-networking',
    '--skip-grant-tables',
    '--default-time-zone=+05:30',
  ];
  const server = spawn('mariadbd', flags, { env, stdio: 'ignore' });
  t.after(() => server.kill() && once(server, 'exit'));

  const client = ['--no-defaults', socket, '--batch', '--skip-column-names'];
  while (spawnSync('mariadb', [...client, '-e', 'CREATE DATABASE shop']).status !== 0) {
    if (server.exitCode !== null) throw new Error('MariaDB did not start.');
    await setTimeout(200);
  }
  return async (input) =>
    succeed('mariadb', [...client, 'shop'], { input })
      .split('\n')
      .slice(0, -1)
      .map((row) => row.split('\t'));
}

export const ENGINES = { postgres, mysql, sqlite };

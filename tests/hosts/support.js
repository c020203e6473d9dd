import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from '../../scripts/shell.js';
import { open } from '../support/browser.js';
import { A_TIME, freePort } from '../support/index.js';
import { project } from '../support/project.js';

/** Under this folder, a project finds the hosts in our node_modules and the package in its own. */
const folderFor = (name) => join(ROOT, 'tests/hosts/projects', name);

export function hostProject(name, files) {
  rmSync(folderFor(name), { recursive: true, force: true });
  return project(folderFor(name), files);
}

/** Source that defines `probe()`, which generates and decodes with both entries and gives PROBED. */
const probe = (load) => `
${load('{ decode, generate, ulid }', 'ulid-wasm')}
${load('{ scan }', 'ulid-wasm/tools')}
const probe = () => ['probed', decode(ulid(${A_TIME})).time, scan(generate(3).join(' ')).length].join(':');
`;
export const IMPORTING = probe((names, from) => `import ${names} from '${from}';`);
export const REQUIRING = probe((names, from) => `const ${names} = require('${from}');`);
export const PROBED = `probed:${A_TIME}:3`;

/** Starts a server on a free loopback port until the test ends, and returns its address once it answers. */
export async function startServer(t, folder, commandFor) {
  const port = await freePort();
  const [program, ...args] = commandFor(port).split(' ');
  const server = spawn(program, args, { cwd: folder, detached: true, stdio: ['ignore', 'ignore', 'inherit'] });
  t.after(() => server.exitCode === null && process.kill(-server.pid, 'SIGKILL'));
  const url = `http://127.0.0.1:${port}/`;
  while (!(await fetch(url).catch(() => false))) {
    if (server.exitCode !== null) throw new Error(`${program} stopped.`);
    await setTimeout(200);
  }
  return url;
}

/** A page as on a slow connection: painted, but with no script until `loadScripts` is called. */
export async function openBeforeScripts(t, url, options) {
  const page = await open(t, 'about:blank', options);
  const logged = [];
  page.on('console', (message) => {
    const isFault = ['error', 'warning'].includes(message.type()) && !message.location().url.endsWith('favicon.ico');
    if (isFault) logged.push(message.text());
  });
  let loadScripts;
  const allowed = new Promise((resolve) => {
    loadScripts = resolve;
  });
  await page.route('**/*.js', (route) => allowed.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction("performance.getEntriesByName('first-contentful-paint').length > 0");
  return { page, logged, loadScripts };
}

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { launchChromium } from '../../scripts/programs.js';

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves a folder on loopback until the test ends, and returns its address. */
export async function serve(t, folder, { base = '/', headers } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://server').pathname.replace(/\/$/, '/index.html');
    const body = path.startsWith(base) && (await readFile(join(folder, path.slice(base.length))).catch(() => false));
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'text/plain', ...headers });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${base}`;
}

/** The tests of a file share one browser, which takes long to start. */
let launching;
after(async () => (await launching)?.close());

/** A Chromium page in a context of its own, that fails the test if a script throws, or if it asks anything of another host. */
export async function open(t, url, options) {
  launching ??= launchChromium();
  const context = await (await launching).newContext(options);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  const isForeign = ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1';
  await page.route(isForeign, (route) => {
    faults.push(route.request().url());
    return route.abort();
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** The value beside a name in a list of results. */
export const valueNamed = (scope, name) => scope.locator(`dt:text-is("${name}") + dd > .value`).textContent();

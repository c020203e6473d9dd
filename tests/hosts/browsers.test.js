import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { ROOT } from '../../scripts/shell.js';
import { open, serve } from '../support/browser.js';
import { A, A_ISO, scratch } from '../support/index.js';
import { PUPPETEER_OPTIONS } from './engines.js';
import { hostProject, IMPORTING, PROBED, startServer } from './support.js';

const PLAIN = IMPORTING.replace("'ulid-wasm'", "'./node_modules/ulid-wasm/dist/index.js'").replace(
  "'ulid-wasm/tools'",
  "'./node_modules/ulid-wasm/dist/tools.js'",
);
const html = (script) => `<!doctype html><body><script type="module" src="${script}"></script>`;

const { folder, run } = hostProject('browsers', {
  'plain.html': html('plain.js'),
  'plain.js': `${PLAIN} new Worker('worker.js', { type: 'module' }).onmessage = ({ data }) => { document.title = probe() + data; };`,
  'worker.js': `${PLAIN} postMessage(probe());`,
  'index.html': html('/src/index.js'),
  'src/index.js': `${IMPORTING} import 'ulid-wasm/widget';
    document.body.append(probe(), document.createElement('ulid-generator'));`,
  '.webpack/index.html': html('main.js'),
  '.esbuild/index.html': html('index.js'),
  '.quiet/index.html': html('index.js'),
  'src/quiet.js': `import { engine, ulid } from 'ulid-wasm';
    let reports = 0;
    addEventListener('securitypolicyviolation', () => reports++);
    const id = ulid();
    setTimeout(() => document.body.append([engine(), id.length, reports].join(' ')), 200);`,
  'bundle.cjs': `require('webpack')({ mode: 'production', output: { path: __dirname + '/.webpack' } }, (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString()); });`,
});

for (const [name, options] of Object.entries(PUPPETEER_OPTIONS)) {
  test(`${name}: a plain import, a Web Worker, and the pages from file://`, async (t) => {
    const browser = await puppeteer.launch(options());
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${await serve(t, folder)}plain.html`);
    await page.waitForFunction(() => document.title);
    assert.equal(await page.title(), PROBED + PROBED);

    const alone = join(scratch(), 'ulid.html');
    copyFileSync(join(folder, 'node_modules/ulid-wasm/dist/ulid.html'), alone);
    for (const path of [alone, join(ROOT, 'index.html')]) {
      await page.goto(pathToFileURL(path).href);
      const inside = (tag, read) => page.evaluate(`document.querySelector('${tag}').shadowRoot.${read}`);
      assert.match(await inside('ulid-generator', "getElementById('ids').value"), /^\w{26}\n/);
      await page.click('[value=read]');
      await page.keyboard.press('Tab');
      await page.keyboard.type(A);
      assert.ok((await inside('ulid-reader', 'textContent')).includes(A_ISO));
    }
  });
}

for (const [name, options] of Object.entries(PUPPETEER_OPTIONS)) {
  test(`${name}: Copy, paste, file choice, Download and Back`, async (t) => {
    const downloads = scratch();
    const browser = await puppeteer.launch({
      ...options(),
      ...(name === 'Firefox'
        ? { extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads } }
        : { downloadBehavior: { policy: 'allow', downloadPath: downloads } }),
    });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${await serve(t, ROOT)}index.html`);
    const shows = (tag, text) =>
      page.waitForFunction(
        (tag, text) => document.querySelector(tag).shadowRoot.textContent.includes(text),
        {},
        tag,
        text,
      );

    await page.click('ulid-generator >>> #copy');
    await page.waitForSelector('ulid-generator >>> [data-outcome=Copied]');
    await page.click('[value=read]');
    await page.click('ulid-reader >>> #id');
    await page.keyboard.down('Control');
    await page.keyboard.press('v');
    await page.keyboard.up('Control');
    await shows('ulid-reader', '5 lines.');

    const log = join(scratch(), 'a.log.gz');
    writeFileSync(log, gzipSync(`id=${A}\n`));
    await page.click('[value=scan]');
    await (await page.$('ulid-scanner >>> #file')).uploadFile(log);
    await shows('ulid-scanner', `a.log.gz: 1 ID, made at ${A_ISO}`);
    await page.click('ulid-scanner >>> ::-p-text(Download CSV)');
    const csv = join(downloads, 'ulids.csv');
    for (let tries = 0; tries < 200 && !statSync(csv, { throwIfNoEntry: false })?.size; tries++) await setTimeout(50);
    assert.match(readFileSync(csv, 'utf8'), new RegExp(`\\n${A},${A_ISO},1,`));

    await page.evaluate(() => history.back());
    await page.waitForFunction(() => document.querySelector('[value=read]').checked);
  });
}

async function expectBundle(t, url) {
  const page = await open(t, url);
  await page.getByText(PROBED).waitFor();
  assert.match(await page.getByLabel('Generated IDs').inputValue(), /^\w{26}\n/);
}

test('Vite, dev', async (t) =>
  expectBundle(t, await startServer(t, folder, (port) => `vite --host 127.0.0.1 --port ${port}`)));

test('Vite, build', async (t) => {
  run('vite', 'build');
  await expectBundle(t, await serve(t, join(folder, 'dist')));
});

test('webpack', async (t) => {
  run('node', 'bundle.cjs');
  await expectBundle(t, await serve(t, join(folder, '.webpack')));
});

test('esbuild', async (t) => {
  run('esbuild', 'src/index.js', '--bundle', '--outdir=.esbuild');
  await expectBundle(t, await serve(t, join(folder, '.esbuild')));
});

test("a bundle under script-src 'self'", async (t) => {
  run('esbuild', 'src/index.js', '--bundle', '--outdir=.esbuild');
  const headers = { 'content-security-policy': "script-src 'self'" };
  await expectBundle(t, await serve(t, join(folder, '.esbuild'), { headers }));
});

test("the page under script-src 'self' generates and reads", async (t) => {
  const headers = { 'content-security-policy': "script-src 'self'" };
  const page = await open(t, `${await serve(t, ROOT, { headers })}#read`);
  await page.getByRole('textbox', { name: 'ID', exact: true }).fill(A);
  await page.getByText(A_ISO).waitFor();
  assert.match(await page.getByLabel('Generated IDs').inputValue(), /^\w{26}\n/);
});

test("a no-wasm bundle gives a policy of script-src 'self' nothing to report", async (t) => {
  run('esbuild', 'src/quiet.js', '--bundle', '--conditions=no-wasm', '--outfile=.quiet/index.js');
  const headers = { 'content-security-policy': "script-src 'self'" };
  const page = await open(t, await serve(t, join(folder, '.quiet'), { headers }));
  await page.getByText('js 26 0').waitFor();
});

test('Next.js: server, client and edge middleware', async (t) => {
  const next = hostProject('next', {
    'app/layout.js': 'export default ({ children }) => <html><body>{children}</body></html>;',
    'app/page.js': `${IMPORTING} import Client from './client';
      export const dynamic = 'force-dynamic';
      export default () => <><p>{'server ' + probe()}</p><Client /></>;`,
    'app/client.js': `'use client'; import { useEffect, useState } from 'react'; ${IMPORTING}
      export default function Client() {
        const [text, setText] = useState('');
        useEffect(() => setText('client ' + probe()), []);
        return <p>{text}</p>;
      }`,
    'middleware.js': `${IMPORTING}
      export const config = { matcher: '/edge' };
      export const middleware = () => new Response(typeof EdgeRuntime + ' ' + probe());`,
  });
  next.run('next', 'build');
  const url = await startServer(t, next.folder, (port) => `next start --hostname 127.0.0.1 --port ${port}`);
  const page = await open(t, url);
  for (const side of ['server', 'client']) await page.getByText(`${side} ${PROBED}`).waitFor();
  assert.equal(await (await fetch(`${url}edge`)).text(), `string ${PROBED}`);
});

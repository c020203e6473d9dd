// Both widget scripts in each engine under a strict policy, and in a page that Next.js hydrates.

import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { open, serve } from '../support/browser.js';
import { A, A_ISO, scratch } from '../support/index.js';
import { ENGINES } from './engines.js';
import { hostProject, startServer } from './support.js';

const SCRIPTS = { 'widget.lite.js': 'ulid-wasm/widget/lite', 'widget.js': 'ulid-wasm/widget' };
const ELEMENTS = `<p>See <ulid-sample id-prefix="order">soon</ulid-sample></p><textarea></textarea>
  <ulid-generator count="3"></ulid-generator><ulid-reader id-prefix="order" value="order_${A}"></ulid-reader>`;

const folder = scratch();
for (const script of Object.keys(SCRIPTS)) {
  copyFileSync(join(ROOT, 'dist', script), join(folder, script));
  writeFileSync(join(folder, `${script}.html`), `<!doctype html>${ELEMENTS}<script src="${script}"></script>`);
}

const of = (selector, property) => `document.querySelector('${selector}').${property}`;

async function checkElements(evaluate) {
  assert.match(await evaluate(of('ulid-sample', 'value')), /^order_\w{26}$/);
  assert.equal(await evaluate(of('ulid-generator', 'ids.length')), 3);
  assert.ok((await evaluate(of('ulid-reader', 'shadowRoot.textContent'))).includes(A_ISO));
}

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name}, under a strict policy`, async (t) => {
    const browser = await start(t);
    const url = await serve(t, folder, { headers: { 'content-security-policy': "default-src 'self'" } });
    const click = async (selector, ...shares) => {
      const { x, y, width, height } = await browser.evaluate(of(selector, 'getBoundingClientRect().toJSON()'));
      await browser.drag(...shares.map((share) => ({ x: x + 1 + share * width, y: y + height / 2 })));
    };
    for (const script of Object.keys(SCRIPTS)) {
      await browser.goto(`${url}${script}.html`);
      await t.test(`the elements of ${script} work`, () => checkElements(browser.evaluate));
      await t.test(`a sample of ${script} can be selected and copied`, async () => {
        await click('p', 0, 0.9);
        await browser.control('c');
        await click('textarea', 0.5, 0.5);
        await browser.control('v');
        const expected = `See ${await browser.evaluate(of('ulid-sample', 'value'))}`;
        assert.equal((await browser.evaluate(of('textarea', 'value'))).trim(), expected);
      });
    }
  });
}

test('Next.js hydrates the elements of either script without an error', async (t) => {
  const pages = Object.values(SCRIPTS).map((entry, n) => [
    `app/${n}/page.js`,
    `'use client'; import '${entry}'; import { useEffect, useState } from 'react';
    export default function Page() {
      const [state, setState] = useState('server');
      useEffect(() => setState('hydrated'), []);
      return <main onInput={({ target }) => setState(target.ids[0])}><output>{state}</output>${ELEMENTS}</main>;
    }`,
  ]);
  const next = hostProject('next-widgets', {
    'app/layout.js': 'export default ({ children }) => <html><body>{children}</body></html>;',
    ...Object.fromEntries(pages),
  });
  next.run('next', 'build');
  const url = await startServer(t, next.folder, (port) => `next start --hostname 127.0.0.1 --port ${port}`);
  for (const n of pages.keys()) {
    const page = await open(t, url + n);
    await page.getByText('hydrated').waitFor();
    await checkElements((expression) => page.evaluate(expression));
    await page.getByRole('button', { name: 'Generate' }).click();
    await page.locator('output', { hasText: await page.evaluate(of('ulid-generator', 'ids[0]')) }).waitFor();
  }
});

// The example sites, built by their own steps.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { open, serve, valueNamed } from '../support/browser.js';
import { A, A_ISO, scratch, succeed } from '../support/index.js';
import { TARBALL } from '../support/project.js';
import { openBeforeScripts } from './support.js';

/** A copy of an example, beside a tarball where `npm run release` puts it. */
function copyOf(name) {
  const clone = scratch();
  const folder = join(clone, 'examples', name);
  cpSync(join(ROOT, 'examples', name), folder, { recursive: true });
  cpSync(TARBALL, join(clone, 'release', basename(TARBALL)));
  return folder;
}

function buildWithNpm(t, name, output) {
  const cwd = copyOf(name);
  for (const step of ['install --no-audit --no-fund', 'run build']) succeed('npm', step.split(' '), { cwd });
  return serve(t, join(cwd, output), { base: '/docs/' });
}

async function buildWithMkDocs(t) {
  const cwd = copyOf('mkdocs');
  for (const name of ['widget.lite.js', 'widget.css']) cpSync(join(ROOT, 'dist', name), join(cwd, 'docs', name));
  const url = await serve(t, join(cwd, 'site'), { base: '/docs/' });
  succeed(process.env.MKDOCS, ['build', '--strict'], { cwd, env: { ...process.env, SITE_URL: url } });
  return url;
}

const SITES = {
  VitePress: {
    build: (t) => buildWithNpm(t, 'vitepress', '.vitepress/dist'),
    themeSwitch: (page) => page.getByRole('switch').first(),
    copyButton: (page) => page.getByTitle('Copy Code').first(),
  },
  'MkDocs Material': {
    build: buildWithMkDocs,
    themeSwitch: (page) => page.getByTitle('Switch to dark theme'),
    copyButton: (page) => page.getByTitle('Copy to clipboard').first(),
  },
  // Its copy button copies the Markdown's text, not the page's.
  Docusaurus: {
    build: (t) => buildWithNpm(t, 'docusaurus', 'build'),
    themeSwitch: (page) => page.getByRole('button', { name: /Switch between dark and light/ }),
  },
};

const LAYOUT_SHIFT = `new Promise((resolve) => {
  let sum = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => { sum += value; }))
    .observe({ type: 'layout-shift', buffered: true });
  setTimeout(() => resolve(sum), 500);
})`;

/** The one new ID that the request and the response show. */
async function exampleId(page) {
  const examples = page.locator('ulid-examples', { hasNotText: A });
  const [inRequest, inResponse] = (await examples.textContent()).match(/order_\w{26}/g);
  assert.equal(inRequest, inResponse);
  return inRequest;
}

async function openReader(t, url) {
  const page = await open(t, url, { colorScheme: 'light' });
  await page.waitForLoadState('networkidle');
  await page.evaluate('window.stayed = true');
  await page.getByRole('link', { name: 'read one' }).click();
  return { page, field: page.getByRole('textbox', { name: 'ID', exact: true }) };
}

for (const [name, { build, themeSwitch, copyButton }] of Object.entries(SITES)) {
  test(name, async (site) => {
    const url = await build(site);

    await site.test('the generator works, and the reader after navigating', async (t) => {
      const start = await open(t, url);
      assert.equal((await start.getByLabel('Generated IDs').inputValue()).split('\n').length, 3);
      const { page } = await openReader(t, url);
      assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
      assert.ok(await page.evaluate('window.stayed'), 'navigation was client-side');
    });

    await site.test("typing does not set off the theme's shortcuts", async (t) => {
      const { page, field } = await openReader(t, url);
      await field.fill('');
      await page.keyboard.type('sf/pn,.');
      assert.equal(await field.inputValue(), 'sf/pn,.');
    });

    await site.test("the elements follow the site's theme switch", async (t) => {
      const { page, field } = await openReader(t, url);
      const ink = () => field.evaluate((node) => Number(getComputedStyle(node).color.match(/\d+/)[0]));
      assert.ok((await ink()) < 100);
      await themeSwitch(page).click();
      for (let tries = 0; tries < 100 && (await ink()) < 180; tries++) await page.waitForTimeout(50);
      assert.ok((await ink()) >= 180);
    });

    await site.test('highlighted examples get a new ID, and keep it after navigating', async (t) => {
      const page = await open(t, url);
      const id = await exampleId(page);
      assert.ok((await page.locator('ulid-examples pre span').count()) > 4);
      await page.getByRole('link', { name: 'read one' }).click();
      await page.locator('ulid-reader').waitFor();
      await page.goBack();
      assert.equal(await exampleId(page), id);
    });

    if (copyButton) {
      await site.test('the copy button copies the ID that is shown', async (t) => {
        const page = await open(t, url, { permissions: ['clipboard-read', 'clipboard-write'] });
        const id = await exampleId(page);
        await page.locator('ulid-examples pre').first().hover();
        await copyButton(page).click();
        assert.equal((await page.evaluate('navigator.clipboard.readText()')).trim(), `GET /orders/${id}`);
      });
    }

    await site.test('nothing is logged if the visitor clicks while the page hydrates', async (t) => {
      const { page, logged, loadScripts } = await openBeforeScripts(t, url);
      await page.locator('ulid-sample').click();
      loadScripts();
      do await page.locator('ulid-sample').click();
      while ((await page.getByLabel('Generated IDs').count()) === 0);
      await exampleId(page);
      assert.deepEqual(logged, []);
    });

    for (const width of [375, 768, 1280]) {
      await site.test(`a slow script shifts the layout by less than 0.05 at ${width} pixels`, async (t) => {
        for (const path of ['', name === 'VitePress' ? 'reading.html' : 'reading/']) {
          const { page, loadScripts } = await openBeforeScripts(t, url + path, { viewport: { width, height: 1200 } });
          loadScripts();
          await page.locator('ulid-generator:defined, ulid-reader:defined').waitFor();
          const shift = await page.evaluate(LAYOUT_SHIFT);
          t.diagnostic(`layout shift of /${path}: ${shift.toFixed(3)}`);
          assert.ok(shift < 0.05, String(shift));
        }
      });
    }
  });
}

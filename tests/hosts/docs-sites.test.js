import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { open, serve, valueNamed } from '../support/browser.js';
import { A_ISO, scratch, succeed } from '../support/index.js';
import { TARBALL } from '../support/project.js';
import { hostProject } from './support.js';

function example(name) {
  const site = hostProject(name, {});
  cpSync(join(ROOT, 'examples', name), site.folder, { recursive: true });
  return site;
}

async function useWidgets(t, url, toggleTheme) {
  const page = await open(t, url, { colorScheme: 'light' });
  assert.equal((await page.getByLabel('Generated IDs').inputValue()).split('\n').length, 3);
  await page.waitForLoadState('networkidle');
  const sample = await page
    .locator('ulid-sample')
    .first()
    .evaluate(({ value }) => value);
  await page.getByRole('heading', { name: 'Order IDs' }).click();
  assert.ok((await page.locator('pre code').innerText()).includes(`/orders/${sample}`));
  await page.evaluate('window.stayed = true');
  await page.getByRole('link', { name: 'read one' }).click();
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);

  // Every one of these keys is a shortcut in one of the two themes.
  const field = page.getByRole('textbox', { name: 'ID', exact: true });
  await field.fill('');
  await page.keyboard.type('sf/pn,.');
  assert.equal(await field.inputValue(), 'sf/pn,.');
  assert.ok(await page.evaluate('window.stayed'), 'navigation was client-side');

  const ink = () => field.evaluate((node) => Number(getComputedStyle(node).color.match(/\d+/)[0]));
  assert.ok((await ink()) < 100);
  await toggleTheme(page);
  for (let tries = 0; tries < 100 && (await ink()) < 180; tries++) await page.waitForTimeout(50);
  assert.ok((await ink()) >= 180);
}

test('VitePress', async (t) => {
  // The example's own steps, beside a tarball where `npm run release` puts it.
  const clone = scratch();
  const folder = join(clone, 'examples/vitepress');
  cpSync(join(ROOT, 'examples/vitepress'), folder, { recursive: true });
  cpSync(TARBALL, join(clone, 'release', basename(TARBALL)));
  for (const step of ['install --no-audit --no-fund', 'run build']) succeed('npm', step.split(' '), { cwd: folder });
  const url = await serve(t, join(folder, '.vitepress/dist'), { base: '/docs/' });
  await useWidgets(t, url, (page) => page.getByRole('switch').first().click());
});

test('MkDocs Material', async (t) => {
  const { folder, run } = example('mkdocs');
  copyFileSync(join(folder, 'node_modules/ulid-wasm/dist/widget.lite.js'), join(folder, 'docs/widget.lite.js'));
  const url = await serve(t, join(folder, 'site'), { base: '/docs/' });
  run('env', `SITE_URL=${url}`, process.env.MKDOCS, 'build', '--strict');
  await useWidgets(t, url, (page) => page.getByTitle('Switch to dark theme').click());
});

test("the docs' React example compiles, and a wrong prop does not", () => {
  const [, example] = /^```tsx\n(.*?)^```/ms.exec(readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8'));
  const wrong = `// @ts-expect-error
    export const wrong = <ulid-reader count={2} />;
    // @ts-expect-error
    export const lostOnTheServer = <ulid-sample idPrefix="order" />;
    export const typed = <ulid-reader onInput={(event) => event.currentTarget.value.trim()} />;`;
  const { run } = hostProject('react', { 'app.tsx': `${example}\n${wrong}` });
  const flags = ['--ignoreConfig', '--strict', '--noEmit', '--jsx', 'react-jsx', '--module', 'preserve'];
  // The hosts' packages put an older compiler on the path.
  assert.equal(run(join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'app.tsx'), '');
});

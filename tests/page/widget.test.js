import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { open, serve, valueNamed } from '../support/browser.js';
import { A, A_ISO, scratch } from '../support/index.js';

const STRICT = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
const folder = scratch();
for (const name of ['widget.js', 'ulid.html']) copyFileSync(join(ROOT, 'dist', name), join(folder, name));
writeFileSync(
  join(folder, 'host.css'),
  `body { font-family: serif; text-transform: lowercase; letter-spacing: 9px }
  button, input, dd { display: none !important }
  .dark { color: rgb(250, 250, 250); --ulid-accent: rgb(0, 100, 0) }`,
);
writeFileSync(
  join(folder, 'index.html'),
  `<!doctype html><link rel="stylesheet" href="host.css"><script src="widget.js"></script><script src="widget.js"></script>
  <ulid-generator id="a" count="2" lowercase></ulid-generator><ulid-generator id="b" count="3"></ulid-generator>
  <ulid-reader value="${A}"></ulid-reader><ulid-range from="0" to="150000" storage="sqlite-text"></ulid-range>
  <ulid-scanner value="id=${A}"></ulid-scanner><p class="error">The host's own.</p><textarea id="paste"></textarea>`,
);

const openHost = async (t, policy) =>
  open(t, await serve(t, folder, { headers: { 'content-security-policy': policy } }));

test('under a strict policy, attributes preset independent elements and stay live', async (t) => {
  const page = await openHost(t, STRICT);
  const batch = (id) => page.locator(`#${id} textarea`).inputValue();
  const before = await batch('b');
  assert.match(await batch('a'), /^[0-9a-z]{26}\n[0-9a-z]{26}$/);
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
  assert.match(await valueNamed(page, 'SQL'), /< '0000004JFG0{16}'/);
  await page.getByText(`1 ID, made at ${A_ISO}`).waitFor();

  await page.evaluate(() => {
    document.querySelector('#a').setAttribute('count', '1');
    document.querySelector('#a').removeAttribute('lowercase');
    document.querySelector('ulid-reader').setAttribute('value', '0'.repeat(26));
    document.body.append(document.querySelector('#b'));
  });
  assert.match(await batch('a'), /^[0-9A-Z]{26}$/);
  assert.equal(await batch('b'), before);
  assert.equal(await valueNamed(page, 'Unix milliseconds'), '0');
});

test("styles do not cross, but the host's font, theme and accent do", async (t) => {
  const page = await openHost(t, STRICT);
  const style = (selector, ...names) =>
    page.locator(selector).evaluate((node, names) => names.map((name) => getComputedStyle(node)[name]), names);
  assert.deepEqual(await style('#a summary', 'fontFamily', 'textTransform', 'letterSpacing'), [
    'serif',
    'none',
    'normal',
  ]);
  assert.deepEqual(await style('body > .error', 'borderLeftWidth'), ['0px']);
  await page.evaluate(() => document.body.classList.add('dark'));
  assert.deepEqual(await style('#a textarea', 'color'), ['rgb(250, 250, 250)']);
  assert.deepEqual(await style('#a .primary', 'backgroundColor'), ['rgb(0, 100, 0)']);
});

test('Copy works without the clipboard API, as over plain HTTP', async (t) => {
  const page = await openHost(t, STRICT);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole('button', { name: 'Copy Created (UTC)' }).click();
  await page.locator('[data-outcome=Copied]').waitFor();
  await page.locator('#paste').press('ControlOrMeta+V');
  assert.equal(await page.locator('#paste').inputValue(), A_ISO);
});

test('where wasm is blocked, the elements generate and read all the same', async (t) => {
  const page = await openHost(t, "script-src 'self'");
  assert.match(await page.getByLabel('Generated IDs').first().inputValue(), /^\w{26}\n/);
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
});

test('the single file works, and its policy stops a request', async (t) => {
  const page = await open(t, `${await serve(t, folder)}ulid.html`);
  assert.match(await page.getByLabel('Generated IDs').inputValue(), /^\w{26}\n/);
  assert.equal(await page.locator('ulid-reader').isVisible(), false);
  await assert.rejects(
    page.evaluate(() => fetch('host.css')),
    /Failed to fetch/,
  );
});

import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { generateText } from 'ulid-wasm';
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

/** A host page with this body. */
async function openWith(t, body, options) {
  const own = scratch();
  copyFileSync(join(folder, 'widget.js'), join(own, 'widget.js'));
  writeFileSync(join(own, 'index.html'), `<!doctype html>${body}<script src="widget.js"></script>`);
  writeFileSync(join(own, 'inner.html'), '<ulid-generator></ulid-generator><script src="widget.js"></script>');
  return open(t, await serve(t, own), options);
}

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

test("where a site's policy blocks the single file's script, it says so", async (t) => {
  const headers = { 'content-security-policy': "script-src 'self'" };
  const page = await open(t, `${await serve(t, folder, { headers })}ulid.html`);
  assert.match(await page.locator('ulid-generator').textContent(), /If a site blocks that, save the file/);
});

test('the elements work under Trusted Types', async (t) => {
  const page = await openHost(t, "script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'");
  assert.equal(await page.locator('.frame').count(), 5);
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
});

for (const width of [360, 1280]) {
  test(`at ${width} pixels, an element has a usable width in any layout`, async (t) => {
    const tag = '<ulid-reader></ulid-reader>';
    const styles = ['display:flex', 'display:grid;place-items:center', 'float:left', 'display:inline-block'];
    const body = `${styles.map((style) => `<div style="${style}">${tag}</div>`).join('')}<table><td>${tag}</table><dialog open>${tag}</dialog>`;
    const page = await openWith(t, body, { viewport: { width, height: 800 } });
    const widths = await page.locator('.frame').evaluateAll((frames) => frames.map((frame) => frame.offsetWidth));
    assert.ok(widths.length === 6 && widths.every((own) => own > width / 2.5 && own <= width), String(widths));
  });
}

test("the generator works inside a host's form, and does not submit it", async (t) => {
  const page = await openWith(t, '<form action="gone"><ulid-generator></ulid-generator><button>Send</button></form>');
  await page.getByLabel('How many').fill('2');
  await page.keyboard.press('Enter');
  assert.match(await page.getByLabel('Generated IDs').inputValue(), /^\w{26}\n\w{26}$/);
});

test('the generator works in a sandboxed frame', async (t) => {
  const frame = (
    await openWith(t, '<iframe sandbox="allow-scripts" src="inner.html" height="600"></iframe>')
  ).frameLocator('iframe');
  await frame.getByLabel('How many').fill('1');
  await frame.getByRole('button', { name: 'Generate' }).click();
  assert.match(await frame.getByLabel('Generated IDs').inputValue(), /^\w{26}$/);
});

test('an element in a scrolling box does not stretch the document', async (t) => {
  const page = await openWith(
    t,
    '<main style="height:200px;overflow:auto"><p style="height:5000px"></p><ulid-reader></ulid-reader></main>',
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test('at 200 pixels, IDs show whole and Copy leaves its label clear', async (t) => {
  const page = await openWith(
    t,
    `<div style="width:200px"><ulid-generator></ulid-generator><ulid-reader value="${A}"></ulid-reader></div>`,
  );
  assert.ok(await page.getByLabel('Generated IDs').evaluate((ids) => ids.scrollWidth <= ids.clientWidth));
  const isClear = (row) => {
    const label = document.createRange();
    label.selectNodeContents(row.firstChild);
    return label.getBoundingClientRect().right <= row.querySelector('button').getBoundingClientRect().left;
  };
  for (const row of await page.locator('dl > div').all()) assert.ok(await row.evaluate(isClear));
});

test('setting a property undoes what the visitor typed, even to the same value', async (t) => {
  const page = await openWith(
    t,
    `<ulid-reader></ulid-reader><script>document.querySelector('ulid-reader').value = '${A}'</script>`,
  );
  await page.getByLabel('ID', { exact: true }).fill('typed');
  const reader = page.locator('ulid-reader');
  assert.equal(await reader.evaluate((element) => element.value), 'typed');
  await reader.evaluate((element, value) => Object.assign(element, { value }), A);
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
  assert.equal(await page.evaluate(() => location.hash), '');
});

test('setting lowercase changes the case of the same IDs', async (t) => {
  const page = await openWith(t, '<ulid-generator></ulid-generator>');
  const before = await page.getByLabel('Generated IDs').inputValue();
  await page.locator('ulid-generator').evaluate((element) => Object.assign(element, { lowercase: true }));
  assert.equal(await page.getByLabel('Generated IDs').inputValue(), before.toLowerCase());
});

test('a range with only one end gets a day beside it', async (t) => {
  const page = await openWith(
    t,
    '<ulid-range to="2024-01-01"></ulid-range><ulid-range from="2999-01-01"></ulid-range>',
  );
  await page.getByText('from 2023-12-31T00:00:00.000Z up to 2024-01-01').waitFor();
  await page.getByText('from 2999-01-01T00:00:00.000Z up to 2999-01-02').waitFor();
});

test('a removed scanner stops, and starts again when it is put back', async (t) => {
  const page = await openWith(t, '<ulid-scanner></ulid-scanner>');
  const statusWhileRemoved = await page.evaluate(async (lines) => {
    const scanner = document.querySelector('ulid-scanner');
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([lines], 'a.log'));
    scanner.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    scanner.remove();
    await new Promise((resolve) => setTimeout(resolve, 500));
    const { textContent } = scanner.shadowRoot.getElementById('status');
    document.body.append(scanner);
    return textContent;
  }, generateText(100));
  assert.equal(statusWhileRemoved, 'Scanning a.log…');
  await page.getByText('a.log: 100 IDs').waitFor();
});

test('the text contrasts with --ulid-background, unless --ulid-text sets it', async (t) => {
  const styles = [
    '--ulid-background:#fff',
    '--ulid-background:#000;color:#111',
    '--ulid-background:transparent',
    '--ulid-text:#0a0',
  ];
  const page = await openWith(
    t,
    `<body style="color:#ccc">${styles.map((style) => `<ulid-reader style="${style}"></ulid-reader>`).join('')}`,
  );
  const greens = await page.locator('.frame').evaluateAll((frames) =>
    frames.map((frame) => {
      const canvas = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
        fillStyle: getComputedStyle(frame).color,
      });
      canvas.fillRect(0, 0, 1, 1);
      return Math.round(canvas.getImageData(0, 0, 1, 1).data[1] / 17);
    }),
  );
  assert.deepEqual(greens, [0, 15, 12, 10]);
});

test("a host's underline does not reach in", async (t) => {
  const page = await openWith(t, '<div><ulid-reader></ulid-reader></div>');
  const before = await page.screenshot();
  await page.locator('body > div').evaluate((host) => Object.assign(host.style, { textDecoration: 'underline' }));
  assert.ok(before.equals(await page.screenshot()));
});

for (const [tag, properties, shown] of [
  ['ulid-generator', { count: 2, lowercase: true, idPrefix: 'Team' }, /^Team_[0-9a-z]{26}\nTeam_\w{26}$/],
  ['ulid-reader', { value: '175928847299117063', as: 'discord' }, /Created \(UTC\)2016-04-30T11:18:25.796Z/],
  [
    'ulid-range',
    { from: '2026-10-12', to: '2026-10-13', storage: 'spark-text', column: 'ref', idPrefix: 'A', lowercase: true },
    /`ref` >= 'A_01m4pphe0{18}' AND `ref` < 'A_01m4s8y50{18}'/,
  ],
  ['ulid-scanner', { value: A }, /1 ID, made at/],
]) {
  test(`every property of ${tag} works in the tick in which it is made, before or after it is added`, async (t) => {
    const page = await openWith(t, '<body>');
    await page.evaluate(
      ([tag, properties]) => {
        document.body.append(Object.assign(document.createElement(tag), properties));
        Object.assign(document.body.appendChild(document.createElement(tag)), properties);
      },
      [tag, properties],
    );
    await page.waitForFunction(
      ([tag, pattern]) =>
        [...document.querySelectorAll(tag)].every(({ shadowRoot }) =>
          new RegExp(pattern).test(shadowRoot.getElementById('ids')?.value ?? shadowRoot.textContent),
        ),
      [tag, shown.source],
    );
  });
}

test('a flag is unset by any false value', async (t) => {
  const page = await openWith(t, '<ulid-generator lowercase></ulid-generator>');
  await page.locator('ulid-generator').evaluate((element) => Object.assign(element, { lowercase: 0 }));
  assert.match(await page.getByLabel('Generated IDs').inputValue(), /^[0-9A-Z\n]+$/);
});

test('a count that is bound both ways stays as it is typed', async (t) => {
  const page = await openWith(t, '<ulid-generator></ulid-generator>');
  await page.locator('ulid-generator').evaluate((element) => {
    element.addEventListener('input', () => Object.assign(element, { count: element.count }));
  });
  for (const typed of ['', 'x', '1,000']) {
    await page.getByLabel('How many').fill(typed);
    assert.equal(await page.getByLabel('How many').inputValue(), typed);
  }
});

test('a light accent leaves all text readable', async (t) => {
  const page = await openWith(
    t,
    '<body style="background:#fff;color:#222"><ulid-generator style="--ulid-accent:#ff0"></ulid-generator>',
  );
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate("axe.run({ runOnly: ['color-contrast'] })");
  assert.deepEqual([violations.length, passes.length], [0, 1]);
});

test('in a narrow column with a large font and round corners, everything stays inside its frame', async (t) => {
  const elements = `<ulid-generator></ulid-generator><ulid-reader value="${A}"></ulid-reader><ulid-range></ulid-range>
    <ulid-scanner value="${A} ${generateText(2)}"></ulid-scanner>`;
  const page = await openWith(t, `<div style="width:200px;font-size:32px;--ulid-radius:999px">${elements}</div>`);
  await page.getByText('Zoom in').waitFor();
  const measures = await page
    .locator('.frame')
    .evaluateAll((frames) =>
      frames.map((frame) => [
        frame.offsetWidth,
        frame.scrollWidth - frame.clientWidth,
        Number.parseFloat(getComputedStyle(frame).borderRadius) < 30,
      ]),
    );
  assert.deepEqual(measures, Array(4).fill([200, 0, true]));
});

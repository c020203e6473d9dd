import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { generateText } from 'ulid-wasm/tools';
import { valueNamed } from '../support/browser.js';
import { A, A_ISO } from '../support/index.js';
import { openPage } from './support.js';

for (const [width, colorScheme] of [
  [360, 'dark'],
  [360, 'light'],
  [1280, 'dark'],
  [1280, 'light'],
]) {
  test(`at ${width} pixels, ${colorScheme}: axe finds nothing, and nothing scrolls sideways`, async (t) => {
    const { page, field, choose } = await openPage(t, '', { viewport: { width, height: 900 }, colorScheme });
    await page.evaluate(axe.source);
    async function check() {
      const { violations } = await page.evaluate('axe.run()');
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        [],
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    await page.getByText('Time, kind and format').click();
    await field('How many ULIDs').fill('x');
    await page.keyboard.press('Enter');
    await check();
    for (const [mode, name, value] of [
      ['Read the timestamp', 'ID', A],
      ['Read the timestamp', 'ID', `O${A.slice(1)}`],
      ['Read the timestamp', 'ID', `${A}\nnope`],
      ['Time range', 'Column', 'x'.repeat(80)],
      ['Time range', 'From', 'soon'],
      ['Scan text', 'Log text', `${A}\n${generateText(3)}${A.toLowerCase()}`],
    ]) {
      await choose(mode);
      await field(name).fill(value);
      if (mode === 'Scan text') await page.getByText('Examples').first().click();
      await check();
    }
  });
}

test('the keyboard alone reads an ID', async (t) => {
  const { page } = await openPage(t);
  for (const key of ['Tab', 'ArrowRight', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  assert.match(await page.getByRole('status').textContent(), /^ULID, made \d+ years ago/);
});

test('the fragment holds the mode and no input, so Back and reload work', async (t) => {
  const { page, choose, field } = await openPage(t, 'Read the timestamp');
  await field('ID').fill(A);
  assert.deepEqual(await page.evaluate(() => [location.hash, localStorage.length + sessionStorage.length]), [
    '#read',
    0,
  ]);
  await choose('Scan text');
  await page.reload();
  await field('Log text').waitFor();
  await page.goBack();
  await field('ID').waitFor();
});

test('Copy link carries the input of Read', async (t) => {
  const { page, field, copied } = await openPage(t, 'Read the timestamp');
  await field('ID').fill(`50% & a+b ${A}`);
  const link = await copied('Copy link');
  await page.goto('about:blank');
  await page.goto(link);
  assert.deepEqual(
    [await field('ID').inputValue(), await valueNamed(page, 'Created (UTC)')],
    [`50% & a+b ${A}`, A_ISO],
  );
});

test('Copy link carries a window as instants, whatever the zone', async (t) => {
  const { page, field, copied } = await openPage(t, 'Time range', { timezoneId: 'Asia/Tokyo' });
  await page.getByRole('radio', { name: 'Local time' }).check();
  await field('From').fill('2020-01-01 09:00');
  await field('Column').fill('o.ref');
  const sql = await valueNamed(page, 'SQL');
  const link = await copied('Copy link');
  await page.goto('about:blank');
  await page.goto(link);
  assert.equal(await valueNamed(page, 'SQL'), sql);
});

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { generateText, rangeSQL } from 'ulid-wasm/tools';
import { open, valueNamed } from '../support/browser.js';
import { A, A_ISO, A_TIME, OVERFLOW, scratch, toValue } from '../support/index.js';

async function openPage(t, mode, options) {
  const url = new URL('../../index.html', import.meta.url).href;
  const page = await open(t, url, { offline: true, permissions: ['clipboard-read', 'clipboard-write'], ...options });
  const choose = (name) => page.getByRole('radiogroup', { name: 'Mode' }).getByLabel(name).check();
  if (mode) await choose(mode);
  const role = (kind) => (name) => page.getByRole(kind, { name, exact: true });
  const [field, button] = [role('textbox'), role('button')];
  const alert = page.getByRole('alert');
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return readFileSync(await file.path(), 'utf8');
  }
  return { page, choose, field, button, alert, download };
}

test('Generate: a batch counts up, a bad count keeps it, and Copy and Download give all', async (t) => {
  const { page, field, button, alert, download } = await openPage(t);
  const shown = async () => (await field('Generated IDs').inputValue()).split('\n');
  const generate = (count) =>
    field('How many ULIDs')
      .fill(count)
      .then(() => page.keyboard.press('Enter'));
  assert.equal((await shown()).length, 5);
  assert.ok(await page.getByLabel('Monotonic (same-millisecond IDs keep their order)').isChecked());

  await generate('1,000,000');
  const ids = await shown();
  assert.equal(ids.length, 1000);
  assert.ok(ids.every((id, index) => toValue(id) === toValue(ids[0]) + BigInt(index)));
  assert.ok(ids[ids.findIndex((id) => id.endsWith('N')) + 1].endsWith('P'));
  await page.getByText('Showing the first 1,000 of 1,000,000').waitFor();
  for (const bad of ['0', '1.5', '', '1000001']) {
    await generate(bad);
    assert.match(await alert.textContent(), /whole number from 1 to 1,000,000/);
    assert.deepEqual(await shown(), ids);
  }
  assert.equal((await download('Download')).length, 27e6);

  await page.getByText('Time, kind and format').click();
  await field('Time (UTC)').fill(A_ISO);
  await page.getByRole('checkbox', { name: 'Lowercase' }).check();
  await page.getByLabel('Format').selectOption('JSON');
  await generate('1500');
  await button('Copy').click();
  await page.locator('[data-outcome=Copied]').waitFor();
  const copied = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  assert.deepEqual([copied.length, copied[1499].slice(0, 10)], [1500, '01arz3ndek']);
  await page.getByLabel('Format').selectOption('CSV');
  await page.getByLabel('Kind').selectOption('ObjectId');
  assert.match(await download('Download'), /^id\n([0-9a-f]{24}\n){1500}$/);
});

test('Read the timestamp: answers as you type, and a bad ID leaves no date', async (t) => {
  const { page, field, button, alert } = await openPage(t, 'Read the timestamp', { timezoneId: 'Asia/Tokyo' });
  await field('ID').fill(A);
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
  assert.equal(await valueNamed(page, 'Unix milliseconds'), String(A_TIME));
  assert.match(await valueNamed(page, 'Local time'), /Jul 31, 2016.*Asia\/Tokyo/);

  await field('ID').fill(`8${A.slice(1)}`);
  assert.equal(await alert.textContent(), OVERFLOW);
  assert.equal(await page.getByText('Created (UTC)').count(), 0);
  await field('ID').fill('01ARZ3NDEK<img src=x>5FAV7');
  assert.deepEqual([await page.locator('mark').textContent(), await page.locator('img').count()], ['<', 0]);
  await field('ID').fill(` "O${A.slice(1)}"`);
  await button(`Use ${A}`).click();
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
  await field('ID').fill('919108f7-52d1-4320-9bac-f847db4148a8');
  await page.getByText('UUID version 4', { exact: true }).last().waitFor();
  assert.equal(await page.getByText('Created (UTC)').count(), 0);
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length + location.hash.length), 0);
});

test('Time range: bounds and SQL, and the cause of a bad time', async (t) => {
  const { page, field, button, alert } = await openPage(t, 'Time range');
  await page.clock.setFixedTime(new Date('2026-10-13T08:00Z'));
  await button('Yesterday').click();
  await page.getByLabel('Storage').selectOption('mysql-binary');
  assert.equal(await valueNamed(page, 'Lower bound, ULID'), '01M4PPHE000000000000000000');
  assert.equal(
    await valueNamed(page, 'SQL'),
    rangeSQL({ from: 1791763200000, to: 1791849600000, storage: 'mysql-binary' }),
  );
  await field('To').fill('2026-02-30');
  assert.match(await alert.textContent(), /^To: There is no such date/);
  assert.equal(await page.locator('ulid-range dd').count(), 0);
});

test('Scan text: a dropped file gives a table and a whole CSV, and a long one can be cancelled', async (t) => {
  const { page, button, download } = await openPage(t, 'Scan text');
  const log = `=cmd() <b>${A}</b>\n${generateText(250)}${A}`;
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], '<b>.log'));
    return transfer;
  }, log);
  await page.locator('ulid-scanner').dispatchEvent('drop', { dataTransfer });
  await page.getByText('<b>.log: 252 IDs').waitFor();
  await page.getByText('1 ID seen before.').waitFor();
  assert.equal(await page.locator('tbody tr').count(), 100);
  const rows = (await download('Download CSV')).trimEnd().split('\n');
  assert.deepEqual([rows.length, rows[1], rows[252]], [253, ...[1, 252].map((n) => `${A},${A_ISO},${n}`)]);

  const long = join(scratch(), 'long.log');
  writeFileSync(long, generateText(1e6).repeat(7));
  await page.locator('#file').setInputFiles(long);
  await page.getByRole('progressbar').waitFor();
  await button('Cancel').click();
  await page.getByText('Cancelled.').waitFor();
  assert.equal(await page.locator('table').count(), 0);
});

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

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { A_ISO, toValue } from '../support/index.js';
import { openPage } from './support.js';

async function openGenerator(t, options) {
  const opened = await openPage(t, '', options);
  const { page, field } = opened;
  await page.getByText('Time, kind and format').click();
  const count = page.getByLabel('How many');
  async function generate(text) {
    await count.fill(text);
    await page.keyboard.press('Enter');
  }
  const shown = async () => (await field('Generated IDs').inputValue()).split('\n');
  return { ...opened, count, generate, shown, status: page.locator('ulid-generator #status') };
}

test('a batch counts up, and Download gives more than is shown', async (t) => {
  const { page, generate, shown, download } = await openGenerator(t);
  assert.equal((await shown()).length, 5);
  await generate('1,000,000');
  await page.getByText('Showing the first 1,000 of 1,000,000').waitFor();
  const ids = await shown();
  assert.ok(ids.length === 1000 && ids.every((id, index) => toValue(id) === toValue(ids[0]) + BigInt(index)));
  const file = await download('Download');
  assert.ok(file.length === 27e6 && file.startsWith(ids[0]));
});

test('a bad count keeps the IDs in view, but nothing is copied', async (t) => {
  const { page, generate, shown, alert, button } = await openGenerator(t);
  const ids = await shown();
  for (const bad of ['0', '1.5', '', '1000001']) {
    await generate(bad);
    assert.match(await alert.textContent(), /whole number from 1 to 1,000,000/);
    assert.deepEqual(await shown(), ids);
  }
  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  await button('Copy').click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), 'untouched');
});

test('Copy and Download follow fields that changed without Generate', async (t) => {
  const { page, count, field, copied, download } = await openGenerator(t);
  await count.fill('1500');
  await field('Time (UTC)').fill(A_ISO);
  await page.getByRole('checkbox', { name: 'Lowercase' }).check();
  await page.getByLabel('Format').selectOption('JSON');
  const ids = JSON.parse(await copied('Copy'));
  assert.deepEqual([ids.length, ids[1499].slice(0, 10)], [1500, '01arz3ndek']);
  await page.getByLabel('Monotonic').uncheck();
  assert.equal(new Set(JSON.parse(await download('Download')).map((id) => id.slice(10, 20))).size, 1500);
});

test('during a long run, Download waits for it', async (t) => {
  const { page, count, download } = await openGenerator(t);
  await count.fill('500000');
  await page.getByLabel('Kind').selectOption('UUIDv4');
  assert.equal((await download('Download')).length, 500_000 * 37);
});

test("a refused time does not leave another kind's IDs behind", async (t) => {
  const { page, field, shown, alert, status } = await openGenerator(t);
  await field('Time (UTC)').fill('soon');
  for (const kind of ['Nano ID', 'ULID']) await page.getByLabel('Kind').selectOption(kind);
  assert.match(await alert.textContent(), /Not a valid time/);
  assert.deepEqual([await shown(), await status.textContent()], [[''], '']);
});

test('a kind shows its own name and options', async (t) => {
  const { page, field } = await openGenerator(t);
  await page.getByLabel('Kind').selectOption('Nano ID');
  await field('How many Nano IDs').waitFor();
  assert.deepEqual(
    [await page.getByLabel('Monotonic').isVisible(), await field('Time (UTC)').isVisible()],
    [false, false],
  );
});

test('the status names the count, the kind and a time that was set', async (t) => {
  const { page, field, status } = await openGenerator(t);
  await field('Time (UTC)').fill(A_ISO);
  await page.getByLabel('Kind').selectOption('UUIDv7');
  assert.equal(await status.textContent(), `5 UUIDv7s, dated ${A_ISO} (the time you set, not now).`);
});

test('a time before 2000 is pointed out', async (t) => {
  const { page, field, status } = await openGenerator(t);
  await field('Time (UTC)').fill('150000');
  await page.keyboard.press('Enter');
  assert.match(await status.textContent(), /1970.*before 2000/);
});

test('no Nano ID is a formula in a spreadsheet', async (t) => {
  const { page, count, download } = await openGenerator(t);
  await count.fill('2000');
  await page.getByLabel('Format').selectOption('CSV');
  await page.getByLabel('Kind').selectOption('Nano ID');
  assert.match(await download('Download'), /^id\n(\w[\w-]{20}\n){2000}$/);
});

test('a prefix goes before each ID, and keeps its case', async (t) => {
  const { page, field, copied } = await openGenerator(t);
  await field('Prefix').fill('ORD-');
  await page.getByRole('checkbox', { name: 'Lowercase' }).check();
  assert.match(await copied('Copy'), /^(ORD-[0-9a-z]{26}\s*){5}$/);
});

test('a bad prefix is named at once', async (t) => {
  const { field, alert } = await openGenerator(t);
  await field('Prefix').fill('=1');
  assert.match(await alert.textContent(), /^A prefix is/);
});

test('an error goes as soon as its field is corrected', async (t) => {
  const { generate, count, alert } = await openGenerator(t);
  await generate('x');
  await count.fill('3');
  assert.deepEqual([await alert.textContent(), await count.getAttribute('aria-invalid')], ['', null]);
});

test('a time out of range names the chosen kind', async (t) => {
  const { page, field, alert } = await openGenerator(t);
  await field('Time (UTC)').fill('1960-01-01');
  await page.getByLabel('Kind').selectOption('UUIDv7');
  assert.match(await alert.textContent(), /^UUIDv7s cannot hold a time before 1970/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, listStorages, rangeSQL, timeSQL, uuid7 } from 'ulid-wasm/tools';
import { valueNamed } from '../support/browser.js';
import { A } from '../support/index.js';
import { openPage } from './support.js';

const openRange = (t, options) => openPage(t, 'Time range', { timezoneId: 'America/Los_Angeles', ...options });

test('a preset gives bounds and SQL, with hex for a binary column', async (t) => {
  const { page, button } = await openRange(t);
  await page.clock.setFixedTime(new Date('2026-10-13T08:00Z'));
  await button('Yesterday').click();
  const storage = 'mysql-binary';
  await page.getByLabel('Storage').selectOption(storage);
  assert.equal(await valueNamed(page, 'Lower bound, ULID'), '01M4PPHE000000000000000000');
  assert.equal(
    await valueNamed(page, 'Lower bound, hex'),
    (1791763200000).toString(16).padStart(12, '0').padEnd(32, '0'),
  );
  assert.equal(await valueNamed(page, 'SQL'), rangeSQL({ from: 1791763200000, to: 1791849600000, storage }));
  assert.equal(await valueNamed(page, 'Time of each ID'), timeSQL({ storage }));
});

test('the switch governs presets and typed times', async (t) => {
  const { page, button, field } = await openRange(t);
  await page.clock.setFixedTime(new Date('2026-10-13T03:00Z'));
  await button('Yesterday').click();
  await page.getByText('are in UTC').waitFor();
  await page.getByRole('radio', { name: 'Local time' }).check();
  await page.getByText('from 2026-10-11T07:00:00.000Z up to 2026-10-12T07:00:00.000Z').waitFor();
  await field('From').fill('2026-10-11 14:00');
  await page.getByText('from 2026-10-11T21:00:00.000Z').waitFor();
});

test('the same time twice gets a warning', async (t) => {
  const { page, field } = await openRange(t);
  for (const name of ['From', 'To']) await field(name).fill('2026-10-12');
  await page.getByText('matches nothing').waitFor();
});

test('a column may be quoted, or stand behind its table', async (t) => {
  const { page, field } = await openRange(t);
  for (const [typed, sql] of Object.entries({
    'o.order_id': '"o"."order_id"',
    '"order_id"': '"order_id"',
    '`a.b`': '"a.b"',
  })) {
    await field('Column').fill(typed);
    assert.ok((await valueNamed(page, 'SQL')).startsWith(`${sql} >= `), typed);
  }
});

test('a bad time clears the SQL, and its cause shows right below it', async (t) => {
  const { page, field, alert } = await openRange(t, { viewport: { width: 360, height: 640 } });
  await field('To').fill('2026-02-30');
  assert.match(await alert.textContent(), /^To: There is no such date/);
  assert.equal(await page.locator('ulid-range dd').count(), 0);
  assert.ok((await alert.boundingBox()).y - (await field('To').boundingBox()).y < 70);
});

test('a name without quotes means what it means to the engine', async (t) => {
  const { page, field } = await openRange(t);
  await field('Column').fill('O.ORDER_ID');
  assert.match(await valueNamed(page, 'SQL'), /^"o"\."order_id" >= /);
  await page.getByText('To keep the capitals, write "ORDER_ID"').waitFor();
  await page.getByLabel('Storage').selectOption('clickhouse-text');
  assert.match(await valueNamed(page, 'SQL'), /^`O`\.`ORDER_ID` >= /);
});

test('an expression in place of a column is refused', async (t) => {
  const { field, alert } = await openRange(t);
  for (const typed of ['lower(id)', 'id::text', "'id'", 'a, b']) {
    await field('Column').fill(typed);
    assert.match(await alert.textContent(), /^Column: Write a name/, typed);
  }
});

test('every storage gives a result, under its engine', async (t) => {
  const { page } = await openRange(t);
  for (const { name, engine } of listStorages()) {
    await page.getByLabel('Storage').selectOption(name);
    assert.equal(await valueNamed(page, 'Time of each ID'), timeSQL({ storage: name }));
    assert.equal(await page.locator(`optgroup[label="${engine}"] [value="${name}"]`).count(), 1);
  }
});

test('a prefix goes into the bounds, and needs a text column', async (t) => {
  const { page, field, alert } = await openRange(t);
  await field('Prefix').fill('order');
  assert.match(await valueNamed(page, 'SQL'), />= 'order_0/);
  await page.getByLabel('Storage').selectOption('mysql-binary');
  assert.match(await alert.textContent(), /^Prefix: Only a text column/);
});

test('a date with the year last gets advice that the visitor can follow', async (t) => {
  const { field, alert } = await openRange(t);
  await field('From').fill('10/11/2026');
  assert.match(await alert.textContent(), /Put the year first/);
});

test('a preset outlasts the link before it and the link after it', async (t) => {
  const { page, button, field } = await openRange(t);
  async function follow(year) {
    await page.evaluate((hash) => Object.assign(location, { hash }) && 0, `range=from=${year}-01-01&to=${year}-01-02`);
    await page.getByText(`from ${year}-01-01T`).waitFor();
  }
  await follow(2020);
  await button('Yesterday').click();
  const yesterday = new Date(await field('From').inputValue()).toISOString();
  await follow(2021);
  await page.goBack();
  await page.getByText(`from ${yesterday}`).waitFor();
});

test("a field of MongoDB's may be inside a document", async (t) => {
  const { page, field } = await openRange(t);
  await page.getByLabel('Storage').selectOption('mongodb-objectid');
  await field('Column').fill('order._id');
  assert.match(await valueNamed(page, 'Filter'), /^\{ "order\._id": /);
});

test('a bare start is on the day that ends at the midnight in To', async (t) => {
  const { page, field } = await openRange(t);
  await field('To').fill('2026-10-13');
  await field('From').fill('08:00');
  await page.getByText('from 2026-10-12T08:00:00.000Z up to 2026-10-13T00').waitFor();
});

async function withExample(t, storage, example) {
  const opened = await openRange(t);
  const menu = opened.page.getByLabel('Storage');
  await menu.selectOption(storage);
  await opened.field('Example ID').fill(example);
  return { ...opened, storage: () => menu.inputValue() };
}

test('a chosen storage stays if it can hold the example', async (t) => {
  const { page, storage } = await withExample(t, 'mysql-text', uuid7());
  assert.equal(await storage(), 'mysql-text');
  assert.match(await valueNamed(page, 'SQL'), /^`id` >= '[\da-f-]{36}'/);
});

test('a chosen storage that cannot hold the example keeps its engine, and the page says what changed', async (t) => {
  const { page, storage } = await withExample(t, 'mysql-binary', `order_${A}`);
  assert.equal(await storage(), 'mysql-text');
  await page
    .getByText('“MySQL, BINARY(16)” cannot hold values that start with “order_”, so Storage is now “MySQL, text”.')
    .waitFor();
});

test("an engine that cannot hold the example stays, with a message in the menu's words", async (t) => {
  const { alert, storage } = await withExample(t, 'sqlite-text', '6553f100a1b2c3d4e5f60718');
  assert.equal(await storage(), 'sqlite-text');
  assert.match(await alert.textContent(), /“SQLite, text” cannot hold ObjectIds/);
});

test('any start of an example becomes the prefix', async (t) => {
  const { page } = await withExample(t, 'postgres-text', `TENANT#7#заказ-${A}`);
  await page.getByText('This example has the prefix “TENANT#7#заказ-”').waitFor();
  assert.match(await valueNamed(page, 'An ID that it matches'), /^TENANT#7#заказ-\w{26}$/);
});

test('Prefix and Lowercase show only without an example, and keep what was typed', async (t) => {
  const { page, field } = await openRange(t);
  await field('Prefix').fill('user');
  await field('Example ID').fill(uuid7());
  assert.deepEqual(
    [await field('Prefix').count(), await page.getByRole('checkbox', { name: 'Lowercase' }).count()],
    [0, 0],
  );
  await field('Example ID').fill('');
  assert.match(await valueNamed(page, 'SQL'), />= 'user_0/);
});

test('for a UUIDv7 the page says that only that version is dated, and offers to date every row', async (t) => {
  const { page } = await withExample(t, 'postgres-uuid', uuid7());
  await page.getByText('dates only version 7').waitFor();
  await page.getByLabel('The column holds ULIDs').check();
  assert.equal(await valueNamed(page, 'Time of each ID'), timeSQL({ like: decode(A).uuid }));
});

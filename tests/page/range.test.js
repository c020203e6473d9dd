import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rangeSQL, timeSQL } from 'ulid-wasm/tools';
import { valueNamed } from '../support/browser.js';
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

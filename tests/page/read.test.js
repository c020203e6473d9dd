import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, ulid } from 'ulid-wasm';
import { valueNamed } from '../support/browser.js';
import { A, A_ISO, A_TIME, OVERFLOW } from '../support/index.js';
import { openPage } from './support.js';

const openReader = (t) => openPage(t, 'Read the timestamp', { timezoneId: 'Asia/Tokyo' });

test('it answers as you type, in UTC and local time', async (t) => {
  const { page, field } = await openReader(t);
  await field('ID').fill(`Refund ORD-${A}.`);
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
  assert.equal(await valueNamed(page, 'Unix milliseconds'), String(A_TIME));
  assert.match(await valueNamed(page, 'Local time'), /Jul 31, 2016.*Asia\/Tokyo/);
});

test('a bad ID and a random UUID leave no date', async (t) => {
  const { page, field, alert } = await openReader(t);
  await field('ID').fill(A);
  await field('ID').fill(`8${A.slice(1)}`);
  assert.deepEqual([await alert.textContent(), await page.locator('ulid-reader dt').count()], [OVERFLOW, 0]);
  await field('ID').fill('919108f7-52d1-4320-9bac-f847db4148a8');
  await page.getByText('UUID version 4', { exact: true }).waitFor();
  assert.equal(await page.getByText('Created (UTC)').count(), 0);
});

test('the wrong character is marked as text, even an invisible one', async (t) => {
  const { page, field } = await openReader(t);
  for (const [text, mark] of [
    ['01ARZ3NDEK<img src=x>5FAV7', '<'],
    [`${A.slice(0, 10)}\u200b${A.slice(10)}`, 'U+200B'],
  ]) {
    await field('ID').fill(text);
    assert.deepEqual([await page.locator('mark').textContent(), await page.locator('img').count()], [mark, 0]);
  }
});

test('a repair is one click away', async (t) => {
  const { page, field, button } = await openReader(t);
  await field('ID').fill(` "O${A.slice(1)}"`);
  await button(`Use ${A}`).click();
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
});

test('a stored ULID that passes for a UUID shows its reading in full', async (t) => {
  const { page, field } = await openReader(t);
  await field('ID').fill('019ca945-0a00-4abc-9def-0123456789ab');
  assert.equal(await valueNamed(page, 'Created (UTC)'), '2026-03-01T12:00:00.000Z');
  assert.match(await valueNamed(page, 'Local time'), /9:00:00/);
});

test('the age is exact enough, and keeps up with the clock', async (t) => {
  const { page, field } = await openReader(t);
  await field('ID').fill(ulid(Date.now() - 23.5 * 2_629_800_000));
  assert.equal(await valueNamed(page, 'Age'), '23 months ago');
  await page.clock.setFixedTime(Date.now() + 4e10);
  await page.locator('dd', { hasText: '3 years ago' }).waitFor();
});

test('a list gives a row for each line, and a table that stays text', async (t) => {
  const { page, field, copied } = await openReader(t);
  await field('ID').fill(`${A}\n\n=cmd()\n${decode(A).uuid}\n`);
  assert.equal(await page.locator('tbody tr').count(), 4);
  const rows = (await copied('Copy as table')).split(/\r?\n/).map((row) => row.split('\t'));
  assert.deepEqual(
    rows.map((row) => row.slice(0, 2)),
    [
      ['Input', 'Created (UTC)'],
      [A, A_ISO],
      ['', ''],
      ["'=cmd()", ''],
      [decode(A).uuid, A_ISO],
    ],
  );
  assert.deepEqual(rows[4].slice(3, 5), [A, decode(A).uuid]);
});

test('a refused Copy gives advice', async (t) => {
  const { page, field, button } = await openReader(t);
  await field('ID').fill(A);
  await page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  });
  await button('Copy Hex').click();
  await page.getByText('Select the text and press Ctrl+C').waitFor();
});

test('a repair changes only the wrong character', async (t) => {
  const { page, field } = await openReader(t);
  await field('ID').fill('Where is inv_o1kjmma2g04t7qfgjpfvyetw9t?\nThanks');
  await page.getByRole('button', { name: /^Use / }).click();
  assert.equal(await field('ID').inputValue(), 'Where is inv_01kjmma2g04t7qfgjpfvyetw9t?\nThanks');
});

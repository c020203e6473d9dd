// From the IDs of Scan text to the lines that hold them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { decode, ulid } from 'ulid-wasm';
import { ulid as command, write } from '../command/support.js';
import { A } from '../support/index.js';
import { openScanner } from './support.js';

const START = Date.parse('2026-01-01T12:00Z');
const LINES = ['start', 'é <b>one</b>', `paid «${A}» <i>ok</i>`, 'three', 'four', 'five', 'six'];
const LOG = `${LINES.join('\r\n')}\r\n`;
/** More than the page reads at once. */
const FILLER = `${'é'.repeat(99)}\n`.repeat(12_000);

for (const [name, file] of Object.entries({
  plain: Buffer.from(FILLER + LOG),
  gzipped: gzipSync(FILLER + LOG),
  'UTF-16': Buffer.from(`\ufeff${FILLER}${LOG}`, 'utf16le'),
})) {
  test(`a row shows its line of a ${name} file, with the ID marked`, async (t) => {
    const { page, pick } = await openScanner(t);
    await pick({ 'app.log': file });
    assert.equal(await page.locator('tbody mark').textContent(), A);
    assert.equal(await page.locator('tbody summary').textContent(), LINES[2]);
  });
}

test('opening a row shows the lines around it, with their numbers', async (t) => {
  const { page, type } = await openScanner(t);
  await type(LOG, '1 ID');
  await page.locator('tbody summary').click();
  await page.locator('.around mark').waitFor();
  assert.deepEqual(
    await page.locator('.around > span').allTextContents(),
    LINES.slice(0, 6).flatMap((line, index) => [String(index + 1), line]),
  );
});

test('a very long line shows its start, and the text around its ID', async (t) => {
  const { page, pick } = await openScanner(t);
  await pick({ 'app.log': `first\n12:00 WARN ${FILLER.replaceAll('\n', ' ')}${A} ${'é'.repeat(1e6)}` });
  await page.locator('tbody mark').waitFor();
  assert.match(
    await page.locator('tbody summary').textContent(),
    new RegExp(`^12:00 WARN é+…[é ]{50,200}${A} é{50,200}…$`),
  );
});

test('the End key reaches the last row of the table', async (t) => {
  const { page, type } = await openScanner(t);
  const lines = Array.from({ length: 100 }, (_, index) => `${ulid(START + index)} ${'word '.repeat(30)}`);
  await type(lines.join('\n'), '100 IDs');
  await page.locator('tbody mark').nth(99).waitFor({ state: 'attached' });
  const table = page.locator('.hits');
  await table.press('End');
  const isAtEnd = (frame) => frame.scrollHeight - frame.scrollTop - frame.clientHeight <= 1;
  await page.waitForFunction(isAtEnd, await table.elementHandle());
  assert.ok(await page.locator('tbody mark').nth(99).isVisible());
});

test('following an ID lists each line that has it once, in any spelling and any file', async (t) => {
  const { page, pick, button, download } = await openScanner(t);
  const { uuid, hex, base64 } = decode(A);
  const first = [`a ${A} ${A}`, `b ${hex}`];
  const second = [`c ${uuid}`, `d "${base64}"`, `e usr${A.toLowerCase()}`];
  const logOf = (lines) => lines.map((line) => `${line}\n${ulid(START)}\n`).join('');
  await pick({ 'a.log': logOf(first), 'b.log.gz': gzipSync(logOf(second)) });
  await page.locator('tbody summary').first().click();
  await button('Follow this ID').click();
  const followed = page.getByRole('region', { name: 'Followed ID' });
  await followed.locator('mark').nth(4).waitFor();
  assert.deepEqual(await followed.locator('summary').allTextContents(), [...first, ...second]);
  assert.equal(await download('Download these lines'), `${[...first, ...second].join('\n')}\n`);
});

test('Download lines saves what ulid grep prints for the selection', async (t) => {
  const { pick, says, button, field, download } = await openScanner(t);
  const lineOf = (n) => `${n} é ${n % 3 ? 'order' : 'back_order'}_${ulid(START + n * 1000)} req_${ulid(START)}`;
  const lines = Array.from({ length: 300 }, (_, n) => lineOf(n));
  const files = { 'a.log': lines.slice(0, 150).join('\r\n'), 'b.log.gz': gzipSync(lines.slice(150).join('\n')) };
  await pick(files);
  await says('600 IDs');
  await button('order (200)').click();
  await field('From (UTC)').fill('12:01');
  await field('To (UTC)').fill('12:04');
  await says('120 IDs');
  for (const [name, data] of Object.entries(files)) write(name, data);
  const { stdout } = command('grep --prefix order_ --from 2026-01-01T12:01 --to 2026-01-01T12:04 a.log b.log.gz');
  assert.equal(stdout.split('\n').length, 121);
  assert.equal(await download('Download lines'), stdout);
});

test('after Find or Show, each download holds what the table lists', async (t) => {
  const { page, type, field, download } = await openScanner(t);
  const lines = [`a ${A}`, `b ${ulid(START)}`, `c ${A}`];
  await type(lines.join('\n'), '3 IDs');
  await field('Find').fill(A);
  assert.equal(await download('Download lines'), `${lines[0]}\n${lines[2]}\n`);
  await page.getByLabel('Show').selectOption('Repeats (1)');
  assert.equal(await download('Download lines'), `${lines[2]}\n`);
});

test('an empty table offers no download', async (t) => {
  const { page, type, field } = await openScanner(t);
  await type(LOG, '1 ID');
  await field('Find').fill('nothing like it');
  assert.equal(await page.getByRole('button', { name: /^Download/ }).count(), 0);
});

test('the table is one stop for the Tab key', async (t) => {
  const { page, type } = await openScanner(t);
  await type([A, A, A].join('\n'), '3 IDs');
  await page.locator('.hits').press('Tab');
  assert.equal(await page.locator('.hits:focus-within').count(), 0);
});

test('the arrow keys lead to a row and its button, and Stop following returns there', async (t) => {
  const { page, type, button } = await openScanner(t);
  await type(`a ${A}\nb ${A}\nc ${A}`, '3 IDs');
  await page.locator('.hits').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await button('Follow this ID').waitFor();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await button('Stop following').click();
  assert.equal(await page.locator('summary:focus').textContent(), `b ${A}`);
});

import assert from 'node:assert/strict';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { generateText, ulid, uuid7 } from 'ulid-wasm';
import { A, A_ISO, scratch } from '../support/index.js';
import { openScanner } from './support.js';

const START = Date.parse('2026-01-01');
/** One ID a second, for eight minutes. */
const STEADY = Array.from({ length: 480 }, (_, index) => ulid(START + index * 1000));

test('a file dropped beside the card is scanned, and the CSV has every hit with its flags', async (t) => {
  const { page, choose, says, download } = await openScanner(t);
  await choose('Generate');
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], '<b>.log'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    `=cmd() <b>${A}</b>\n${generateText(250)}${A}`,
  );
  await says('<b>.log: 252 IDs');
  const rows = (await download('Download CSV')).trimEnd().split('\n');
  assert.deepEqual(
    [rows.length, rows[1], rows[252]],
    [253, `${A},${A_ISO},1,ulid,false,false`, `${A},${A_ISO},252,ulid,true,true`],
  );
});

test('a long scan can be cancelled', async (t) => {
  const { page, button, says } = await openScanner(t);
  const long = join(scratch(), 'long.log');
  writeFileSync(long, generateText(1e6).repeat(7));
  await page.locator('#file').setInputFiles(long);
  await button('Cancel').click();
  await says('Cancelled.');
  assert.equal(await page.locator('table').count(), 0);
});

test('several files, one of them gzip, are one list whose ends are placed', async (t) => {
  const { says, pick, download } = await openScanner(t);
  await pick({ '=a.log': `x\n${STEADY[0]}`, 'b.gz': gzipSync(`\n\n${A}`) });
  await says(`Earliest: ${A} on line 3 of b.gz`);
  await says(`Latest: ${STEADY[0]} on line 2 of =a.log`);
  assert.match(await download('Download CSV'), /,'=a.log\n.*,b.gz\n$/);
});

test('other kinds and implausible dates are a tick away', async (t) => {
  const { page, says, type } = await openScanner(t);
  await type(`${A} _id=6553f100a1b2c3d4e5f60718 0E72ZM0005AYD 4jg30xsezm9c2r7h1a5k8n3pqd`, '2 IDs, from');
  await says('1 word with an implausible date');
  await page.getByLabel('Include implausible dates').check();
  await says('3 IDs, from');
  await page.getByText('What to look for').click();
  await page.getByRole('checkbox', { name: 'TSID' }).check();
  await says('4 IDs, from');
});

test('the table reaches every hit, sorts and filters', async (t) => {
  const { page, button, field, column, type, says } = await openScanner(t);
  await type([...STEADY, ...STEADY.slice(0, 8)].join('\n'), '488 IDs');
  await button('Last').click();
  assert.equal((await column(1)).at(-1), '488');
  await button('Created (UTC)').click();
  assert.deepEqual((await column(1)).slice(0, 3), ['1', '481', '2']);
  await page.getByLabel('Show').selectOption('Out of order (1)');
  assert.deepEqual(await column(1), ['481']);
  await page.getByLabel('Show').selectOption('Repeats (8)');
  await field('Find').fill(STEADY[2].slice(-9).toLowerCase());
  assert.deepEqual(await column(1), ['483']);
  await page.getByText('Examples').first().click();
  await says('the first 5 of 8');
});

test('dragging on the plot narrows the CSV to a window, which one click carries into Time range', async (t) => {
  const { page, button, field, type, download } = await openScanner(t);
  await type([A, ...STEADY].join('\n'), '1 ID far from the rest');
  await page.locator('.bars').scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator('.bars').boundingBox();
  await page.mouse.move(x + 0.26 * width, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 0.49 * width, y + 20);
  await page.mouse.up();
  const ids = (await download('Download CSV')).match(/^\w{26}/gm);
  assert.deepEqual(ids, STEADY.slice(120, 240));
  await button('Use in Time range').click();
  assert.match(await field('From').inputValue(), /^2026-01-01T00:01:59/);
});

test('the keyboard chooses a window too', async (t) => {
  const { page, type, says } = await openScanner(t);
  await type(STEADY.join('\n'), '480 IDs');
  await page.getByLabel('Window start').press('End');
  await says('Rows 1 to 10 of 10');
});

test('long pastes add up', async (t) => {
  const { page, field, says } = await openScanner(t);
  for (const summary of ['Pasted text: 8,000 IDs', '2 inputs: 16,000 IDs']) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), generateText(8000));
    await field('Log text').press('ControlOrMeta+V');
    await says(summary);
  }
});

test('results outlast a Space and a refused file', async (t) => {
  const { field, pick, says, alert, column } = await openScanner(t);
  await pick({ 'a.log': A });
  await says('a.log: 1 ID');
  await field('Log text').press('Space');
  await pick({ 'b.zip': 'PK\x03\x04' });
  await says('ZIP archive');
  assert.match(await alert.textContent(), /^b.zip: /);
  assert.deepEqual([await column(2), await field('Log text').inputValue()], [[A], ' ']);
});

test('a log that is still being written is named as such', async (t) => {
  const { page, says } = await openScanner(t);
  const live = join(scratch(), 'live.log');
  writeFileSync(live, A);
  await page.locator('#file').setInputFiles(live);
  await says('live.log: 1 ID');
  await page.waitForTimeout(1100);
  appendFileSync(live, '\nmore');
  await page.getByLabel('Log text').fill(STEADY[0]);
  await says('as a log does while it is written');
});

test('a dropped folder is named as one', async (t) => {
  const { page, says } = await openScanner(t);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [scratch()], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 640, y: 300, data });
  await says('is a folder');
});

test('at 360 pixels no date breaks', async (t) => {
  const { page, type } = await openScanner(t, { viewport: { width: 360, height: 800 } });
  await type(STEADY.slice(0, 3).join('\n'), '3 IDs');
  const broken = await page.locator('ulid-scanner .frame').evaluate((frame) => {
    const walker = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
    const dates = [];
    while (walker.nextNode()) {
      for (const { 0: date, index } of walker.currentNode.data.matchAll(/\d{4}-\S+Z/g)) {
        const range = document.createRange();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + date.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) dates.push(date);
      }
    }
    return dates;
  });
  assert.deepEqual(broken, []);
});

test('every member of a gzip file is read', async (t) => {
  const { says, pick } = await openScanner(t);
  await pick({ 'a.gz': Buffer.concat([1, 2, 3].flatMap(() => [gzipSync(generateText(5000)), Buffer.alloc(4)])) });
  await says('a.gz: 15,000 IDs');
});

test('a paste after Select all replaces a long one', async (t) => {
  const { page, field, says } = await openScanner(t);
  for (const [count, summary] of [
    [8000, 'Pasted text: 8,000 IDs'],
    [9000, 'Pasted text: 9,000 IDs'],
    [3, /^3 IDs/],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), generateText(count));
    for (const key of ['A', 'V']) await field('Log text').press(`ControlOrMeta+${key}`);
    await says(summary);
  }
});

test("a second file's scan hides the first one's result, and Cancel brings it back", async (t) => {
  const { page, button, says, pick, column } = await openScanner(t);
  const long = join(scratch(), 'long.log');
  writeFileSync(long, generateText(1e6).repeat(7));
  await pick({ 'a.log': A });
  await says('a.log: 1 ID');
  await page.locator('#file').setInputFiles(long);
  await says('Scanning long.log');
  assert.equal(await button('Download CSV').count(), 0);
  await button('Cancel').click();
  await says('Cancelled. a.log: 1 ID');
  assert.deepEqual(await column(2), [A]);
});

test('the audit covers every kind', async (t) => {
  const { type } = await openScanner(t);
  await type(`${A}\n${'_id=6553f100a1b2c3d4e5f60718\n'.repeat(2)}`, '1 repeat: 2 distinct IDs among 3');
});

test('a kind or a prefix narrows the plot, the table and the CSV', async (t) => {
  const { button, type, says, column, download } = await openScanner(t);
  const lines = [...STEADY.slice(0, 6).map((id, n) => `${n < 4 ? 'order' : 'user'}_${id}`), uuid7(START)];
  await type(lines.join('\n'), 'The tallest bar is 2 IDs');
  await button('UUID (1)').click();
  assert.deepEqual(await column(1), ['7']);
  await button('UUID (1)').click();
  await button('user (2)').click();
  await says('The tallest bar is 1 ID');
  assert.deepEqual((await download('Download CSV')).match(/^\w{26}/gm), STEADY.slice(4, 6));
});

test('the CSV names the prefix of each ID', async (t) => {
  const { field, download } = await openScanner(t);
  await field('Log text').fill(`order_${A}\nuser_${A}`);
  assert.match(await download('Download CSV'), /,prefix\n.*,order\n.*,user\n$/);
});

test('the figures and the findings describe the pressed prefix alone', async (t) => {
  const { page, button, type, says } = await openScanner(t);
  await type([3, 0, 4, 1, 5].map((at, n) => `${n % 2 ? 'user' : 'order'}_${STEADY[at]}`).join('\n'), '5 IDs');
  await button('order (3)').click();
  await says('3 IDs, from 2026-01-01T00:00:03');
  await says(`Earliest: ${STEADY[3]} on line 1`);
  const choices = await page.getByLabel('Show').locator('option').allTextContents();
  assert.deepEqual(choices, ['All (3)', 'Repeats (0)', 'Out of order (0)']);
});

test('Find looks at prefixes too', async (t) => {
  const { field, type, column } = await openScanner(t);
  await type(`order_${STEADY[0]}\nuser_${STEADY[1]}`, '2 IDs');
  await field('Find').fill(`user_${STEADY[1]}`);
  assert.deepEqual(await column(1), ['2']);
});

test('Undo after a long paste gives the text before it, and nothing else', async (t) => {
  const { page, field, says, type } = await openScanner(t);
  await type(`${A} ${STEADY[0]}`, /^2 IDs/);
  await page.evaluate((text) => navigator.clipboard.writeText(text), generateText(8000));
  for (const key of ['A', 'V']) await field('Log text').press(`ControlOrMeta+${key}`);
  await says('Pasted text: 8,000 IDs');
  await field('Log text').press('ControlOrMeta+Z');
  await says(/^2 IDs/);
});

test('24 hex digits that are not marked as an ObjectId are a tick away', async (t) => {
  const { page, type, says } = await openScanner(t);
  await type(`${A} nonce=6553f100a1b2c3d4e5f60718`, /^1 ID/);
  await page.getByText('What to look for').click();
  await page.getByRole('checkbox', { name: /24 hex digits/ }).check();
  await says(/^2 IDs/);
});

test('at 360 pixels a UUID is shown whole', async (t) => {
  const { page, type } = await openScanner(t, { viewport: { width: 360, height: 800 } });
  await type(`${uuid7(START)}\n${uuid7(START + 1)}`, '2 IDs');
  const { x, width } = await page.locator('tbody td:nth-child(2)').first().boundingBox();
  const frame = await page.locator('ulid-scanner .frame').boundingBox();
  assert.ok(x + width <= frame.x + frame.width);
});

test('a stored ULID that passes for a UUID is a tick away', async (t) => {
  const { page, type, says } = await openScanner(t);
  await type(`${A} 019ca945-0a00-4abc-9def-0123456789ab`, /^1 ID/);
  await page.getByText('What to look for').click();
  await page.getByRole('checkbox', { name: /stored ULID/ }).check();
  await says(/^2 IDs/);
});

const hourly = (hours) => Array.from({ length: hours }, (_, hour) => ulid(START + (22 + hour) * 3_600_000)).join('\n');

test('in a log that crosses midnight, a time without a date is that time within the log', async (t) => {
  const { type, field, column } = await openScanner(t);
  await type(hourly(6), '6 IDs');
  await field('From (UTC)').fill('23:30');
  await field('To (UTC)').fill('01:30');
  assert.deepEqual(await column(1), ['3', '4']);
});

test('a time that the log has twice needs its date', async (t) => {
  const { type, field, says } = await openScanner(t);
  await type(hourly(30), '30 IDs');
  await field('From (UTC)').fill('23:30');
  await says('on more than one day. Add the date, as in 2026-01-01 23:30');
});

test('the counts of kinds follow the pressed prefix, and the reverse', async (t) => {
  const { button, type } = await openScanner(t);
  await type(`order_${STEADY[0]} order_${uuid7(START)} user_${STEADY[1]} user_${STEADY[2]}`, '4 IDs');
  await button('order (2)').click();
  await button('ULID (1)').click();
  assert.ok(await button('order (1)').isVisible());
});

test('the example has a repeat and two prefixes', async (t) => {
  const { page, button, says } = await openScanner(t);
  await button('Try an example').click();
  await says('1 repeat');
  assert.equal(await page.getByRole('button', { name: /^(order|user) \(/ }).count(), 2);
});

test('a file replaces the example', async (t) => {
  const { button, says, pick, column } = await openScanner(t);
  await button('Try an example').click();
  await says('1 repeat');
  await pick({ 'a.log': A });
  await says('a.log: 1 ID');
  assert.deepEqual(await column(2), [A]);
});

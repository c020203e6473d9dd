// Finding a burst in the scanner's plot.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ulid } from 'ulid-wasm';
import { openScanner } from './support.js';

const START = Date.parse('2026-01-01T12:00Z');
const BURST = Array.from({ length: 400 }, (_, n) => ulid(START + n * 5));
const OLD = Array.from({ length: 40 }, (_, n) => ulid(START - (n + 1) * 30 * 864e5));

async function openBurst(t, options) {
  const opened = await openScanner(t, options);
  await opened.type([...OLD, ...BURST].join('\n'), '440 IDs');
  const axis = () => opened.page.locator('.axis time').allTextContents();
  return { ...opened, axis };
}

test('old IDs do not hide a burst, and zooming out takes them in', async (t) => {
  const { axis, button, says } = await openBurst(t);
  await says('40 IDs far from the rest');
  assert.deepEqual(await axis(), ['2026-01-01T12:00:00.000Z', '2026-01-01T12:00:01.995Z']);
  await button('Zoom out').click();
  assert.match((await axis())[0], /^2022-/);
});

test('the plot zooms down to one millisecond, and back out', async (t) => {
  const { page, axis, button, says } = await openBurst(t);
  const before = await axis();
  for (const _ of ['42 ms', '1 ms']) {
    await page.getByLabel('Window end').press('Home');
    await button('Zoom in').click();
  }
  assert.deepEqual(await axis(), [before[0], before[0]]);
  await says('Rows 1 to 1 of 1.');
  for (const _ of ['42 ms', 'all']) await button('Zoom out').click();
  assert.deepEqual(await axis(), before);
  await says('of 440.');
});

test('a typed window narrows the CSV', async (t) => {
  const { field, download } = await openBurst(t);
  await field('From (UTC)').fill('2026-01-01 12:00:01');
  await field('To (UTC)').fill('2026-01-01 12:00:01.100');
  assert.deepEqual((await download('Download CSV')).match(/^\w{26}/gm), BURST.slice(200, 220));
});

test('a window that is typed wrongly leaves no rows of the last one', async (t) => {
  const { field, says, column } = await openBurst(t);
  await field('From (UTC)').fill('soon');
  await says('Not a valid time');
  assert.deepEqual(await column(1), []);
});

test('with no window, Time range gets all the IDs', async (t) => {
  const { button, field } = await openBurst(t);
  await button('Use in Time range').click();
  const window = [await field('From').inputValue(), await field('To').inputValue()];
  assert.deepEqual(window.map(Date.parse), [START - 1200 * 864e5, START + 1996]);
});

test('a touch that scrolls across the plot chooses nothing', async (t) => {
  const { page, says } = await openBurst(t, { hasTouch: true, viewport: { width: 360, height: 640 } });
  await page.locator('.bars').evaluate((bars) => bars.scrollIntoView({ block: 'center' }));
  const [{ x, y }, before] = [await page.locator('.bars').boundingBox(), await page.evaluate('scrollY')];
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x: x + 100, y: y + 50 }]);
  for (let step = 1; step < 10; step++) await touch('touchMove', [{ x: x + 100 + step, y: y + 50 - 20 * step }]);
  await touch('touchEnd', []);
  await page.waitForFunction((top) => scrollY > top, before);
  await says('of 440.');
});

test('the slider that has the focus shows it', async (t) => {
  const { page } = await openBurst(t);
  const look = () => page.locator('.sliders').screenshot();
  const idle = await look();
  await page.getByLabel('Window start').press('Shift');
  const first = await look();
  await page.keyboard.press('Tab');
  assert.ok(!first.equals(idle) && !first.equals(await look()));
});

test('a drag across the whole plot leaves out the IDs outside it', async (t) => {
  const { page, says } = await openBurst(t);
  await page.locator('.bars').scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator('.bars').boundingBox();
  await page.mouse.move(x + 1, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + 20);
  await page.mouse.up();
  await says('of 400.');
});

test('thumbs that overlap can be dragged apart', async (t) => {
  const { page, says } = await openBurst(t, { viewport: { width: 360, height: 800 } });
  await page.getByLabel('Window start').press('End');
  await page.locator('.sliders').scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.getByLabel('Window start').boundingBox();
  await page.mouse.move(x + width - 12, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await says(/Rows 1 to 100 of (19|20)\d\./);
});

test('an open end stays open when another prefix is pressed', async (t) => {
  const { button, field, type, column } = await openScanner(t);
  await type([0, 1, 2, 3].map((n) => `${n < 2 ? 'a' : 'b'}_${ulid(START + n * 60_000)}`).join('\n'), '4 IDs');
  await button('a (2)').click();
  await field('From (UTC)').fill('12:01');
  await button('b (2)').click();
  assert.deepEqual(await column(1), ['3', '4']);
});

test('ticking a kind keeps the window', async (t) => {
  const { page, field, says } = await openBurst(t);
  await field('From (UTC)').fill('2026-01-01 12:00:01');
  await page.getByText('What to look for').click();
  await page.getByRole('checkbox', { name: 'TSID' }).check();
  await page.locator('#result:not([inert])').first().waitFor({ state: 'attached' });
  await says('of 200.');
});

test("a bare time is on the plotted IDs' day, whatever strays there are", async (t) => {
  const { field, says } = await openBurst(t);
  await field('From (UTC)').fill('12:00:01');
  await field('To (UTC)').fill('14:01+0200');
  await says('of 200.');
});

const ORDERS_AND_USERS = [0, 1, 2, 3].map((n) => `${n < 3 ? 'order' : 'user'}_${ulid(START + n * 60_000)}`).join('\n');

test('the counts on the buttons follow the window', async (t) => {
  const { button, field, type } = await openScanner(t);
  await type(ORDERS_AND_USERS, '4 IDs');
  await field('From (UTC)').fill('12:02');
  for (const name of ['ULID (2)', 'order (1)', 'user (1)']) assert.ok(await button(name).isVisible(), name);
});

test('changing an option keeps the pressed prefix', async (t) => {
  const { page, button, type, column } = await openScanner(t);
  await type(ORDERS_AND_USERS, '4 IDs');
  await button('user (1)').click();
  await page.getByText('What to look for').click();
  await page.getByRole('checkbox', { name: 'TSID' }).check();
  await page.locator('ulid-scanner #result:not([inert])').waitFor();
  assert.equal(await button('user (1)').getAttribute('aria-pressed'), 'true');
  assert.deepEqual(await column(1), ['4']);
});

for (const joint of ['_', ':']) {
  test(`a selection of IDs that are joined by ${joint} is audited as it is`, async (t) => {
    const { field, type, says } = await openScanner(t);
    const pairs = [0, 2, 4].map((n) => [n, n + 1].map((minute) => ulid(START + minute * 60_000)).join(joint));
    await type(pairs.join('\n'), '6 IDs');
    await field('From (UTC)').fill('12:01');
    await says(/^5 IDs.*a selection from 6/);
  });
}

// The reader, given a ticket, a URL or a column.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, generateText, ulid } from 'ulid-wasm';
import { valueNamed } from '../support/browser.js';
import { A, A_ISO } from '../support/index.js';
import { openPage } from './support.js';

const B = ulid(1.7e12);
const DISCORD = ['175928847299117063', '381880193251409931', '1180000000000000000'];

async function read(t, text, options) {
  const opened = await openPage(t, 'Read the timestamp', options);
  await opened.field('ID').fill(text);
  const column = (index) => opened.page.locator(`tbody td:nth-child(${index})`).allTextContents();
  const table = async (name = 'Copy as table') =>
    (await opened.copied(name)).split(/\r?\n/).map((row) => row.split('\t'));
  return { ...opened, column, table };
}

test('a ticket with one ID gives its card', async (t) => {
  const { page, field } = await read(t, '');
  for (const ticket of [
    `Hello,\n\nOrder ORD-${A} failed at 2026-10-12T09:30:00Z.\nCall 4915112345678901 about ${A}.\n\nThanks`,
    `Hi\n${A}\nThanks`,
    `Hi team\n${A}`,
    `Please refund this:\n${A}`,
    `${'A long story. '.repeat(400)}\nid=${A}`,
  ]) {
    await field('ID').fill(ticket);
    assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO, ticket);
  }
});

test('several IDs give a list, whatever separates them', async (t) => {
  const { field, column } = await read(t, '');
  for (const between of [' ', ',', '\t', '/', '-', '_', '|', '","', ' and\nalso, ']) {
    await field('ID').fill(`see ${A}${between}${B}`);
    assert.deepEqual(await column(2), [A_ISO, decode(B).iso], between);
  }
});

test('a damaged ID in a ticket is listed as one, and its pieces get no date', async (t) => {
  const { column } = await read(t, `Both ${B} and ${A.slice(0, 13)}.${A.slice(13)} are gone.`);
  assert.deepEqual(await column(2), [decode(B).iso, '']);
});

test('a chosen reading dates the whole list, and goes into the link', async (t) => {
  const { page, column, copied } = await read(t, `https://discord.com/channels/${DISCORD.join('/')}`);
  assert.deepEqual(await column(1), DISCORD);
  await page.getByLabel('Read as').selectOption('discord');
  const link = await copied('Copy link');
  await page.goto('about:blank');
  await page.goto(link);
  const dates = DISCORD.map((id) => new Date(Number(BigInt(id) >> 22n) + 1420070400000).toISOString());
  assert.deepEqual(await column(2), dates);
});

test('a column with its header is copied with one row for each line', async (t) => {
  const { table } = await read(t, `Order ID\n${A}\n\nn/a\n${A}\n`);
  assert.deepEqual(
    (await table()).map((row) => row.slice(0, 2)),
    [
      ['Order ID', 'Created (UTC)'],
      [A, A_ISO],
      ['', ''],
      ['n/a', ''],
      [A, A_ISO],
    ],
  );
});

test('a column without a header can be copied without headings', async (t) => {
  const { table } = await read(t, `${A}\n${B}`);
  assert.deepEqual(
    (await table('Copy without headings')).map(([input]) => input),
    [A, B],
  );
});

test('a column of sentences keeps its rows', async (t) => {
  const { column } = await read(t, `note\nRefund ${A}\n\nRefund ${A} again`);
  assert.deepEqual(await column(2), ['', A_ISO, '', A_ISO]);
});

test('a list has the warning that a single ID gets', async (t) => {
  const { column } = await read(t, `${B.slice(0, 13)}\n${DISCORD[0]}`);
  assert.match((await column(6))[0], /Half a ULID has this shape/);
});

test('a piece of a ULID in a column of ULIDs gets no date', async (t) => {
  const { column } = await read(t, [A, B.slice(0, 13), B].join('\n'));
  assert.deepEqual(await column(2), [A_ISO, '', decode(B).iso]);
});

test('a ULID that is broken over two lines gets its repair, and no date', async (t) => {
  const { page, button } = await read(t, `${A.slice(0, 13)}\n${A.slice(13)}`);
  assert.equal(await page.locator('ulid-reader time').count(), 0);
  await button(`Use ${A}`).click();
  assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
});

test('Read as offers only what can date the text', async (t) => {
  const { page } = await read(t, DISCORD[0]);
  const offered = await page
    .getByLabel('Read as')
    .locator('option')
    .evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual([offered.includes('discord'), offered.includes('ulid')], [true, false]);
});

test('the count of lines without a valid ID leads to each of them', async (t) => {
  const { page, button } = await read(t, [...Array(150).fill(A), 'lost', ...Array(150).fill(B), 'gone'].join('\n'));
  for (const text of ['lost', 'gone']) {
    await button('2 without a valid ID').click();
    assert.equal(await page.locator('tr:focus td').first().textContent(), text);
  }
});

test('a long list shows a page at a time, and is copied whole', async (t) => {
  const { column, table } = await read(t, generateText(5000));
  assert.deepEqual([(await column(1)).length, (await table()).length], [100, 5001]);
});

test('at 360 pixels a list shows its dates', async (t) => {
  const { page } = await read(t, `${A}\n${B}`, { viewport: { width: 360, height: 800 } });
  const { x, width } = await page.locator('tbody time').first().boundingBox();
  assert.ok(x + width < 360);
});

test("one click carries an ID's prefix, case and day into Time range", async (t) => {
  const { page, button } = await read(t, `Refund ORD-${A.toLowerCase()}.`);
  await button('Use in Time range').click();
  const [from, to] = ['2016-07-30', '2016-07-31'].map((day) => ulid(new Date(day), () => 0).toLowerCase());
  assert.equal(await valueNamed(page, 'SQL'), `"id" >= 'ORD-${from}' AND "id" < 'ORD-${to}'`);
});

test('a UUID is carried into a storage that can hold it', async (t) => {
  const { page, button } = await read(t, '017f22e2-79b0-7cc3-98c4-dc0c0c07398f');
  await button('Use in Time range').click();
  assert.equal(await page.getByLabel('Storage').inputValue(), 'postgres-uuid');
});

test('a link to a local file is shown, with a word on why it cannot be shared', async (t) => {
  const { page, field, copied } = await read(t, A);
  assert.equal(await copied('Copy link'), await field('Text to copy').inputValue());
  await page.getByText('no one else can open it').waitFor();
});

test('a column that is mostly NULL keeps a row for each line', async (t) => {
  const { column } = await read(t, ['id', A, 'NULL', 'NULL', 'NULL', B, 'NULL'].join('\n'));
  assert.deepEqual(await column(2), ['', A_ISO, '', '', '', decode(B).iso, '']);
});

test('a cell with two IDs does not shift the rows of a column', async (t) => {
  const { column } = await read(t, ['id', `${A}, ${B}`, ...Array(9).fill(A)].join('\n'));
  assert.deepEqual(await column(2), ['', '', ...Array(9).fill(A_ISO)]);
});

test('a quoted cell with a line break has one row', async (t) => {
  const { column } = await read(t, `id\n${A}\n"see\nabove"\n${B}\n${A}`);
  assert.deepEqual(await column(2), ['', A_ISO, '', decode(B).iso, A_ISO]);
});

test('any text of several lines can have a row for each, from its empty first one on', async (t) => {
  const { page, table } = await read(t, ['', 'lost', 'unknown', A, 'ask Sales', 'later'].join('\n'));
  await page.getByLabel('A row for each line').check();
  assert.deepEqual(
    (await table('Copy without headings')).map((row) => row[1]),
    ['', '', '', A_ISO, '', ''],
  );
});

test('a column of stored ULIDs has only dates under Created, also where one passes for a UUID', async (t) => {
  const { column } = await read(t, [decode(A).uuid, decode(A).uuid, '019ca945-0a00-4abc-9def-0123456789ab'].join('\n'));
  assert.deepEqual(await column(2), [A_ISO, A_ISO, '2026-03-01T12:00:00.000Z']);
});

test("a UUIDv7's note does not repeat its date", async (t) => {
  const { column } = await read(t, `017f22e2-79b0-7cc3-98c4-dc0c0c07398f\n${A}`);
  assert.equal((await column(6))[0], 'UUID version 7');
});

test('a quoted line break in a second column does not add a row', async (t) => {
  const { column } = await read(t, `id\tnote\n${A}\t"x\ny"\n${B}\tz`);
  assert.deepEqual(await column(2), ['', A_ISO, decode(B).iso]);
});

const headerTick = (page) => page.getByLabel('First line is a header');

test('a word above a column is shown as its header, and the table keeps its rows in line', async (t) => {
  const { page, table } = await read(t, ['Reference', A, 'pending', B].join('\n'));
  assert.ok(await headerTick(page).isChecked());
  assert.deepEqual(
    (await table()).map((row) => row[1]),
    ['Created (UTC)', A_ISO, '', decode(B).iso],
  );
});

test('a first cell with a typo is no header', async (t) => {
  const { page } = await read(t, [A.replace('S', 'U').slice(1), A, B].join('\n'));
  assert.equal(await headerTick(page).isChecked(), false);
});

test('the visitor can overrule the guess at a header', async (t) => {
  const { page, table } = await read(t, ['pending', A, B].join('\n'));
  await headerTick(page).uncheck();
  assert.deepEqual(
    (await table('Copy without headings')).map((row) => row[1]),
    ['', A_ISO, decode(B).iso],
  );
});

test('both ticks go into the link', async (t) => {
  const { page, copied, column } = await read(t, `see ${A} below.\nand then\n${B} too`);
  await page.getByLabel('A row for each line').check();
  await headerTick(page).check();
  const link = await copied('Copy link');
  await page.goto('about:blank');
  await page.goto(link);
  assert.deepEqual(await column(2), ['', '', decode(B).iso]);
});

test('a damaged ID in a list is marked, and its repair keeps the case', async (t) => {
  const good = A.toLowerCase();
  const { page, field, button } = await read(t, `${B}\n${good.replace('0', 'o')}\n${B}`);
  assert.equal(await page.locator('tbody mark').textContent(), 'o');
  await button(`Use ${good}`).click();
  assert.equal(await field('ID').inputValue(), `${B}\n${good}\n${B}`);
});

test('Read as holds while a text grows, and resets for another', async (t) => {
  const { page, field } = await read(t, DISCORD[0]);
  const reading = page.getByLabel('Read as');
  await reading.selectOption('discord');
  await field('ID').press('ControlOrMeta+End');
  await page.keyboard.insertText(`\n${DISCORD[1]}`);
  assert.equal(await reading.inputValue(), 'discord');
  await field('ID').fill(DISCORD[2]);
  assert.equal(await reading.inputValue(), '');
});

test('128 bits are labelled as what they probably are', async (t) => {
  const { column } = await read(t, `${decode(A).uuid}\nd41d8cd98f00b204e9800998ecf8427e`);
  assert.deepEqual(
    (await column(6)).map((note) => note.split('.')[0]),
    ['Stored ULID (probably)', 'Hash or random bytes (probably)'],
  );
});

const withTypos = (id) => id.replace('0', 'O').replace('1', 'l');

async function pasteOverAll({ page, field }, text) {
  await page.evaluate((own) => navigator.clipboard.writeText(own), text);
  for (const key of ['A', 'V']) await field('ID').press(`ControlOrMeta+${key}`);
}

test('a repair keeps the choices, and the page of the table', async (t) => {
  const { page, button, field } = await read(
    t,
    ['pending', ...Array(150).fill(B), withTypos(A), DISCORD[0]].join('\n'),
  );
  await headerTick(page).uncheck();
  await page.getByLabel('Read as').selectOption('discord');
  await button('Next').click();
  await button(`Use ${A}`).click();
  assert.ok((await field('ID').inputValue()).includes(A));
  const kept = [
    headerTick(page).isChecked(),
    page.getByLabel('Read as').inputValue(),
    page.locator('tbody tr').count(),
  ];
  assert.deepEqual(await Promise.all(kept), [false, 'discord', 53]);
});

test('a paste over all of the text resets the choices', async (t) => {
  const opened = await read(t, [A, A, B].join('\n'));
  await headerTick(opened.page).check();
  await pasteOverAll(opened, [A, B].join('\n'));
  assert.deepEqual(await opened.column(2), [A_ISO, decode(B).iso]);
});

test('Undo takes back a repair, and nothing else', async (t) => {
  const opened = await read(t, `${B}\n${B}`);
  const text = `${B}\n${withTypos(A)}`;
  await pasteOverAll(opened, text);
  await opened.button(`Use ${A}`).click();
  await opened.field('ID').press('ControlOrMeta+Z');
  assert.equal(await opened.field('ID').inputValue(), text);
});

test('a paste replaces the example', async (t) => {
  const { page, button, field } = await read(t, '');
  await button('Try an example').click();
  await page.keyboard.insertText(B);
  assert.equal(await field('ID').inputValue(), B);
});

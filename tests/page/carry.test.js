// An ID's format on its way from Read and Scan text to the SQL.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PGlite } from '@electric-sql/pglite';
import { ulid, uuid7 } from 'ulid-wasm';
import { valueNamed } from '../support/browser.js';
import { A, seeded } from '../support/index.js';
import { openPage, openScanner } from './support.js';

const START = Date.parse('2026-01-01T12:00Z');
const LOWER = 'inv_01kjmma2g04t7qfgjpfvyetw9t';

/** The button that selects each format, how to make an ID of it, and the type of its column. */
const FORMATS = [
  ['order', (time) => `order_${ulid(time)}`, 'text'],
  ['ORD-', (time) => `ORD-${ulid(time)}`, 'text'],
  ['inv', (time) => `inv_${ulid(time).toLowerCase()}`, 'text'],
  ['USER#', (time) => `USER#${ulid(time)}`, 'text'],
  ['UUID', (time) => uuid7(time), 'uuid'],
];

test('for random logs, the SQL selects exactly the rows that the page listed', async (t) => {
  const { page, choose, button, field, type, download } = await openScanner(t);
  const database = new PGlite();
  t.after(() => database.close());
  const random = seeded(25);
  for (let round = 0; round < 10; round++) {
    const made = Array.from({ length: 100 + round }, (_, n) => {
      const format = FORMATS[n % FORMATS.length];
      return { format, id: format[1](START + random.below(600_000)) };
    });
    const format = FORMATS[round % FORMATS.length];
    const [name, , column] = format;
    await choose('Scan text');
    await type(made.map(({ id }) => `saw ${id}`).join('\n'), `${made.length} IDs`);
    await page.getByRole('button', { name: new RegExp(`^${name} \\(`) }).click();
    if (random() < 0.7) await field('From (UTC)').fill(`12:0${random.below(4)}`);
    if (random() < 0.7) await field('To (UTC)').fill(`12:0${5 + random.below(4)}:30`);
    const listed = (await download('Download CSV')).match(/^[\w-]{26,36}(?=,)/gm);
    await button('Use in Time range').click();

    const rows = made.filter((row) => row.format === format || (row.format[2] === 'text' && column === 'text'));
    await database.exec(`CREATE TABLE t${round} (id ${column === 'text' ? 'text COLLATE "C"' : 'uuid'});
      INSERT INTO t${round} VALUES ${rows.map(({ id }) => `('${id}')`)}`);
    const found = await database.query(`SELECT id FROM t${round} WHERE ${await valueNamed(page, 'SQL')}`);
    assert.deepEqual(found.rows.map(({ id }) => id.slice(-listed[0].length)).sort(), listed.sort(), name);
  }
});

test('ObjectIds are carried into a filter for MongoDB', async (t) => {
  const { page, button, type } = await openScanner(t);
  await type('_id: 6553f100a1b2c3d4e5f60718', '1 ID');
  await button('Use in Time range').click();
  assert.match(await valueNamed(page, 'Filter'), /\$gte: ObjectId\("6553f1000+"\), \$lt: ObjectId\("6553f1010+"\)/);
});

test('a selection of several formats asks which is meant', async (t) => {
  const { page, button, type } = await openScanner(t);
  await type(`order_${A} ${LOWER}`, '2 IDs');
  await button('Use in Time range').click();
  await button(`${LOWER} (1)`).click();
  assert.match(await valueNamed(page, 'SQL'), /^"id" >= 'inv_01kjmma2g00{16}'/);
});

test('an ID in a sentence with other letters is carried, with its local day', async (t) => {
  const { page, choose, field, button } = await openPage(t, 'Time range', { timezoneId: 'Pacific/Kiritimati' });
  await page.getByRole('radio', { name: 'Local time' }).check();
  await choose('Read the timestamp');
  await field('ID').fill(`Grüße, Rechnung ${LOWER} fehlt`);
  await button('Use in Time range').click();
  assert.deepEqual(
    [await field('From').inputValue(), await field('Example ID').inputValue()],
    ['2026-03-02 00:00:00', LOWER],
  );
});

test('a second ID replaces all of the format of the first', async (t) => {
  const { page, choose, field, button } = await openPage(t);
  for (const id of [LOWER, uuid7(START), A]) {
    await choose('Read the timestamp');
    await field('ID').fill(id);
    await button('Use in Time range').click();
  }
  assert.match(await valueNamed(page, 'SQL'), /^"id" >= '01AR/);
});

test('Time range shows an ID that its SQL matches', async (t) => {
  const { page, field } = await openPage(t, 'Time range');
  await field('Example ID').fill(LOWER);
  const [, least, beyond] = /'(.*?)'.*'(.*?)'/.exec(await valueNamed(page, 'SQL'));
  const match = await valueNamed(page, 'An ID that it matches');
  assert.ok(/^inv_[0-9a-z]{26}$/.test(match) && least <= match && match < beyond, match);
});

test('a reload keeps what was carried', async (t) => {
  const { page, field, button } = await openPage(t, 'Read the timestamp');
  await field('ID').fill(LOWER);
  await button('Use in Time range').click();
  const sql = await valueNamed(page, 'SQL');
  await page.reload();
  assert.equal(await valueNamed(page, 'SQL'), sql);
});

test('a reload keeps a field that has an error', async (t) => {
  const { page, field, alert } = await openPage(t, 'Time range');
  await field('From').fill('soon');
  await page.reload();
  assert.match(await alert.textContent(), /^From: Not a valid time/);
});

test('a reload keeps the form after a visit to another mode', async (t) => {
  const { page, choose, field } = await openPage(t, 'Time range');
  await field('Example ID').fill(LOWER);
  for (const mode of ['Generate', 'Time range']) await choose(mode);
  await page.waitForFunction(() => history.state);
  await page.reload();
  assert.equal(await field('Example ID').inputValue(), LOWER);
});

test('an ID that is dated by another reading is not offered to Time range', async (t) => {
  const { page, field, button } = await openPage(t, 'Read the timestamp');
  await field('ID').fill(ulid(START / 1000));
  await page.getByLabel('Read as').selectOption('ulid-seconds');
  assert.equal(await button('Use in Time range').count(), 0);
});

for (const text of [`${A} is order_${A}`, `order_${A}, or /orders/${A}`, `order_id:order_${A}`]) {
  test(`the prefix is carried from ${text}`, async (t) => {
    const { field, button } = await openPage(t, 'Read the timestamp');
    await field('ID').fill(text);
    await button('Use in Time range').click();
    assert.equal(await field('Example ID').inputValue(), `order_${A}`);
  });
}

for (const key of ['order_id:', 'request-id:', 'order~', 'retry@']) {
  test(`Scan text asks whether ${key} is a prefix or a log's key`, async (t) => {
    const { choose, field, button, type } = await openScanner(t);
    await type(key + A, '1 ID');
    for (const form of [A, key + A]) {
      await choose('Scan text');
      await button('Use in Time range').click();
      await button(`${form} (1)`).click();
      assert.equal(await field('Example ID').inputValue(), form);
    }
  });
}

for (const start of ['TENANT#7#ORDER#', 'Ärende_', 'acme.inv_']) {
  test(`Read carries all of ${start}`, async (t) => {
    const { field, button } = await openPage(t, 'Read the timestamp');
    await field('ID').fill(`see ${start}${A} please`);
    await button('Use in Time range').click();
    assert.equal(await field('Example ID').inputValue(), start + A);
  });

  test(`Scan text carries all of ${start}`, async (t) => {
    const { field, button, type } = await openScanner(t);
    await type(`paid id=${start}${A}`, '1 ID');
    await button('Use in Time range').click();
    assert.equal(await field('Example ID').inputValue(), start + A);
  });
}

test('Read asks about a word with @ in it, and offers all of it', async (t) => {
  const { field, button } = await openPage(t, 'Read the timestamp');
  await field('ID').fill(`user@acme_${A}`);
  await button('Use in Time range').click();
  await button(`user@acme_${A}`).click();
  assert.equal(await field('Example ID').inputValue(), `user@acme_${A}`);
});

test('the card names a prefix with other letters whole', async (t) => {
  const { page, field } = await openPage(t, 'Read the timestamp');
  await field('ID').fill(`Ärende_${A}`);
  assert.match(await page.locator('ulid-reader #result').textContent(), /prefix “Ärende”/);
});

test('a storage that was guessed is still a guess after a reload', async (t) => {
  const { page, field } = await openPage(t, 'Time range');
  await field('Example ID').fill('6553f100a1b2c3d4e5f60718');
  await page.reload();
  await field('Example ID').fill(uuid7());
  assert.equal(await page.getByLabel('Storage').inputValue(), 'postgres-uuid');
  await page.getByText('That is a guess from the example').waitFor();
});

test("Read asks whether a word before a colon is a prefix or a log's key", async (t) => {
  const { field, button } = await openPage(t, 'Read the timestamp');
  await field('ID').fill(`request-id:${A}`);
  await button('Use in Time range').click();
  assert.ok(await button(`request-id:${A}`).isVisible());
  await button(A).click();
  assert.equal(await field('Example ID').inputValue(), A);
});

test("Time range offers the example's local day, as well as its day in UTC", async (t) => {
  const { field, button } = await openPage(t, 'Read the timestamp', { timezoneId: 'Asia/Tokyo' });
  await field('ID').fill(A);
  await button('Use in Time range').click();
  assert.equal(await field('From').inputValue(), '2016-07-30T00:00:00Z');
  await button('The example’s local day').click();
  assert.equal(await field('From').inputValue(), '2016-07-31 00:00:00');
});

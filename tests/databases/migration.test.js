// The scripts of docs/migrating.md, on a schema with much that must stay as it is.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeTime, idType } from 'ulid-wasm';
import { blocksOf } from './guides.js';
import { createOrders, openShop, whileWriting } from './shop.js';

const SCRIPTS = {
  postgres: blocksOf('migrating.md', 'sql postgres')[0],
  mysql: blocksOf('migrating.md', 'sql mysql')[0],
  sqlite: blocksOf('migrating.md', 'sh sqlite')[0],
};

/** The changes that the guide describes for prefixed IDs. */
const WITH_PREFIX = {
  postgres: (script) => script.replace(/DEFAULT (?=gen_ulid)|public_id = (?=ulid_plan)/g, "$&'order_' || "),
  mysql: (script) =>
    script
      .replaceAll('CHAR(26)', 'CHAR(32)')
      .replace('gen_ulid());', "CONCAT('order_', gen_ulid()));")
      .replace('= ulid_sorted.ulid', "= CONCAT(''order_'', ulid_sorted.ulid)"),
  sqlite: (script) => script.replace('ulid backfill', '$& --prefix order').replace('NOT 26', 'NOT 32'),
};

/** What must stop a script before its first change: the SQL that brings it about, and the message. */
const UNDATED = ['UPDATE orders SET created_at = NULL WHERE id = 7', /no created_at/];
const OWN_COLUMN = ['ALTER TABLE orders ADD public_id varchar(40)', /public_id/];
const OBSTACLES = {
  postgres: {
    'a row without a time': UNDATED,
    'a column of that name': OWN_COLUMN,
    'a time before 1970': ["UPDATE orders SET created_at = '1969-01-01' WHERE id = 7", /cannot hold/],
    'a trigger that always fires': ['ALTER TABLE orders ENABLE ALWAYS TRIGGER touch', /would fire/],
    'a child table': ['CREATE TABLE old_orders () INHERITS (orders)', /child tables/],
    'an owner who may not silence triggers': ['ALTER TABLE orders OWNER TO app', /GRANT SET/, 'SET ROLE app;\n'],
    'a policy that hides rows': [
      'ALTER TABLE orders OWNER TO app; ALTER TABLE orders FORCE ROW LEVEL SECURITY',
      /row-level security/,
      'SET ROLE app;\n',
    ],
    'missing functions': ['DROP FUNCTION gen_ulid_at', /gen_ulid_at/],
  },
  mysql: {
    'a row without a time': UNDATED,
    'a column of that name': OWN_COLUMN,
    'a trigger on UPDATE': [
      "CREATE TRIGGER stamp BEFORE UPDATE ON orders FOR EACH ROW SET NEW.note = ''",
      /would fire/,
    ],
    'times that are text': ['ALTER TABLE orders MODIFY created_at varchar(30)', /not a TIMESTAMP/],
    'missing functions': ['DROP FUNCTION gen_ulid', /gen_ulid/],
  },
  sqlite: {
    'a row without a time': UNDATED,
    'a column of that name': OWN_COLUMN,
    'a time that cannot be read': ["UPDATE orders SET created_at = 'soon' WHERE id = 7", /soon/],
  },
};

/** Makes the backfill fail at a late row, and then removes the cause. */
const LATE_FAULT = {
  postgres: [
    'ALTER TABLE orders ADD CONSTRAINT fault CHECK (id <> $ID) NOT VALID',
    'ALTER TABLE orders DROP CONSTRAINT fault',
  ],
  mysql: [
    `DELIMITER //\nCREATE TRIGGER fault BEFORE UPDATE ON orders FOR EACH ROW IF @ulid_backfill IS NULL THEN DO 0;
      ELSEIF NEW.id = $ID THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'fault'; END IF//`,
    'DROP TRIGGER fault',
  ],
};

const inOrderOfTime = (orders) => orders.toSorted((a, b) => a.time - b.time);

async function assertTimesAndOrder(shop, orders) {
  const rows = await shop.query(`SELECT id, public_id FROM orders WHERE id <= ${orders.length} ORDER BY public_id`);
  assert.deepEqual(
    rows.map(([id, ulid]) => `${id},${decodeTime(ulid)}`),
    inOrderOfTime(orders).map(({ id, time }) => `${id},${time}`),
  );
}

async function checkLargeTable(t, shop, script) {
  const orders = createOrders(100_000);
  await shop.reset(orders);
  const cells = await shop.cells(orders.length);
  const schema = await shop.schema();
  const migrate = () => shop.run(script);
  await (shop.dialect === 'sqlite' ? migrate() : whileWriting(shop, orders.length, migrate));

  await t.test('each old row has its time, and rows of equal time keep their order', () =>
    assertTimesAndOrder(shop, orders),
  );

  await t.test('every other cell is as it was', async () => assert.deepEqual(await shop.cells(orders.length), cells));

  await t.test('the schema has gained only the column and what serves it', async () => {
    const others = (await shop.schema()).filter((part) => !part.includes('public_id'));
    assert.deepEqual(others, schema);
  });

  await t.test('the column is unique', async () => {
    const [[id]] = await shop.query('SELECT public_id FROM orders WHERE id = 1');
    await assert.rejects(shop.query(`UPDATE orders SET public_id = '${id}' WHERE id = 2`), /unique|duplicate/i);
  });

  await t.test('a second run changes nothing', async () => {
    const state = async () => [await shop.query('SELECT * FROM orders ORDER BY id'), await shop.schema()];
    const before = await state();
    await migrate();
    assert.deepEqual(await state(), before);
  });

  await t.test('the triggers still fire for the application', async () => {
    await shop.query("UPDATE orders SET note = 'changed' WHERE id = 3");
    assert.deepEqual(await shop.query('SELECT order_id FROM changes WHERE order_id = 3'), [['3']]);
  });

  if (shop.dialect === 'sqlite') return;

  await t.test('the column refuses NULL', () =>
    assert.rejects(shop.query('UPDATE orders SET public_id = NULL WHERE id = 1'), /null/i),
  );

  await t.test('each new row has an ID of its own time', async () => {
    await shop.query('INSERT INTO orders (id, customer_id) SELECT 999999, 1');
    const ids = (await shop.query(`SELECT public_id FROM orders WHERE id > ${orders.length}`)).flat();
    assert.ok(ids.every((id) => Math.abs(decodeTime(id) - Date.now()) < 600_000));
  });
}

async function checkResuming(shop, script) {
  const orders = createOrders(4000);
  await shop.reset(orders);
  const [cause, remedy] = LATE_FAULT[shop.dialect];
  await shop.query(cause.replace('$ID', inOrderOfTime(orders)[3500].id));
  await assert.rejects(shop.run(script), /fault/);
  const [[filled]] = await shop.query('SELECT count(public_id) FROM orders');
  assert.ok(filled > 0 && filled < orders.length, filled);
  await shop.query(remedy);
  await shop.run(script);
  await assertTimesAndOrder(shop, orders);
}

for (const name of ['postgres', 'mysql', 'mariadb', 'sqlite']) {
  test(name, async (t) => {
    const shop = await openShop(t, name);
    const script = SCRIPTS[shop.dialect];
    await t.test('100,000 rows', (t) => checkLargeTable(t, shop, script));

    for (const [obstacle, [cause, message, start = '']] of Object.entries(OBSTACLES[shop.dialect])) {
      await t.test(`the script stops before its first change at ${obstacle}`, async () => {
        await shop.reset(createOrders(20));
        await shop.query(cause);
        const before = [await shop.cells(20), await shop.schema()];
        await assert.rejects(shop.run(start + script), message);
        assert.deepEqual([await shop.cells(20), await shop.schema()], before);
      });
    }

    if (shop.dialect in LATE_FAULT) {
      await t.test('a run that failed half way is finished by the next', () => checkResuming(shop, script));
    }

    await t.test('an empty table gets the column', async () => {
      await shop.reset([]);
      await shop.run(script);
      assert.deepEqual(await shop.query('SELECT count(public_id) FROM orders'), [['0']]);
    });

    await t.test('prefixed IDs have the bits of a UUIDv7', async () => {
      await shop.reset(createOrders(200));
      await shop.run(WITH_PREFIX[shop.dialect](script));
      if (shop.dialect !== 'sqlite') await shop.query('INSERT INTO orders (id, customer_id) VALUES (999, 1)');
      for (const [id] of await shop.query('SELECT public_id FROM orders')) {
        assert.match(idType('order').toUUID(id), /^.{14}7.{4}[89ab]/);
      }
    });
  });
}

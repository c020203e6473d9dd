// The steps of docs/migrating.md, on 100,000 orders of which most share their time with others.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeTime, functionsSQL } from 'ulid-wasm/tools';
import { CLI } from '../command/support.js';
import { scratch, seeded } from '../support/index.js';
import { startEngine } from './engines.js';
import { blocksOf } from './guides.js';
import { runClient, startPostgres } from './servers.js';

const CUSTOMERS = 5000;
const ORDERS = 100_000;
const DAY = 864e5;
const [CHECK] = blocksOf('migrating.md', 'sql');

/** The rows that the application has written, by their old keys. */
function createShop() {
  const random = seeded(36);
  const start = Date.now() - 20 * DAY;
  const oldTime = () => start + random.below(4000) * 400_003;
  const customers = new Map(Array.from({ length: CUSTOMERS }, (_, n) => [n + 1, { time: oldTime() }]));
  const anyCustomer = () => 1 + random.below(customers.size);
  const orders = new Map(
    Array.from({ length: ORDERS }, (_, n) => [n + 1, { time: oldTime(), customer: anyCustomer() }]),
  );
  let lastOrder = ORDERS;
  const valuesOf = ([id, { time, customer }]) =>
    `(${[id, `'${new Date(time).toISOString().replace('T', ' ').slice(0, -1)}'`, customer].filter(Boolean)})`;
  const insert = (table, columns, rows) => `INSERT INTO ${table} (${columns}) VALUES ${rows.map(valuesOf)};`;
  const insertBoth = (newCustomers, newOrders) =>
    insert('customers', 'id, created_at', newCustomers) + insert('orders', 'id, created_at, customer_id', newOrders);

  /** A new customer with two orders, an old order that changes hands, and one that is deleted. */
  function nextWrites() {
    const time = Date.now();
    const customer = [customers.size + 1, { time }];
    const added = [customer[0], anyCustomer()].map((id) => [++lastOrder, { time, customer: id }]);
    customers.set(...customer);
    for (const order of added) orders.set(...order);
    const [moved, deleted] = [0, 1].map(() => 1 + random.below(ORDERS));
    const owner = anyCustomer();
    if (orders.has(moved)) orders.get(moved).customer = owner;
    orders.delete(deleted);
    return `${insertBoth([customer], added)}
      UPDATE orders SET customer_id = ${owner} WHERE id = ${moved}; DELETE FROM orders WHERE id = ${deleted};`;
  }

  const tables = (key, time) => `CREATE TABLE customers (id ${key} PRIMARY KEY, created_at ${time} NOT NULL);
    CREATE TABLE orders (id ${key} PRIMARY KEY, created_at ${time} NOT NULL, customer_id bigint NOT NULL,
      FOREIGN KEY (customer_id) REFERENCES customers (id));
    ${insertBoth([...customers], [...orders])}`;
  return { customers, orders, tables, nextWrites };
}

/** Runs the steps before the switch, and writes for as long as they last. */
async function whileWriting(shop, write, steps) {
  let isDone = false;
  let writes = 0;
  async function keepWriting() {
    for (; !isDone; writes++) await write(shop.nextWrites());
  }
  await Promise.all([
    keepWriting(),
    steps().finally(() => {
      isDone = true;
    }),
  ]);
  assert.ok(writes > 10, `${writes} writes`);
}

async function checkResult(t, query, shop) {
  await t.test("the guide's check finds nothing", async () => assert.deepEqual(await query(CHECK), [['0', '0']]));

  await t.test('each order has the customer that it had', async () => {
    const join = 'SELECT o.old_id, c.old_id FROM orders o JOIN customers c ON c.id = o.customer_id ORDER BY o.old_id';
    assert.deepEqual(
      (await query(join)).map(String),
      [...shop.orders].map(([id, { customer }]) => `${id},${customer}`),
    );
  });

  for (const table of ['customers', 'orders']) {
    await t.test(`${table} keep their times and their order`, async () => {
      const rows = await query(`SELECT old_id, id FROM ${table} ORDER BY id`);
      const expected = [...shop[table]].sort(([, a], [, b]) => a.time - b.time);
      assert.deepEqual(
        rows.map(([old, id]) => `${old},${decodeTime(id)}`),
        expected.map(([old, { time }]) => `${old},${time}`),
      );
    });
  }

  await t.test('the foreign key holds', async () => {
    await assert.rejects(query("UPDATE orders SET customer_id = 'none' WHERE old_id < 9"), /foreign key/i);
  });

  await t.test("the guide's check sees a wrong customer", async () => {
    await query(`UPDATE orders SET old_customer_id = 0 WHERE old_id = ${shop.orders.keys().next().value}`);
    assert.deepEqual(await query(CHECK), [['1', '0']]);
  });
}

test('PostgreSQL', async (t) => {
  const { query } = await startPostgres(t);
  const write = (sql) => query(`SET TIME ZONE 'UTC'; ${sql}`);
  const shop = createShop();
  await write(`${functionsSQL({ dialect: 'postgres' })} ${shop.tables('bigserial', 'timestamptz')} ANALYZE;`);
  const [columns, backfill, change] = blocksOf('migrating.md', 'sql postgres');
  await whileWriting(shop, write, () => query(columns + backfill));
  await query(change);
  await checkResult(t, query, shop);
});

for (const name of ['mysql', 'mariadb']) {
  test(name, async (t) => {
    const { query } = await startEngine(t, name);
    const write = (sql) => query(`SET time_zone = '+00:00'; ${sql}`);
    const shop = createShop();
    await query(functionsSQL({ dialect: 'mysql' }));
    await write(shop.tables('bigint AUTO_INCREMENT', 'TIMESTAMP(3) DEFAULT CURRENT_TIMESTAMP(3)'));
    const [columns, backfill, change] = blocksOf('migrating.md', 'sql mysql');
    await whileWriting(shop, write, () => query(columns + backfill));
    await query(change);
    await checkResult(t, query, shop);
  });
}

test('SQLite', async (t) => {
  const cwd = scratch();
  const flags = ['-bail', '-separator', '\t', '-cmd', 'PRAGMA foreign_keys = ON', 'shop.db'];
  const query = (script) => runClient(process.env.SQLITE, flags, script, { cwd });
  const shop = createShop();
  await query(shop.tables('INTEGER', 'TEXT'));
  const [makeIds] = blocksOf('migrating.md', 'sh sqlite');
  await runClient('bash', [], `ulid() { "${process.execPath}" "${CLI}" "$@"; }\n${makeIds}`, { cwd });
  await query(blocksOf('migrating.md', 'sql sqlite')[0]);
  await checkResult(t, query, shop);
});

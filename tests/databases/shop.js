// A shop's database in each engine, with the things that a careless migration would harm.

import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { functionsSQL } from 'ulid-wasm/tools';
import { CLI } from '../command/support.js';
import { scratch, seeded } from '../support/index.js';
import { startEngine } from './engines.js';
import { runClient, startPostgres } from './servers.js';

const CUSTOMERS = 50;
const LONG_AGO = "'2020-01-01 00:00:00'";
const ORDER_COLUMNS = 'id, created_at, updated_at, customer_id, coupon_id, parent_id, note';

/** Orders in no order of time, of which most share their time with others. */
export function createOrders(count) {
  const random = seeded(39);
  const start = Date.UTC(2026, 0, 1);
  return Array.from({ length: count }, (_, n) => ({ id: n + 1, time: start + random.below(count / 25) * 400_003 }));
}

const tables = (time, onUpdate = '') => `
  CREATE TABLE customers (id integer PRIMARY KEY);
  CREATE TABLE coupons (id integer PRIMARY KEY);
  CREATE TABLE changes (order_id integer PRIMARY KEY);
  CREATE TABLE orders (
    id integer PRIMARY KEY,
    created_at ${time} NULL,
    updated_at ${time} NULL DEFAULT ${LONG_AGO} ${onUpdate},
    customer_id integer NOT NULL,
    coupon_id integer,
    parent_id integer,
    note varchar(20),
    UNIQUE (customer_id, coupon_id),
    FOREIGN KEY (customer_id) REFERENCES customers (id) ON DELETE CASCADE,
    FOREIGN KEY (coupon_id) REFERENCES coupons (id),
    FOREIGN KEY (parent_id) REFERENCES orders (id)
  );
  CREATE TABLE items (
    id integer PRIMARY KEY,
    order_id integer,
    FOREIGN KEY (order_id) REFERENCES orders (id) ON DELETE CASCADE
  );
  CREATE VIEW first_orders AS SELECT id, customer_id FROM orders WHERE parent_id IS NULL;`;

function rows(orders) {
  const customers = Array.from({ length: CUSTOMERS }, (_, n) => `(${n + 1})`);
  const values = orders.map(({ id, time }) => {
    const created = new Date(time).toISOString().replace('T', ' ').slice(0, -1);
    return `(${id}, '${created}', ${1 + (id % CUSTOMERS)}, ${id === 5 ? 1 : 'NULL'}, ${id % 9 ? 'NULL' : 1})`;
  });
  const insert = `INSERT INTO orders (id, created_at, customer_id, coupon_id, parent_id) VALUES ${values};`;
  return `INSERT INTO customers VALUES ${customers}; INSERT INTO coupons VALUES (1); ${orders.length ? insert : ''}
    INSERT INTO items SELECT id, id FROM orders WHERE id % 100 = 4;`;
}

const POSTGRES_EXTRAS = `
  CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    NEW.updated_at := now(); INSERT INTO changes VALUES (NEW.id) ON CONFLICT DO NOTHING; RETURN NEW;
  END $$;
  CREATE TRIGGER touch BEFORE UPDATE ON orders FOR EACH ROW EXECUTE FUNCTION touch();
  CREATE TRIGGER resting BEFORE UPDATE ON orders FOR EACH ROW EXECUTE FUNCTION touch();
  ALTER TABLE orders DISABLE TRIGGER resting, ENABLE ROW LEVEL SECURITY;
  CREATE POLICY own_orders ON orders USING (customer_id = 1);
  ANALYZE;`;

async function postgres(t) {
  const server = await startPostgres(t);
  const query = (sql) => server.query(`SET TIME ZONE 'UTC';\n${sql}`);
  await query("CREATE ROLE app; ALTER DATABASE postgres SET timezone = 'Asia/Kolkata'");
  return {
    query,
    run: (script) => runClient(server.program('psql'), ['-X', server.url], script),
    reset: (orders) =>
      query(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; GRANT ALL ON SCHEMA public TO app;
        ${functionsSQL({ dialect: 'postgres' })} ${tables('timestamptz')} ${rows(orders)} ${POSTGRES_EXTRAS}`),
    async schema() {
      const dump = await runClient(server.program('pg_dump'), ['--schema-only', server.url], '');
      // Newer versions put a random key on the lines that start with a backslash.
      return dump.map(String).filter((line) => !/^(--|\\|$)/.test(line));
    },
  };
}

const MYSQL_EXTRAS = `
  DELIMITER //
  CREATE TRIGGER touch AFTER UPDATE ON orders FOR EACH ROW
  IF @ulid_backfill IS NULL THEN INSERT IGNORE INTO changes VALUES (NEW.id); END IF//`;

async function mysql(t, name) {
  const engine = await startEngine(t, name);
  const query = (sql) => engine.query(`SET time_zone = '+00:00';\n${sql}`);
  await query(`SET GLOBAL ${name === 'mysql' ? 'sql_require_primary_key' : 'innodb_force_primary_key'} = ON`);
  return {
    query,
    run: engine.query,
    reset: (orders) =>
      query(`DROP DATABASE shop; CREATE DATABASE shop; USE shop;\n${functionsSQL({ dialect: 'mysql' })}
        ${tables('TIMESTAMP(3)', 'ON UPDATE CURRENT_TIMESTAMP(3)')} ${rows(orders)} ${MYSQL_EXTRAS}`),
    async schema() {
      const names = (await query('SHOW TABLES')).flat();
      const parts = await query(`${names.map((table) => `SHOW CREATE TABLE ${table};`).join('')}
        SELECT trigger_name, action_statement FROM information_schema.triggers WHERE trigger_schema = 'shop' ORDER BY 1;
        SELECT routine_name FROM information_schema.routines WHERE routine_schema = 'shop' ORDER BY 1`);
      return parts.flatMap((part) => String(part).split('\\n'));
    },
  };
}

const SQLITE_EXTRAS = `
  CREATE TRIGGER touch AFTER UPDATE ON orders BEGIN
    UPDATE orders SET updated_at = datetime() WHERE id = NEW.id; INSERT OR IGNORE INTO changes VALUES (NEW.id);
  END;`;

function sqlite() {
  const cwd = scratch();
  const flags = ['-bail', '-separator', '\t', '-cmd', 'PRAGMA foreign_keys = ON', 'shop.db'];
  const query = (script) => runClient(process.env.SQLITE, flags, script, { cwd });
  return {
    query,
    run: (script) => runClient('bash', [], `ulid() { "${process.execPath}" "${CLI}" "$@"; }\n${script}`, { cwd }),
    reset(orders) {
      rmSync(join(cwd, 'shop.db'), { force: true });
      return query(`${tables('TEXT')} ${rows(orders)} ${SQLITE_EXTRAS}`);
    },
    schema: async () => (await query('.schema')).flatMap((line) => String(line).split(', ')),
  };
}

/** `run` runs a script as the guide says to. `schema` is a dump, in small parts that end with no comma. */
export async function openShop(t, name) {
  const shop = await { postgres, mysql, mariadb: mysql, sqlite }[name](t, name);
  return {
    ...shop,
    dialect: name === 'mariadb' ? 'mysql' : name,
    schema: async () => (await shop.schema()).map((part) => part.replace(/,$/, '')),
    /** All the data but the new column, up to an order. */
    cells: (lastId) =>
      shop.query(`SELECT ${ORDER_COLUMNS} FROM orders WHERE id <= ${lastId} ORDER BY id;
        SELECT * FROM changes WHERE order_id <= ${lastId} ORDER BY 1; SELECT * FROM items ORDER BY id;
        SELECT * FROM customers ORDER BY id; SELECT count(*) FROM first_orders WHERE id <= ${lastId};`),
  };
}

/** Runs `work`, and for as long as that lasts adds, changes and deletes new orders, and locks old ones. */
export async function whileWriting(shop, lastId, work) {
  const random = seeded(40);
  const lockOldOrder = () => `SELECT id FROM orders WHERE id = ${1 + random.below(lastId)} FOR UPDATE;`;
  let isDone = false;
  let writes = 0;
  async function keepWriting() {
    for (; !isDone; writes++) {
      const id = lastId + 1 + 2 * writes;
      await shop.query(`INSERT INTO orders (id, created_at, customer_id) VALUES (${id}, now(), 1), (${id + 1}, now(), 2);
        UPDATE orders SET note = 'new' WHERE id = ${id}; DELETE FROM orders WHERE id = ${id + 1};
        BEGIN; ${lockOldOrder()} ${lockOldOrder()} COMMIT;`);
    }
  }
  await Promise.all([
    keepWriting(),
    work().finally(() => {
      isDone = true;
    }),
  ]);
  assert.ok(writes > 10, `${writes} writes`);
}

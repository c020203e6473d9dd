// Prefixed IDs in a `uuid` column. In a built clone, run: node examples/drizzle/app.js

import { PGlite } from '@electric-sql/pglite';
import { eq } from 'drizzle-orm';
import { customType, pgTable, text } from 'drizzle-orm/pg-core';
import { drizzle } from 'drizzle-orm/pglite';
import { idType } from 'ulid-wasm';
import { z } from 'zod';

const UserId = idType('user');

// The application sees `user_01…`, and PostgreSQL stores 16 bytes.
const userId = customType({ dataType: () => 'uuid', toDriver: UserId.toUUID, fromDriver: UserId.fromUUID });
const users = pgTable('users', {
  id: userId('id').primaryKey().$defaultFn(UserId.create),
  name: text('name').notNull(),
});

const client = new PGlite();
await client.exec('CREATE TABLE users (id uuid PRIMARY KEY, name text NOT NULL)');
const db = drizzle(client);

const [created] = await db.insert(users).values({ name: 'first user' }).returning();
console.log(`Created ${created.id} at ${new Date(UserId.time(created.id)).toISOString()}`);
console.log(`Stored as ${(await client.query('SELECT id FROM users')).rows[0].id}`);

// With zod, as a request's parameters would be checked.
const canonical = (text) => text.replace(/\w{26}$/, (ulid) => ulid.toUpperCase());
const Params = z.object({ id: z.string().overwrite(canonical).refine(UserId.is, 'Not a user ID') });
const { id } = Params.parse({ id: created.id.toLowerCase() });
const [found] = await db.select().from(users).where(eq(users.id, id));
console.log(`Found ${found.name}`);

// A router that takes a Standard Schema can be given `UserId` itself, and calls this.
const { issues } = UserId['~standard'].validate(idType('order').create());
console.log(`Refused an order's ID: ${issues[0].message}`);

await client.close();

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { rangeSQL, timeSQL } from 'ulid-wasm/tools';
import { freePort, scratch, seeded } from '../support/index.js';
import { MongoClient, ObjectId } from './drivers/index.js';

const storage = 'mongodb-objectid';
const START = Date.parse('2026-10-12') / 1000;

async function startMongoDB(t) {
  const port = await freePort();
  const flags = ['--dbpath', scratch(), '--bind_ip', '127.0.0.1', '--port', port, '--nounixsocket'];
  const env = { ...process.env, TZ: 'Pacific/Kiritimati' };
  const server = spawn(join(process.env.MONGODB_FOLDER, 'bin/mongod'), flags, { env, stdio: 'ignore' });
  const client = new MongoClient(`mongodb://127.0.0.1:${port}`, { serverSelectionTimeoutMS: 120_000 });
  t.after(async () => {
    await client.close();
    if (server.kill()) await once(server, 'exit');
  });
  return client.db('shop');
}

/** Reads a filter as the shell does, which is as JavaScript. */
const asInShell = (text) => runInNewContext(`(${text})`, { ObjectId: (hex) => new ObjectId(hex) });

test('MongoDB', async (t) => {
  const database = await startMongoDB(t);
  const orders = database.collection('orders');
  const documents = Array.from({ length: 200 }, (_, n) => {
    const seconds = START + (n >> 1);
    const _id = new ObjectId(seconds.toString(16).padEnd(24, n % 2 ? 'f' : '0'));
    return { _id, n, seconds, 'the "odd\\ one': { ref: _id } };
  });
  await orders.insertMany(documents);

  for (const column of [undefined, 'the "odd\\ one.ref']) {
    await t.test(`a range on ${column ?? '_id'} selects every second that its window touches`, async () => {
      const random = seeded(18);
      for (let round = 0; round < 40; round++) {
        const step = random.pick([1, 1000]);
        const from = 1000 * START + step * random.below(90_000 / step);
        const to = from + step * (1 + random.below(5000 / step));
        const found = await orders
          .find(asInShell(rangeSQL({ storage, column, from, to })))
          .sort('n')
          .toArray();
        assert.deepEqual(
          found,
          documents.filter(({ seconds }) => 1000 * seconds < to && 1000 * (seconds + 1) > from),
        );
      }
    });
  }

  await t.test('a range reads only its own keys', async () => {
    const filter = asInShell(rangeSQL({ storage, from: 1000 * START, to: 1000 * (START + 5) }));
    assert.equal((await orders.find(filter).explain('executionStats')).executionStats.totalDocsExamined, 10);
  });

  await t.test('an ObjectId gets its time, and any other value gets null', async () => {
    const late = new ObjectId('f0000000'.padEnd(24, '0'));
    const values = [documents[0]._id, late, documents[0]._id.toHexString(), '2026-10-12', 5, null, undefined];
    const mixed = database.collection('mixed');
    await mixed.insertMany(values.map((ref, _id) => (ref === undefined ? { _id } : { _id, ref })));
    const time = JSON.parse(timeSQL({ storage, column: 'ref' }));
    const rows = await mixed.aggregate([{ $project: { time } }, { $sort: { _id: 1 } }]).toArray();
    assert.deepEqual(
      rows.map((row) => row.time),
      [new Date(1000 * START), new Date(1000 * 0xf0000000), null, null, null, null, null],
    );
  });
});

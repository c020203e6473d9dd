// The checks on the script of `functionsSQL`.

import assert from 'node:assert/strict';
import { decode, MAX_ULID, MIN_ULID } from 'ulid-wasm/tools';
import { A, A_ISO, A_TIME, seeded } from '../support/index.js';

/** SQL that writes a time as JavaScript does. */
export const ISO = {
  postgres: (time) => `to_char(${time} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`,
  mysql: (time) => `CONCAT(REPLACE(${time}, ' ', 'T'), 'Z')`,
  sqlite: (time) => time,
};

const DIALECTS = {
  postgres: {
    convert: (id) => `replace(ulid_to_uuid(${id})::text, '-', '') AS hex, uuid_to_ulid(ulid_to_uuid(${id}))`,
    late: "'2016-07-30 23:54:10.2599+00'",
  },
  mysql: {
    convert: (id) => `LOWER(HEX(ulid_to_bin(${id}))), bin_to_ulid(ulid_to_bin(${id}))`,
    late: "'2016-07-30 23:54:10.2599'",
  },
};

export async function checkFunctions(t, query, engine) {
  const { convert, late } = DIALECTS[engine];
  const value = async (expression) => (await query(`SELECT ${expression}`))[0][0];

  await t.test('the conversions agree with the library', async () => {
    const ids = [MIN_ULID, MAX_ULID, ...Array.from({ length: 100 }, seeded(16).id)];
    const rows = await query(ids.map((id) => `SELECT ${convert(`'${id.toLowerCase()}'`)}`).join(' UNION ALL '));
    assert.deepEqual(
      rows,
      ids.map((id) => [decode(id).hex, id]),
    );
  });

  await t.test('ulid_time gives the time', async () =>
    assert.equal(await value(ISO[engine](`ulid_time('${A}')`)), A_ISO),
  );

  await t.test('a bad ULID is refused', async () => {
    for (const bad of [`8${A.slice(1)}`, A.slice(1), `${A}\n`, `${A}0`, A.replace('S', 'ſ'), A.replace('S', 'U')]) {
      await assert.rejects(value(`ulid_time('${bad}')`), /Not a ULID/);
    }
  });

  await t.test('gen_ulid_at keeps the millisecond, and refuses a time before 1970', async () => {
    assert.equal(decode(await value(`gen_ulid_at(${late})`)).time, A_TIME);
    await assert.rejects(value("gen_ulid_at('1969-01-01')"), /cannot hold/);
  });

  await t.test('gen_ulid has the present time and fresh bits in every position', async () => {
    const ids = (await query(Array(50).fill('SELECT gen_ulid()').join(' UNION ALL '))).flat();
    assert.ok(ids.every((id) => Math.abs(decode(id).time - Date.now()) < 600_000));
    for (let at = 10; at < 26; at++) assert.ok(new Set(ids.map((id) => id[at])).size > 12);
  });
}

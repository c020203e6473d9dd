// The checks on the script of `functionsSQL`.

import assert from 'node:assert/strict';
import { decode, functionsSQL, MAX_ULID, MIN_ULID, uuidToULID } from 'ulid-wasm/tools';
import { A, A_TIME, seeded } from '../support/index.js';
import { UUID_TIMES } from './storages.js';

const BY_UUID = {
  toHex: "replace(CAST(ulid_to_uuid(id) AS VARCHAR(36)), '-', '')",
  roundTrip: 'uuid_to_ulid(ulid_to_uuid(id))',
  late: "'2016-07-30 23:54:10.2599+00'",
  uuid: `ulid_to_uuid('${A}')`,
};
const DIALECTS = {
  postgres: BY_UUID,
  duckdb: BY_UUID,
  spark: BY_UUID,
  mysql: {
    toHex: 'LOWER(HEX(ulid_to_bin(id)))',
    roundTrip: 'bin_to_ulid(ulid_to_bin(id))',
    late: "'2016-07-30 23:54:10.2599'",
    uuid: `'${decode(A).uuid}'`,
  },
};

const tableOf = (ids) => `(${ids.map((id) => `SELECT '${id}' AS id`).join(' UNION ALL ')}) AS ids`;

export async function checkFunctions(t, { query, dialect, millis }) {
  const { toHex, roundTrip, late, uuid } = DIALECTS[dialect];
  const value = async (expression) => (await query(`SELECT ${expression}`))[0][0];
  const ids = [MIN_ULID, MAX_ULID, ...Array.from({ length: 50 }, seeded(16).id)].sort();
  for (const _ of ['once', 'twice']) await query(functionsSQL({ dialect }));

  await t.test('the conversions agree with the library', async () => {
    const rows = await query(`SELECT ${toHex}, ${roundTrip} FROM ${tableOf(ids.map((id) => id.toLowerCase()))}`);
    assert.deepEqual(
      rows.sort(),
      ids.map((id) => [decode(id).hex, id]),
    );
  });

  await t.test('a conversion takes a prefixed ID', async () => {
    assert.deepEqual(await query(`SELECT ${toHex} FROM ${tableOf([`back_order_${A}`])}`), [[decode(A).hex]]);
  });

  await t.test('ulid_time reads a ULID, a prefixed one and a UUID', async () => {
    for (const id of [`'${A}'`, `'back_order_${A.toLowerCase()}'`, `'USER#${A}'`, uuid]) {
      assert.equal(await value(millis(`ulid_time(${id})`)), String(A_TIME), id);
    }
  });

  await t.test('ulid_time reads a UUID as a plain literal, and gives NULL for another version', async () => {
    for (const [id, time] of UUID_TIMES) assert.equal(await value(millis(`ulid_time('${id}')`)), time, id);
  });

  await t.test('ULID text keeps its date, whatever its bits pass for', async () => {
    assert.equal(await value(millis(`ulid_time('${uuidToULID(UUID_TIMES[2][0])}')`)), '4102444800000');
  });

  await t.test('NULL gives NULL', async () => {
    for (const call of [`ulid_time(nullif('${A}', '${A}'))`, 'gen_ulid_at(NULL)']) {
      assert.equal(await value(call), 'null', call);
    }
  });

  await t.test('a bad ULID is refused', async () => {
    for (const bad of [`8${A.slice(1)}`, A.slice(1), `${A}\n`, `${A}0`, A.replace('S', 'ſ'), A.replace('S', 'U')]) {
      await assert.rejects(value(`ulid_time('${bad}')`), /Not a ULID/);
    }
  });

  await t.test('gen_ulid_at keeps the millisecond, and refuses a time before 1970', async () => {
    assert.equal(decode(await value(`gen_ulid_at(${late})`)).time, A_TIME);
    await assert.rejects(value("gen_ulid_at('1969-01-01')"), /cannot hold/);
  });

  const makeMany = async (call) => (await query(`SELECT ${call} FROM ${tableOf(ids)}`)).flat();

  await t.test('gen_ulid has the present time and fresh bits in every position', async () => {
    const made = await makeMany('gen_ulid()');
    assert.ok(made.every((id) => Math.abs(decode(id).time - Date.now()) < 600_000));
    // The version leaves two symbols for one position, and the variant eight for another.
    const fewest = { 10: 2, 13: 5 };
    for (let at = 10; at < 26; at++) assert.ok(new Set(made.map((id) => id[at])).size >= (fewest[at] ?? 13));
  });

  await t.test('new IDs have the bits of a UUIDv7', async () => {
    for (const call of ['gen_ulid()', `gen_ulid_at(${late})`]) {
      for (const id of await makeMany(call)) assert.match(decode(id).uuid, /^.{14}7.{4}[89ab]/);
    }
  });
}

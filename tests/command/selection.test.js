// The flags that select IDs, and what the commands say when they find none.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, uuid7 } from 'ulid-wasm/tools';
import { A, A_ISO, A_TIME } from '../support/index.js';
import { B, idsOf, LOG, OBJECT_ID, ulid, V7 } from './support.js';

const ORDERS = [
  `{"order_id": "order_${A}", "request_id": "req_${B}"}`,
  `order_id=order-${B} request_id=req_${A}`,
  `back_order_${B} reorder_${B} Order_${B}`,
  'nothing here',
  '',
].join('\n');
/** How many IDs each command works on. */
const COUNTERS = {
  scan: (flags) => ulid(`scan ${flags}`, ORDERS).lines.length,
  annotate: (flags) => ulid(`annotate ${flags}`, ORDERS).stdout.split('Z]').length - 1,
  audit: (flags) => ulid(`audit --json ${flags}`, ORDERS).json()[0].count,
  histogram: (flags) =>
    ulid(`histogram --json ${flags}`, ORDERS)
      .json()
      .reduce((sum, { count }) => sum + count, 0),
};
const V7_OF_A = uuid7(A_TIME);

test('--id finds an ID in every spelling and case, from any of them', () => {
  const { uuid, hex } = decode(A);
  const spellings = [`order_${A}`, A.toLowerCase(), uuid, uuid.toUpperCase(), hex];
  const log = spellings.map((id) => `${id}\n${B}\n`).join('');
  for (const id of spellings) assert.deepEqual(ulid(`grep --id ${id}`, log).lines, spellings, id);
});

test("--field does not take the next key's ID for an empty value", () => {
  const log = `order_id="" request_id:${A}\norder_id= user:${A}\norder_id:\tuser:${A}\norder_id: user_id:${A}\norder_id=${B}\n`;
  assert.deepEqual(idsOf(ulid('scan --field order_id', log)), [B]);
});

test('--field finds an ID in any wrapper', () => {
  const { uuid } = decode(A);
  for (const [line, id] of [
    [`{"id":"urn:uuid:${uuid}"}`, uuid],
    [`{"id": "acme:order:${A}"}`, A],
    [`id: ObjectId("${OBJECT_ID}")`, OBJECT_ID],
    [`{"id":{"$oid":"${OBJECT_ID}"}}`, OBJECT_ID],
    [`{'id': UUID('${uuid}')}`, uuid],
    [`{"id" => "${A}"}`, A],
  ]) {
    assert.deepEqual(idsOf(ulid('scan --kind all --field id', line)), [id], line);
  }
});

test('a dotted field that matches nothing gets a hint', () => {
  assert.match(ulid('scan --field req.id', `{"req":{"id":"${A}"}}`).stderr, /Try --field id\./);
});

test('--kind uuid7 leaves out the other versions', () => {
  const seventh = uuid7();
  assert.deepEqual(idsOf(ulid('scan --kind uuid7', `c232ab00-9414-11ec-b3c8-9f6bdeced846 ${seventh}`)), [seventh]);
});

test('scan --prefix prints each ID with its prefix', () => {
  assert.deepEqual(idsOf(ulid('scan --prefix order', `order_${A} order-${B} user_${B}`)), [`order_${A}`, `order-${B}`]);
});

test('a bare time is on the day of the other end of the window', () => {
  const log = `${A}\n${B}\n`;
  assert.deepEqual(ulid(['grep', '--from', '2016-07-30 23:54', '--to', '23:55'], log).lines, [A]);
  assert.deepEqual(ulid(['grep', '--from', '23:54', '--to', '2016-07-30 23:55'], log).lines, [A]);
});

test('--id refuses the start of a ULID', () => {
  assert.equal(ulid(`grep --id ${B.slice(0, 13)}`, B).status, 2);
});

test('--kind, --as and --plausible choose the hits', () => {
  const kinds = (options, log = LOG) =>
    ulid(`scan --json ${options}`, log)
      .json()
      .map(({ kind }) => kind);
  assert.deepEqual(kinds('--kind all --plausible'), ['ulid', 'uuid', 'objectid', 'ulid']);
  assert.deepEqual(kinds('--kind UUID,objectid'), ['uuid', 'objectid']);
  assert.deepEqual(kinds('--as discord', '175928847299117063'), ['snowflake']);
});

for (const [flags, ids, lines] of [
  ['--prefix order', 2, [1, 2]],
  ['--prefix order-', 1, [2]],
  ['--field request_id', 2, [1, 2]],
  ['--field order_id --from 2020-01-01', 1, [2]],
  ['--prefix req --to 2020-01-01', 1, [2]],
]) {
  test(`every command agrees on ${flags}`, () => {
    for (const [name, count] of Object.entries(COUNTERS)) assert.equal(count(flags), ids, name);
    assert.deepEqual(
      ulid(`grep -n ${flags}`, ORDERS).lines.map((line) => Number.parseInt(line, 10)),
      lines,
    );
  });
}

test('an open end of a window stops where plausible dates do', () => {
  const fresh = uuid7();
  assert.deepEqual(ulid('grep --since 5m', `session=4jg30xsezm9c2r7h1a5k8n3pqd\n${fresh}\n`).lines, [fresh]);
});

test('a prefix with a quote or a pattern in it is wrong usage', () => {
  for (const prefix of ["o'rder", 'ord.*', ''])
    assert.equal(ulid(['grep', '--prefix', prefix], ORDERS).status, 2, prefix);
});

for (const [command, input, hint] of [
  ['audit --kind ulid', V7_OF_A, /--kind uuid/],
  ['grep', `nonce=${OBJECT_ID}`, /--kind objectid/],
  ['grep --prefix user', ORDERS, /--prefix order/],
  ['scan --field trace', ORDERS, /--field trace selects none/],
  ['scan --field id --prefix usr', `id=order_${A}`, /use --prefix order\.\n$/],
  ['grep --prefix ORD-', `ORD-_${A}`, /use --prefix ORD-_\./],
  ['grep --from 2500-01-01', A, /from 2500-01-01T\S+ on\./],
  ['grep --from 2500-01-01 --to 2502-01-01', uuid7(Date.UTC(2500, 5)), /only ULIDs are found/],
  ['grep --from 2020-01-01', A, new RegExp(`from 2020-01-01T.*made at ${A_ISO}`)],
]) {
  test(`when ${command} finds nothing, it says what was there`, () => {
    const { stderr, status } = ulid(command, `${input}\n`);
    assert.equal(status, command.startsWith('grep') ? 1 : 0);
    assert.match(stderr, hint);
  });
}

test('each --kind counts', () => {
  assert.deepEqual(ulid('grep --kind ulid --kind uuid', `${A}\n${V7_OF_A}\n`).lines, [A, V7_OF_A]);
});

test('an unknown kind is refused beside "all" too', () => {
  const { stderr, status } = ulid('grep --kind all,typo', ORDERS);
  assert.equal(status, 2);
  assert.match(stderr, /must be one of/);
});

test('a column of numbers is told to name a reading', () => {
  assert.match(ulid('annotate --column id', 'id\n175928847299117063\n').stderr, /--as discord/);
});

test('24 hex digits are an ObjectId only where the text or a flag says so', () => {
  const marked = ['ObjectId("%")', '{"$oid": "%"}', '_id=%', "order._id: '%'"];
  const log = [...marked, 'nonce=%', 'user_id=%', 'cus_%'].map((line) => `${line.replace('%', OBJECT_ID)}\n`).join('');
  const linesOf = (flags) =>
    ulid(`grep -n ${flags}`, log)
      .lines.map((line) => line[0])
      .join('');
  assert.deepEqual(['', '--field nonce', '--prefix cus', '--kind objectid'].map(linesOf), [
    '1234',
    '5',
    '7',
    '1234567',
  ]);
});

test('--as ulid dates a column of UUIDs that hold no time of their own', () => {
  const csv = 'id\n019ca945-0a00-4abc-9def-0123456789ab\n';
  const firsts = ['', '--as ulid'].map((flag) => ulid(`audit --json --column id ${flag}`, csv).json()[0].first);
  assert.deepEqual(firsts, [null, 1772366400000]);
});

test('--prefix and --field can be repeated', () => {
  const log = `a=order_${A}\nb=user_${A}\nc=req_${A}\n`;
  for (const flags of ['--prefix order --prefix req', '--field a --field c']) {
    assert.deepEqual(ulid(`grep ${flags}`, log).lines, [`a=order_${A}`, `c=req_${A}`], flags);
  }
});

test("--id finds an ID as PostgreSQL's hex, as Base64 with signs, and at either end of a word", () => {
  const { ulid: id, hex, base64 } = decode('01HF7YAT00ZFQVXYZZZZZXYZZZ');
  assert.match(base64, /[+/]/);
  const lines = [`\\x${hex}`, `"${base64}"`, `usr${id}`, `${id}tmp`];
  assert.deepEqual(ulid(`grep --id ${id}`, `${lines.join(`\n${B}\n`)}\n`).lines, lines);
});

test("a scan finds PostgreSQL's hex", () => {
  assert.equal(ulid('scan --json', `id \\x${decode(A).hex}`).json()[0].time, A_TIME);
});

for (const [format, line] of Object.entries({
  'JSON in a CSV cell': `1,"{""order_id"":""${A}""}"`,
  "nginx's escapes": `{\\x22order_id\\x22:\\x22${A}\\x22}`,
  'a URL inside a URL': `next=%2Fpay%3Forder_id%3D${A}`,
  DynamoDB: `{"order_id":{"S":"${A}"}}`,
  'a global ID': `order_id="gid://shop/Order/${A}"`,
  "Rust's Debug": `order_id: Some(OrderId(${A}))`,
  "Python's logging": `INFO:root:order_id=${A}`,
  "Go's file and line": `app.go:12:order_id=${A}`,
  'a command line': `worker --order_id=${A}`,
  "Java's Optional": `order_id=Optional[${A}]`,
  "Java's record": `order_id=Optional[OrderId[value=${A}]]`,
  "Java's toString": `order_id=OrderId{value='${A}'}`,
  "Kotlin's data class": `order_id=OrderId(value=${A})`,
  "C#'s record": `order_id = OrderId { Value = ${A} }`,
  "Python's repr": `order_id=<ULID('${A}')>`,
  "Ruby's inspect": `order_id: #<ULID ${A}>`,
})) {
  test(`--field finds a value in ${format}`, () => {
    assert.deepEqual(idsOf(ulid('scan --field order_id', line)), [A]);
  });
}

test('--field takes neither a longer key nor the word after an empty value', () => {
  const log = `x-order_id=${A}\nback_order_id=${A}\n--old-order_id=${A}\norder_id= user_${A}\n`;
  assert.deepEqual(ulid('scan --field order_id', log).lines, []);
});

test('--field looks neither into an array, nor at the other fields of an object, nor past a wrapper', () => {
  const values = ['[%]', '{"id":"%"}', 'Order(user_id=%)', 'Optional[7] %', '<nil> %', 'none { user: % }'];
  const log = values.map((value) => `order_id=${value.replace('%', A)}\n`).join('');
  assert.deepEqual(ulid('scan --field order_id', log).lines, []);
});

test('a key that never has an ID is shown at its first place', () => {
  assert.match(ulid('grep --field order_id', `${A}\nx order_id=17\norder_id=18\n`).stderr, /line 2: .*order_id=17/);
});

test('a longer name that ends with the key is shown whole', () => {
  assert.match(ulid('grep --field order_id', `x req.order_id=${A}\n`).stderr, /"req\.order_id=/);
});

test('scan and audit look for the same kinds as grep', () => {
  assert.equal(ulid('scan', LOG).lines.length, 5);
  assert.equal(ulid('audit --json', `${A}\n${V7}\n${B}\n${V7}\n`).json()[0].duplicates, 1);
});

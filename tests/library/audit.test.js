import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit, createAuditingScanner, createAuditor, describeAudit, generate, minULID, scan } from 'ulid-wasm/tools';
import { A, A_TIME, pick, refused } from '../support/index.js';
import { AUDITED } from '../support/values.js';

const OTHERS = ['017f22e2-79b0-7cc3-98c4-dc0c0c07398f', '6553f100a1b2c3d4e5f60718', '0E72ZM0005AYD'];
const TOKEN = '4jg30xsezm9c2r7h1a5k8n3pqd';

test('an audit counts each fault and places its examples', () => {
  for (const [ids, expected] of AUDITED) assert.deepEqual(pick(audit(ids), expected), expected);
  const { duplicates, examples } = audit(scan(`${A}\n\n${A.toLowerCase()}`));
  assert.equal(duplicates, 1);
  const pair = [
    { id: A, index: 0, line: 1 },
    { id: A.toLowerCase(), index: 1, line: 3 },
  ];
  assert.deepEqual([examples.duplicates, examples.mixedCase], [[pair], [pair]]);
  assert.deepEqual(pick(audit([]), { count: 0, first: 0 }), { count: 0, first: null });
});

test('a streamed audit keeps what came before a bad ID, while wasm memory grows', () => {
  const ids = generate(100_000);
  const auditor = createAuditor();
  assert.equal(refused(() => auditor.push([...ids, 'nope']), 'ULID_INVALID').position, 100_000);
  for (const id of ids.slice(-7)) auditor.push(id);
  const report = auditor.end();
  const expected = { count: 100_007, duplicates: 7, outOfOrder: 1, guessable: 100_005 };
  assert.deepEqual(pick(report, expected), expected);
  assert.equal(report.examples.duplicates.length, 5);
});

test('a list past the limit is refused at once', () => {
  refused(() => audit(new Array(20_000_001)), 'LIMIT_EXCEEDED');
});

test('an audit counts distinct and implausible IDs, and places the earliest and the latest', () => {
  const report = audit(scan([TOKEN, A, A, TOKEN].join('\n')));
  const earliest = { id: A, index: 1, line: 2 };
  const latest = { id: TOKEN, index: 0, line: 1 };
  const expected = { distinct: 2, implausible: 2, earliest, latest };
  assert.deepEqual(pick(report, expected), expected);
});

test('the description tells repeats from IDs, and warns of implausible dates', () => {
  const headlines = describeAudit(audit([A, A, A, TOKEN.toUpperCase()])).map(({ headline }) => headline);
  assert.match(headlines.join('\n'), /^2 repeats: 2 distinct IDs among 4\.\n1 ID with an implausible date/m);
});

test('an auditing scanner marks hits of every kind, across inputs', () => {
  const scanner = createAuditingScanner({ kinds: 'all', plausible: true });
  const inputs = [`${A} ${OTHERS[1]} ${TOKEN}`, `${minULID(A_TIME)} 5${OTHERS[1].slice(1)} ${OTHERS[1]} ${A}`];
  const hits = inputs.flatMap((input) => [...scanner.push(input), ...scanner.end()]);
  const marks = hits.map(({ repeat, outOfOrder }) => (repeat ? 'repeat' : outOfOrder ? 'disorder' : ''));
  assert.deepEqual(marks, ['', '', 'disorder', 'disorder', 'repeat', 'repeat']);
  assert.deepEqual(pick(scanner.report(), { count: 0, leftOut: 0 }), { count: 6, leftOut: 1 });
});

test('an auditing scanner reports on every kind by default', () => {
  const scanner = createAuditingScanner({ kinds: 'all' });
  scanner.push(`${A} ${OTHERS.join(' ')} `);
  assert.equal(scanner.report().count, 4);
});

test('KSUIDs that differ only in their time are no repeat', () => {
  assert.equal(audit(['2YBXZMCSwiUEkUv0Y8ImEvvjKh4', '2yY8AEqAKFvXCT6JzMGZz8gPqFy']).duplicates, 0);
});

test('an audit takes a TSID, but not a ULID that was cut to its length', () => {
  assert.equal(audit([OTHERS[2]]).earliest.id, OTHERS[2]);
  refused(() => audit([A.slice(0, 13)]), 'ULID_INVALID', /not 13/);
});

test('an audit dates a hit as the scan did', () => {
  assert.equal(audit(scan('175928847299117063', { as: 'discord' })).first, 1462015105796);
});

test('an audit counts random UUIDs, and does not date them', () => {
  const report = audit(['919108f7-52d1-4320-9bac-f847db4148a8']);
  assert.equal(describeAudit(report)[0].headline, '1 ID, with no time.');
});

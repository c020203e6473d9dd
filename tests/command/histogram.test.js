import assert from 'node:assert/strict';
import { test } from 'node:test';
import { uuid7 } from 'ulid-wasm/tools';
import { A, A_TIME } from '../support/index.js';
import { LOG, shell, ulid, write } from './support.js';

test('a day whose midnight comes twice has one bar', () => {
  const log = ['04:30', '05:30', '12:00'].map((time) => uuid7(new Date(`2023-11-05T${time}Z`))).join('\n');
  write('havana.log', log);
  const { stdout } = shell('TZ=America/Havana ulid histogram --local --by 1d --json havana.log');
  assert.deepEqual(JSON.parse(stdout), { from: Date.parse('2023-11-05T04:00Z'), count: 3 });
});

test('histogram counts each interval, and folds a long gap', () => {
  const expected = [A_TIME - 10_259, 1645557720000, 1699999980000].map((from, at) => ({ from, count: at < 2 ? 1 : 2 }));
  assert.deepEqual(ulid('histogram --json', LOG).json(), expected);
  assert.match(ulid('histogram', LOG).stdout, /^2016-07-30T23:54:00Z {2}1 {2}█{25}\n… [\d,]+ empty intervals\n/);
});

test('histogram --distinct counts each ID once, in either case', () => {
  assert.equal(ulid('histogram --distinct --json', `${A} ${A.toLowerCase()}\n${A}`).json()[0].count, 1);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as tools from 'ulid-wasm/tools';
import { A, refused } from '../support/index.js';

const SQL = { storage: 'postgres-text', from: 0, to: 1, column: 'ref', prefix: 'order' };
const SQL_FUNCTIONS = [tools.rangeSQL, tools.timeSQL, tools.columnSQL, tools.functionsSQL];
const CALLS = {
  scan: (options) => tools.scan(A, options),
  inspect: (options) => tools.inspect(A, options),
  parseTime: (options) => tools.parseTime('2026-10-12', options),
  idType: (options) => tools.idType('user', options),
  createScanner: tools.createScanner,
  createAuditingScanner: tools.createAuditingScanner,
  monotonicFactory: tools.monotonicFactory,
};

for (const [name, call] of Object.entries(CALLS)) {
  test(`${name} refuses an unknown option, and options that are no object`, () => {
    refused(() => call({ colour: true }), 'ARG_INVALID', /colour/);
    for (const options of ['all', ['ulid'], true]) refused(() => call(options), 'ARG_INVALID');
  });
}

test('one object serves all the SQL functions', () => {
  for (const call of SQL_FUNCTIONS) assert.match(call(SQL), /"ref"|gen_ulid/);
});

test('the SQL functions refuse an unknown option', () => {
  for (const call of SQL_FUNCTIONS) refused(() => call({ ...SQL, colum: 'x' }), 'ARG_INVALID', /colum/);
});

test('only a text storage takes a prefix', () => {
  for (const { name } of tools.listStorages().filter(({ isText }) => !isText)) {
    refused(() => tools.rangeSQL({ ...SQL, storage: name }), 'ARG_INVALID', /prefix/);
  }
});

test('a prefix cannot hold a quote or a pattern', () => {
  for (const prefix of ["o'", 'a"b', 'a.*', 'a%', 'a\\', 'a b', '', 7]) {
    refused(() => tools.timeSQL({ ...SQL, prefix }), 'ARG_INVALID', /prefix/);
    refused(() => tools.scan(A, { prefix }), 'ARG_INVALID', /prefix/);
  }
});

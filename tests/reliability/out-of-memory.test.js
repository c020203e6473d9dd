// Audits of more IDs than there is memory for. They are slow, so only `npm run soak` runs them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shell } from '../command/support.js';
import { sized } from './size.js';

const options = { skip: sized(true, process.platform !== 'linux') };

function assertPartialReport(count, limit) {
  const { stdout, stderr, status } = shell(`ulid --count ${count} --no-monotonic | (ulimit ${limit}; ulid audit)`);
  assert.match(stdout, /^[\d,]+ IDs, /, stderr);
  assert.match(stderr, /not enough memory.*covers only the first/s);
  assert.equal(status, 1);
}

test('an audit under a limit on data gives its partial report', options, () => {
  assertPartialReport(12_000_000, '-d 300000');
});

test('an audit under a limit on address space gives its partial report', options, () => {
  const readSize = String.raw`fs.readFileSync("/proc/self/status", "utf8").match(/VmSize:\s*(\d+)/)[1]`;
  const idle = Number(shell(`'${process.execPath}' -p '${readSize}'`).stdout);
  assertPartialReport(20_000_000, `-v ${idle + 250_000}`);
});

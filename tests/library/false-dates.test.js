// How often a scan dates what is no ID. docs/tools.md has the rates.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scan } from 'ulid-wasm/tools';
import { A, fakeClock, seeded } from '../support/index.js';

const SAMPLES = 100_000;
const random = seeded(5);
const drawn = (alphabet, length) => Array.from({ length }, () => random.pick(alphabet)).join('');
const hex = (length) => drawn('0123456789abcdef', length);
const recentSeconds = () => (1.6e9 + random.below(1.9e8)).toString(16);

const REAL = [A, '017f22e2-79b0-7cc3-98c4-dc0c0c07398f', '6553f100a1b2c3d4e5f60718'];
const LOOK_ALIKES = {
  'MD5 sums and trace IDs': () => hex(32),
  'X-Ray IDs': () => `Root=1-${recentSeconds()}-${hex(24)}`,
  'long numbers': () => drawn('0123456789', 15 + random.below(25)),
  'session tokens': () => drawn('0123456789abcdefghijklmnopqrstuv', 26),
};

for (const [name, make] of Object.entries(LOOK_ALIKES)) {
  test(`fewer than 1 in 10,000 ${name} get a date`, (t) => {
    fakeClock(t, Date.UTC(2027, 0));
    const log = [...REAL, ...Array.from({ length: SAMPLES }, make)].join('\n');
    const hits = scan(log, { kinds: ['ulid', 'uuid', 'objectid'], plausible: true }).map(({ id }) => id);
    assert.deepEqual(hits.splice(0, REAL.length), REAL);
    const { length } = hits;
    t.diagnostic(`${length} of ${SAMPLES}`);
    assert.ok(length < SAMPLES / 10_000);
  });
}

test('words, short hashes and hex literals are no TSIDs or XIDs', () => {
  const log = 'characteristicallier decompositionmapping 0x5e12ab34cd5 0d4f2a9c1b7e3 cafe0123456789abcdef';
  assert.deepEqual(
    scan(`${log} 0E72ZM0005AYD`, { kinds: 'all' }).map(({ id }) => id),
    ['0E72ZM0005AYD'],
  );
});

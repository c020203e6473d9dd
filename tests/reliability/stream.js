// One writer of the uniqueness test, as a process or a worker: checks its order, and saves its IDs.

import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { engine, generate, monotonicFactory, toBytes, ulid } from 'ulid-wasm';

const BATCH = 2500;
const [path, count, kind, wantedEngine] = process.argv.slice(2);
if (wantedEngine === 'js') delete globalThis.WebAssembly;
assert.equal(engine(), wantedEngine);
const one = { ulid, factory: monotonicFactory(), stepping: monotonicFactory({ step: 'random' }) }[kind];

let last = '';
const bytes = new Uint8Array(16 * BATCH);
for (let done = 0; done < Number(count); done += BATCH) {
  const ids = one ? Array.from({ length: BATCH }, () => one()) : generate(BATCH);
  for (const [index, id] of ids.entries()) {
    assert.ok(kind === 'ulid' || last < id);
    last = id;
    bytes.set(toBytes(id), 16 * index);
  }
  appendFileSync(path, bytes);
}

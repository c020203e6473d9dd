import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { engine } from 'ulid-wasm';
import { scratch } from '../support/index.js';
import { sized } from './size.js';

const TOTAL = sized(200_000, 100_000_000);

test('workers and processes make no duplicate, and each monotonic stream increases', async () => {
  const folder = scratch();
  const script = new URL('stream.js', import.meta.url);
  const starters = [(argv) => fork(script, argv, { execArgv: [] }), (argv) => new Worker(script, { argv })];
  const paths = await Promise.all(
    ['ulid', 'factory', 'stepping', 'batch'].flatMap((kind) =>
      starters.map(async (start, index) => {
        const path = join(folder, kind + index);
        assert.equal((await once(start([path, String(TOTAL / 8), kind, engine()]), 'exit'))[0], 0);
        return path;
      }),
    ),
  );

  // Equal IDs have equal low halves, which sort fast. The few halves that repeat get a full look.
  const halvesOf = (path) => new BigUint64Array(new Uint8Array(readFileSync(path)).buffer);
  const lows = new BigUint64Array(TOTAL);
  let count = 0;
  for (const path of paths) {
    const halves = halvesOf(path);
    for (let at = 1; at < halves.length; at += 2) lows[count++] = halves[at];
  }
  assert.equal(count, TOTAL);
  lows.sort();
  for (let index = 1; index < TOTAL; index++) {
    if (lows[index] !== lows[index - 1]) continue;
    const highs = paths.flatMap((path) => [
      ...halvesOf(path).filter((_, at, all) => at % 2 === 0 && all[at + 1] === lows[index]),
    ]);
    assert.equal(new Set(highs).size, highs.length, 'a duplicate ID');
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inNode } from '../support/index.js';

for (const batch of ['generate(2000)', "generateAs('uuid4', 2000)", 'scan(log).map(({ id }) => id)']) {
  test(`an ID that is kept from ${batch} holds about 1 KiB at most`, () => {
    const program = `import { generate, generateAs, generateText, scan } from 'ulid-wasm/tools';
      const log = generateText(2000);
      const keep = () => Array.from({ length: 400 }, () => ${batch}[1000]);
      // One collection can leave garbage for the next.
      const used = () => (gc(), gc(), process.memoryUsage().heapUsed);
      // The first rounds also leave compiled code on the heap.
      keep();
      keep();
      const before = used();
      globalThis.kept = keep();
      console.log(String((used() - before) / 400));`;
    // V8's background threads would change the heap between the two readings.
    const bytes = Number(inNode(['--expose-gc', '--single-threaded'], program));
    assert.ok(bytes < 1024, `${bytes} bytes`);
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { TARBALL } from '../support/project.js';
import { hostProject, IMPORTING, PROBED, REQUIRING, startServer } from './support.js';

const TYPED = `${IMPORTING} import 'ulid-wasm/widget';
  export const results: [string, HTMLElement] = [probe(), document.createElement('ulid-reader')];
  // @ts-expect-error a count is a number
  generate('3');`;

const STUBBED = ['ulid-wasm', 'ulid-wasm/tools', 'ulid-wasm/ulidx'];

const { folder, run } = hostProject('runtimes', {
  'import.mjs': `${IMPORTING} console.log(probe());`,
  'require.cjs': `${REQUIRING} console.log(probe());`,
  'thread.cjs': "new (require('node:worker_threads').Worker)('./import.mjs');",
  'worker.mjs': `${IMPORTING}
    let early;
    try { ulid(); } catch (error) { early = [error.code, error.message.includes(error.cause.message)]; }
    export default { fetch: ({ url }) => new Response(url.endsWith('early') ? String(early) : probe()) };`,
  'workerd.capnp': `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (compatibilityDate = "2026-01-01", modules = [
        (name = "worker.js", esModule = embed "out/worker.js"),
        (name = "decode.wasm", wasm = embed "node_modules/ulid-wasm/dist/decode.wasm"),
        (name = "fresh.wasm", wasm = embed "node_modules/ulid-wasm/dist/fresh.wasm"),
        (name = "ordered.wasm", wasm = embed "node_modules/ulid-wasm/dist/ordered.wasm"),
        (name = "read.wasm", wasm = embed "node_modules/ulid-wasm/dist/read.wasm"),
        (name = "tools.wasm", wasm = embed "node_modules/ulid-wasm/dist/tools.wasm")]))],
      sockets = [(name = "http", service = "main")]);`,
  'jest.test.js': `/** @jest-environment jsdom */ ${REQUIRING}
    test('probe', () => expect(probe()).toBe('${PROBED}'));
    test.each(${JSON.stringify(STUBBED)})('stubbing %s', (entry) => {
      jest.spyOn(require(entry), 'ulid').mockReturnValue('stub');
      expect(require(entry).ulid()).toBe('stub');
      jest.restoreAllMocks();
    });
    test('realms', () => expect(require('ulid-wasm').fromBytes(Buffer.alloc(16))).toBe('0'.repeat(26)));`,
  'sinon.cjs': `for (const entry of ${JSON.stringify(STUBBED)}) {
    require('sinon').stub(require(entry), 'ulid').returns('stub');
    console.log(require(entry).ulid());
  }`,
  'vitest.test.mjs': `import { expect, test, vi } from 'vitest'; ${IMPORTING}
    test('fake timers', () => {
      vi.useFakeTimers({ now: 5000 });
      expect([ulid(), generate()[0], ulid(new Date())].map((id) => decode(id).time)).toEqual([5000, 5000, 5000]);
      vi.advanceTimersByTime(7);
      expect([decode(ulid()).time, probe()]).toEqual([5007, '${PROBED}']);
    });`,
  'typed.mts': TYPED,
  'typed.cts': TYPED,
});

for (const command of [
  'node import.mjs',
  'node require.cjs',
  'node thread.cjs',
  'node --jitless import.mjs',
  'bun import.mjs',
  'deno run import.mjs',
]) {
  test(command, () => assert.equal(run(...command.split(' ')), `${PROBED}\n`));
}

test('Node under a 4 GB limit on virtual memory', () => {
  assert.equal(run('sh', '-c', 'ulimit -v 4194304 && node import.mjs'), `${PROBED}\n`);
});

test('workerd', async (t) => {
  // As Wrangler bundles a worker.
  const flags = '--bundle --format=esm --conditions=workerd,worker,browser --external:*.wasm --outfile=out/worker.js';
  run('esbuild', 'worker.mjs', ...flags.split(' '));
  const url = await startServer(
    t,
    folder,
    (port) => `workerd serve workerd.capnp --socket-addr=http=127.0.0.1:${port}`,
  );
  assert.equal(await (await fetch(url)).text(), PROBED);
  await t.test("outside a request, the error has workerd's own as its cause", async () => {
    assert.equal(await (await fetch(`${url}early`)).text(), 'PRNG_DETECT,true');
  });
});

test('Jest with jsdom', () => assert.equal(JSON.parse(run('jest', '--json', 'jest.test.js')).numPassedTests, 5));
test('sinon stubs the exports', () => assert.equal(run('node', 'sinon.cjs'), 'stub\n'.repeat(3)));
test('Vitest with fake timers', () => assert.match(run('vitest', 'run', 'vitest.test.mjs', '--no-color'), /1 passed/));

test('types under node16 and bundler resolution', () => {
  const tsc = (...args) => run(`${ROOT}node_modules/.bin/tsc`, '--ignoreConfig', '--strict', '--noEmit', ...args);
  assert.equal(tsc('--module', 'node16', 'typed.mts', 'typed.cts'), '');
  assert.equal(tsc('--module', 'esnext', '--moduleResolution', 'bundler', 'typed.mts'), '');
});

test('publint', () => assert.match(run('publint', 'run', TARBALL, '--strict'), /All good/));
test('Are the types wrong?', () =>
  assert.match(
    run('attw', TARBALL, '--no-definitely-typed', '--exclude-entrypoints', 'widget.css'),
    /No problems found/,
  ));

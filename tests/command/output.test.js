// What every command does when it writes.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { ulid as newULID } from 'ulid-wasm/tools';
import { A } from '../support/index.js';
import { B, CLI, LOG, shell, ulid, write } from './support.js';

test('a short write is a failure', () => {
  for (const command of ['ulid -n 100', 'ulid -n 100 | ulid scan']) {
    const { status, stderr } = shell(`ulimit -f 1; ${command} > short.txt`);
    assert.equal(status, 1);
    assert.match(stderr, /Cannot write the output/);
  }
});

test('messages wait for a slow reader', () => {
  // Were they queued, the command would finish and leave its mark before the reader wakes.
  const script = '(ulid scan $(seq -f missing%g 5000) 2>&1; touch mark) | (sleep 2; ls mark; wc -l)';
  assert.equal(shell(script).stdout.trim(), '5000');
});

test('a closed pipe ends it quietly', () => {
  const { status, stdout, stderr } = shell('ulid --count 100000000000 | head -1');
  assert.deepEqual([status, stdout.length, stderr], [0, 27, '']);
});

test('an output that is also an input is refused', () => {
  write('in.log', `${A}\n`);
  for (const script of [
    'ulid grep in.log >> in.log',
    'ulid scan < in.log >> in.log',
    'ulid backfill --time t e.csv > e.csv',
  ]) {
    const { stderr, status } = shell(script);
    assert.equal(status, 2, script);
    assert.match(stderr, /output is also an input/);
  }
});

test("control characters in a file's name stay text", () => {
  write('a\x1b[31m\tb.log', A);
  const { lines } = ulid(['scan', 'a\x1b[31m\tb.log', '-'], B);
  assert.ok(!lines[0].includes('\x1b'));
  assert.equal(lines[0].split('\t').length, lines[1].split('\t').length);
});

test('--local reads and shows times in the zone of the device', () => {
  for (const command of ['annotate', 'scan', 'inspect', 'audit']) {
    assert.match(ulid(`${command} --local`, A).stdout, /2016-07-30T19:54:10.259-04:00/, command);
  }
  assert.equal(ulid('grep --local --from 2016-07-30T19:54 --to 2016-07-30T19:55', LOG).lines.length, 1);
  assert.deepEqual(ulid('histogram --by 1d --local --json', A).json(), [
    { from: Date.parse('2016-07-30T04:00Z'), count: 1 },
  ]);
});

for (const command of ['grep', 'annotate', 'scan']) {
  test(`${command} answers each line as it comes`, async (t) => {
    const child = spawn(process.execPath, [CLI, command]);
    t.after(() => child.kill());
    for (const id of [A, B]) {
      child.stdin.write(`${id}\n`);
      assert.match(String(await once(child.stdout, 'data')), new RegExp(`^${id}.*\n$`));
    }
  });
}

test('IDs are coloured on a terminal, unless NO_COLOR is set', () => {
  const onTerminal = (variables) => {
    const line = `echo ${A} | TERM=xterm ${variables} '${process.execPath}' '${CLI}' grep`;
    return shell(`python3 -c 'import pty, sys; pty.spawn(["sh", "-c", sys.argv[1]])' "${line}"`).stdout;
  };
  assert.deepEqual([onTerminal('NO_COLOR='), onTerminal('NO_COLOR=1')], [`\x1b[1;35m${A}\x1b[0m\r\n`, `${A}\r\n`]);
});

test('C1 controls reach the terminal neither in JSON nor in a message', () => {
  write('a\x9b31m.log', A);
  const scanned = ulid(['scan', '--json', 'a\x9b31m.log', '-'], B);
  assert.equal(scanned.json()[0].file, 'a\x9b31m.log');
  const audited = ulid(['audit', '--json', 'a\x9b31m.log', '-'], B);
  const refused = ulid('inspect', `${A.slice(1)}\x9b\n`);
  assert.doesNotMatch(scanned.stdout + audited.stdout + refused.stderr, /[\x80-\x9f]/);
});

test("a zone's offset is right on both sides of a change that is not on a quarter of an hour", () => {
  // In St John's the clocks went forward at 00:01.
  const change = Date.parse('2010-03-14T03:31:00Z');
  write('st-johns.log', [change - 1, change].map((time) => newULID(time)).join('\n'));
  const { stdout } = shell('TZ=America/St_Johns ulid scan --local st-johns.log');
  assert.deepEqual(stdout.match(/2010\S+/g), ['2010-03-14T00:00:59.999-03:30', '2010-03-14T01:01:00.000-02:30']);
});

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { generateText } from 'ulid-wasm';
import { A, A_ISO, A_TIME } from '../support/index.js';
import { B, CLI, shell, ulid } from './support.js';

const V7 = '017f22e2-79b0-7cc3-98c4-dc0c0c07398f';
const OBJECT_ID = '6553f100a1b2c3d4e5f60718';
const TOKEN = '4jg30xsezm9c2r7h1a5k8n3pqd';
const LOG = `old ${A}\r\nnothing\nuuid ${V7} é\n_id=${OBJECT_ID} and ${B}\nsid=${TOKEN}\n`;

test('grep prints the lines of a window unchanged, its end excluded', () => {
  assert.equal(ulid(`grep --from ${A_TIME} --to 1700000000000`, LOG).stdout, `old ${A}\r\nuuid ${V7} é\n`);
  assert.equal(ulid('grep -n --from 2023-01 --to now', LOG).stdout, `4:_id=${OBJECT_ID} and ${B}\n`);
});

test('grep --since counts back from now', () => {
  const fresh = generateText();
  assert.equal(ulid('grep --since 1h --to now', LOG + fresh).stdout, fresh);
});

test('grep refuses a line past its limit, after the lines before it', () => {
  const { status, stdout, stderr } = ulid('grep', `${A}\n${'x'.repeat(65e6)} ${A}\n`);
  assert.deepEqual([status, stdout], [1, `${A}\n`]);
  assert.match(stderr, /Line 2 is longer than 64 MB/);
});

test('annotate adds plausible dates and changes no other byte', () => {
  const input = Buffer.from(`\xff ${A},${TOKEN}\r_id=${OBJECT_ID}`, 'latin1');
  const expected = `\xff ${A} [${A_ISO}],${TOKEN}\r_id=${OBJECT_ID} [2023-11-14T22:13:20.000Z]`;
  assert.equal(ulid('annotate', input, 'latin1').stdout, expected);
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

test('histogram counts each interval, and folds a long gap', () => {
  const expected = [A_TIME - 10_259, 1645557720000, 1699999980000].map((from, at) => ({ from, count: at < 2 ? 1 : 2 }));
  assert.deepEqual(ulid('histogram --json', LOG).json(), expected);
  assert.match(ulid('histogram', LOG).stdout, /^2016-07-30T23:54:00Z {2}1 {2}█{25}\n… [\d,]+ empty intervals\n/);
});

test('--kind, --as and --plausible choose the hits', () => {
  const kinds = (options, log = LOG) =>
    ulid(`scan --json ${options}`, log)
      .json()
      .map(({ kind }) => kind);
  assert.deepEqual(kinds('--kind all --plausible'), ['ulid', 'uuid', 'objectid', 'ulid']);
  assert.deepEqual(kinds('--kind UUID,objectid'), ['uuid', 'objectid']);
  assert.deepEqual(kinds('--as discord', '175928847299117063'), ['snowflake']);
});

test('gzip is read from a pipe, in several members too', () => {
  assert.equal(ulid('scan', Buffer.concat([gzipSync(LOG), gzipSync(LOG)])).lines.length, 6);
});

test('a cut-off gzip file gives what could be read, then a message', () => {
  const packed = gzipSync(generateText(5000, false));
  const { status, lines, stderr } = ulid('scan', packed.subarray(0, packed.length / 2));
  assert.ok(status === 1 && lines.length > 2300);
  assert.match(stderr, /gzip data is cut off/);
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

test('audit says how many lines had no ID, and takes no name for a broken one', () => {
  const { status, stdout } = ulid('audit', `TestUserLoginWith2FactorsFails3Times\n\n${A}\n`);
  assert.equal(status, 0);
  assert.match(stdout, /1 line had no ID/);
});

test('audit reports a cut-off ID in a CSV, with or without its column', () => {
  for (const options of ['', '--column id']) {
    const { status, stderr } = ulid(`audit ${options}`, `name,id\na,${A}\nb,${B.slice(0, 20)}\n`);
    assert.equal(status, 1);
    assert.match(stderr, /line 3: .*not 20/);
  }
});

test('an audit that runs out of room reports on the IDs that it read', () => {
  const { status, stdout, stderr } = shell(
    `ulid -n 400000 | '${process.execPath}' --wasm-max-mem-pages=100 '${CLI}' audit --json`,
  );
  assert.ok(status === 1 && JSON.parse(stdout).count > 50_000);
  assert.match(stderr, /covers only the first/);
});

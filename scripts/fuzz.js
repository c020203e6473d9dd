// Fuzzes each parser. Usage: npm run fuzz -- [seconds] [target...]. Needs rustup's nightly toolchain.

import './build.js';
import { dirname, join } from 'node:path';
import { outputOf, putFirstOnPath, run, stop } from './shell.js';
import { cached } from './toolchain.js';

const [seconds = '600', ...chosen] = process.argv.slice(2);

const nightly = outputOf('rustup', ['toolchain', 'list'])?.match(/^nightly\S*/m)?.[0];
if (!nightly) stop('Fuzzing needs nightly Rust:\n\n  rustup toolchain install nightly\n');
const tool = cached('cargo-fuzz', 'Compiling cargo-fuzz', (folder) =>
  run('cargo', ['install', 'cargo-fuzz', '--debug', '--locked', '--root', folder]),
);
putFirstOnPath(join(tool, 'bin'));
// The build may have put another Rust first.
putFirstOnPath(dirname(outputOf('rustup', ['which', '--toolchain', nightly, 'rustc']) ?? ''));

for (const target of chosen.length > 0 ? chosen : ['decode', 'inspect', 'pipeline', 'csv', 'times']) {
  // Left to itself, a slow target spends minutes on inputs that are shorter than an ID.
  const options = [`-max_total_time=${seconds}`, '-max_len=512', '-len_control=0', '-dict=fuzz/ids.dict'];
  // In a cell of junk, the search for a damaged ID compares so much that tracing it takes most of the time.
  const build = target === 'csv' ? ['--no-trace-compares'] : [];
  if (target === 'times') run(process.execPath, ['fuzz/times.js', seconds]);
  else run('cargo', ['fuzz', 'run', ...build, target, '--', ...options]);
}

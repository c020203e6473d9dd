// Fuzzes each parser. Usage: npm run fuzz -- [seconds] [target...]. Needs rustup's nightly toolchain.

import { join } from 'node:path';
import { outputOf, putFirstOnPath, run, stop } from './shell.js';
import { cached } from './toolchain.js';

const [seconds = '600', ...chosen] = process.argv.slice(2);

const nightly = outputOf('rustup', ['toolchain', 'list'])?.match(/^nightly\S*/m)?.[0];
if (!nightly) stop('Fuzzing needs nightly Rust:\n\n  rustup toolchain install nightly\n');
const tool = cached('cargo-fuzz', 'Compiling cargo-fuzz', (folder) =>
  run('cargo', ['install', 'cargo-fuzz', '--locked', '--root', folder]),
);
putFirstOnPath(join(tool, 'bin'));

for (const target of chosen.length > 0 ? chosen : ['decode', 'inspect', 'scan']) {
  const options = [`-max_total_time=${seconds}`, '-max_len=512', '-dict=fuzz/ids.dict'];
  run('rustup', ['run', nightly, 'cargo', 'fuzz', 'run', target, '--', ...options]);
}

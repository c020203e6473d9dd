import './build.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack, TEST_PACK } from './pack.js';
import { program } from './programs.js';
import { putFirstOnPath, ROOT, run } from './shell.js';
import { runSuites } from './suites.js';
import { cached, setUpPackages } from './toolchain.js';

Object.assign(process.env, {
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_update_notifier: 'false',
});

program('CHROMIUM');
program('FIREFOX');
const hosts = join(ROOT, 'tests', 'hosts');
setUpPackages(hosts);

const requirement = readFileSync(join(ROOT, 'examples/mkdocs/requirements.txt'), 'utf8').trim();
const mkdocs = cached(requirement.replace('==', '-'), 'Installing MkDocs', (folder) => {
  run('python3', ['-m', 'venv', folder]);
  run(join(folder, 'bin', 'pip'), ['install', '--quiet', requirement]);
});
process.env.MKDOCS = join(mkdocs, 'bin', 'mkdocs');

putFirstOnPath(join(hosts, 'node_modules', '.bin'));
pack(TEST_PACK);
runSuites(['hosts']);

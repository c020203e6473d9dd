import './build.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack, TEST_PACK } from './pack.js';
import { program } from './programs.js';
import { putFirstOnPath, ROOT } from './shell.js';
import { runSuites } from './suites.js';
import { fromPyPI, setUpPackages } from './toolchain.js';

Object.assign(process.env, {
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_update_notifier: 'false',
});

program('CHROMIUM');
for (const key of /** @type {const} */ (['FIREFOX', 'WEBKIT_DRIVER', 'XVFB', 'XAUTH', 'DBUS'])) program(key);
const hosts = join(ROOT, 'tests', 'hosts');
setUpPackages(hosts);

const requirement = readFileSync(join(ROOT, 'examples/mkdocs/requirements.txt'), 'utf8').trim();
const mkdocs = fromPyPI(requirement.replace('==', '-'), 'MkDocs', [requirement]);
process.env.MKDOCS = join(mkdocs, 'bin', 'mkdocs');

putFirstOnPath(join(hosts, 'node_modules', '.bin'));
pack(TEST_PACK);
runSuites(['hosts']);

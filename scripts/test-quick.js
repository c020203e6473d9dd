// For the inner loop: the wasm engine only, and no browser, package or command.

import { buildWasm } from './build-wasm.js';
import { run } from './shell.js';
import { ON_EVERY_CORE, runSuites } from './suites.js';
import { setUpToolchain } from './toolchain.js';

setUpToolchain();
const hasRustChanged = await buildWasm({ keepsOldJSEngine: true });
await (await import('./build-js.js')).buildJS();
if (hasRustChanged) run('cargo', ['test', '--quiet', '--locked', '--tests']);
runSuites(['library'], ON_EVERY_CORE);

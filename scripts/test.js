import './build.js';
import { availableParallelism } from 'node:os';
import { pack, TEST_PACK } from './pack.js';
import { program } from './programs.js';
import { run, say } from './shell.js';
import { runSuites } from './suites.js';
import { setUpTestRunner, WASM_TARGET } from './toolchain.js';

await setUpTestRunner();
program('CHROMIUM');
const env = { ...process.env, CHROMEDRIVER: program('CHROMEDRIVER'), WASM_BINDGEN_TEST_TIMEOUT: '120' };
const cargoTest = ['test', '--locked', '--features', 'sinks,serde'];
// Node leaves a core idle, which on a small machine is half of them.
const onEveryCore = `--test-concurrency=${availableParallelism()}`;

say('Rust, natively');
run('cargo', cargoTest);
say('Rust, in Chromium');
run('cargo', [...cargoTest, '--target', WASM_TARGET, '--test', 'rust'], { env });
pack(TEST_PACK);
say('The library, the command, the package and the page');
runSuites(['library', 'reliability', 'command', 'package', 'page'], onEveryCore);
say('The library again, on the JavaScript engine');
runSuites(['library', 'reliability'], onEveryCore, '--import=./tests/support/without-wasm.js');

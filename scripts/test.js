import './build.js';
import { pack, TEST_PACK } from './pack.js';
import { program } from './programs.js';
import { run, say } from './shell.js';
import { ON_EVERY_CORE, runSuites } from './suites.js';
import { setUpTestRunner, WASM_TARGET } from './toolchain.js';

await setUpTestRunner();
program('CHROMIUM');
const env = { ...process.env, CHROMEDRIVER: program('CHROMEDRIVER'), WASM_BINDGEN_TEST_TIMEOUT: '120' };
const cargoTest = ['test', '--locked', '--features', 'ulid-wasm/tools,ulid-wasm/serde'];

say('Rust, natively');
run('cargo', cargoTest);
say('Rust, in Chromium');
run('cargo', [...cargoTest, '--target', WASM_TARGET, '--package', 'ulid-wasm', '--test', 'rust'], { env });
pack(TEST_PACK);
say('The library, the command, the package and the page');
runSuites(['library', 'reliability', 'command', 'package', 'page'], ON_EVERY_CORE);
say('The library again, on the JavaScript engine');
runSuites(['library', 'reliability'], ON_EVERY_CORE, '--import=./tests/support/without-wasm.js');

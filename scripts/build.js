// Importing this sets up the toolchain and builds everything.

import { buildWasm } from './build-wasm.js';
import { setUpToolchain } from './toolchain.js';

setUpToolchain();
await buildWasm();
// Imported late, as it needs the npm packages.
const { buildJS } = await import('./build-js.js');
await buildJS();

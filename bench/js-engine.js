// Prints the single-ID races as JSON. Run it with --conditions=no-wasm.

import { runRaces } from './race.js';
import { races } from './races.js';

/** V8 optimises the translated code only after tens of thousands of calls. */
const WARM_UP = 100_000;

const chosen = races().filter(({ name }) => ['ulid()', 'Monotonic factory', 'decodeTime'].includes(name));
for (const { calls, inputs } of chosen) for (let call = 0; call < WARM_UP; call++) calls['ulid-wasm'](inputs?.[0]);
console.log(JSON.stringify(runRaces(chosen)));

// Prints the single-ID races as JSON. Run it with --conditions=no-wasm.

import { measure } from './measure.js';
import { races } from './races.js';

/** V8 optimises the translated code only after tens of thousands of calls. */
const WARM_UP = 100_000;

const chosen = races().filter(({ name }) => ['ulid()', 'Monotonic factory', 'decodeTime'].includes(name));
for (const { entrants } of chosen) for (let call = 0; call < WARM_UP; call++) entrants['ulid-wasm']();
console.log(JSON.stringify(Object.fromEntries(chosen.map((race) => [race.name, measure(race)]))));

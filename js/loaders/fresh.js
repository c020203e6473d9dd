// The wrapper of the module `fresh`: `crates/wasm/src/make/fresh.rs`.

import freshModule from '#fresh';
import { shared } from './boundary.js';
import { linesFrom } from './lines.js';

export const engine = () => shared(freshModule).engine;

/** IDs with fresh random bits, which follow no other. @type {import('./lines.js').MakeLines} */
export function freshLines(request) {
  const { time, now, wanted, digits } = request;
  const isSeeded = Number(digits !== undefined);
  return linesFrom(shared(freshModule), request, ({ exports }) =>
    exports.ulid(time, now, wanted, isSeeded, digits?.length ?? 0),
  );
}

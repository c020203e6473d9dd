// The command reads a module only when it needs it, so that Node has less to parse at each start.

import { readFileSync } from 'node:fs';

/** @param {string} path */
export const compile = (path) => new WebAssembly.Module(readFileSync(path));

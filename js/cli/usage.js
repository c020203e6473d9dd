import { parseArgs } from 'node:util';
import { ULIDError } from '../tools/index.js';

/** The command was called wrongly: exit status 2. */
export class UsageError extends Error {}

/**
 * Runs `read`, and blames an argument for what the library refuses.
 * @template T
 * @param {string} name
 * @param {() => T} read
 */
export function argument(name, read) {
  try {
    return read();
  } catch (error) {
    const isRefusal = error instanceof ULIDError && /^(ARG|TIME|ENC)_/.test(error.code);
    throw isRefusal ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

/**
 * The arguments of a subcommand whose only option is `--json`.
 * @param {string[]} args
 */
export function operandsAndJson(args) {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: 'boolean' } } });
  return { operands: positionals, json: values.json === true };
}

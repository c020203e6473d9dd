// What a subcommand is, and how its arguments are read.

import { parseArgs } from 'node:util';
import { ULIDError } from '../tools/index.js';

/** The command was called wrongly: exit status 2. */
export class UsageError extends Error {}

/**
 * @typedef {object} Option
 * @property {'string' | 'boolean'} type
 * @property {string | (() => string)} help
 * @property {string} [short]
 * @property {string} [value] its placeholder in the help
 * @property {boolean} [multiple] whether it may be given several times
 */

/**
 * @typedef {object} Command
 * @property {string} usage
 * @property {string} summary
 * @property {string} example
 * @property {string} [details]
 * @property {Record<string, Option>} options
 * @property {(args: string[]) => void | Promise<void>} run
 */

/**
 * @template {Record<string, Option>} T
 * @typedef {{ [Name in keyof T]?: T[Name] extends { multiple: true } ? string[]
 *   : T[Name]['type'] extends 'string' ? string : boolean }} Values
 */

/**
 * @template {Record<string, Option>} const T
 * @param {Omit<Command, 'options' | 'run'> & { options: T }} description
 * @param {(values: Values<T>, operands: string[]) => void | Promise<void>} run
 * @returns {Command}
 */
export function command(description, run) {
  return {
    ...description,
    run(args) {
      const { options } = description;
      const { values, positionals, tokens } = parseArgs({ args, options, allowPositionals: true, tokens: true });
      // Someone who gives two values means both, so the last must not quietly win.
      const names = tokens.flatMap((token) =>
        token.kind === 'option' && token.value !== undefined ? [token.name] : [],
      );
      const repeated = names.find((name, index) => !options[name].multiple && names.indexOf(name) < index);
      if (repeated) throw new UsageError(`Give one --${repeated} at a time.`);
      return run(/** @type {Values<T>} */ (values), positionals);
    },
  };
}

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
    const isRefusal = error instanceof ULIDError && /^(ARG|TIME|ENC|ULID|UUID|ID)_/.test(error.code);
    throw isRefusal ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

/**
 * One of a few words, in any case.
 * @template {string} const Word
 * @param {string} name
 * @param {string | undefined} given
 * @param {Word[]} words
 */
export function oneOf(name, given, words) {
  const word = words.find((known) => known === given?.toLowerCase());
  if (!word) throw new UsageError(`${name} must be one of ${words.join(', ')}.`);
  return word;
}

/** @param {string[]} operands */
export function requireOneFile(operands) {
  if (operands.length > 1) throw new UsageError('Give one file at a time.');
}

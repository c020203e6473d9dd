#!/usr/bin/env node
// The `ulid` command: picks the subcommand, and turns failures into messages and exit codes.

import { version } from '../../package.json';
import { ULIDError } from '../tools/index.js';
import { annotate } from './commands/annotate.js';
import { audit } from './commands/audit.js';
import { backfill } from './commands/backfill.js';
import { convert } from './commands/convert.js';
import { generate } from './commands/generate.js';
import { grep } from './commands/grep.js';
import { histogram } from './commands/histogram.js';
import { inspect } from './commands/inspect.js';
import { range } from './commands/range.js';
import { scan } from './commands/scan.js';
import { sql } from './commands/sql.js';
import { helpFor, overview } from './help.js';
import { complain, print, quoted } from './output.js';
import { UsageError } from './usage.js';

const COMMANDS = new Map(
  Object.entries({ generate, inspect, grep, annotate, histogram, scan, audit, convert, backfill, range, sql }),
);
/** The library's name for reading an ID. */
const ALIASES = new Map([['decode', inspect]]);
/** Too short for an ID, or letters alone: more likely a mistyped command. */
const WORD = /^(.{0,9}|[a-z-]{10,19})$/i;
/** A Firebase push ID starts with a hyphen, as an option does. */
const HYPHEN_ID = /^-\w[\w-]{18}$/;

let hint = 'ulid --help';

/** @param {string} word that is not a command */
function insteadOf(word) {
  if (/^\d+$/.test(word)) return `To make that many IDs, run "ulid --count ${word}".`;
  if (/^(new|gen|create|make)$/i.test(word)) return 'To make an ID, run "ulid" alone, or "ulid generate".';
  return `The commands are ${[...COMMANDS.keys()].join(', ')}.`;
}

/**
 * Whether the word after an argument is its value.
 * @param {string | undefined} arg
 */
const takesValue = (arg) =>
  ['-n', '-f'].includes(arg ?? '') ||
  [...COMMANDS.values()].some(({ options }) => arg?.startsWith('--') && options[arg.slice(2)]?.type === 'string');

/** @param {string[]} given */
async function run(given) {
  const flags = given.slice(0, given.includes('--') ? given.indexOf('--') : undefined);
  const isId = (/** @type {string} */ arg) => HYPHEN_ID.test(arg) && flags.length === given.length;
  const args = given.some(isId) ? [...given.filter((arg) => !isId(arg)), '--', ...given.filter(isId)] : given;
  const at = args.findIndex(
    (arg, index) => (!/^-./.test(arg) || args[index - 1] === '--') && !takesValue(args[index - 1]),
  );

  const name = args[args[at] === 'help' ? at + 1 : at];
  const command = COMMANDS.get(name) ?? ALIASES.get(name);
  if (args[at] === 'help' || flags.includes('--help') || flags.includes('-h')) {
    return print(command ? helpFor(command) : overview(generate, COMMANDS));
  }
  if (flags.includes('--version') || (flags.includes('-v') && at < 0)) return print(`${version}\n`);
  if (at < 0) return generate.run(args);
  if (!command && WORD.test(name)) throw new UsageError(`There is no command ${quoted(name)}. ${insteadOf(name)}`);
  hint = `ulid ${command ? name : 'inspect'} --help`;
  const negative = flags.find((arg) => /^-\d+[smhdw]$/.test(arg));
  if (negative) throw new UsageError(`For a time in the past, write "${negative.slice(1)} ago".`);
  return command ? command.run(args.toSpliced(at, 1)) : inspect.run(args);
}

/** @param {NodeJS.ErrnoException} error */
function fail(error) {
  if (error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS')) {
    // Node's advice after an unknown option is about file names that start with a hyphen.
    complain(`${error.message.replace(/ To specify a positional.*/, '')}\nSee "${hint}".`);
    process.exitCode = 2;
  } else if (error instanceof ULIDError) {
    complain(error.message);
  } else {
    throw error;
  }
}

run(process.argv.slice(2)).catch(fail);

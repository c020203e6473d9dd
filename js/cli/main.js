#!/usr/bin/env node
// The `ulid` command: picks the subcommand, and turns failures into messages and exit codes.

import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { ULIDError } from '../tools/index.js';
import { auditCommand } from './audit.js';
import { generateCommand } from './generate.js';
import { HELP } from './help.js';
import { inspectCommand } from './inspect.js';
import { complain, print } from './output.js';
import { rangeCommand } from './range.js';
import { scanCommand } from './scan.js';
import { UsageError } from './usage.js';

const COMMANDS = new Map([
  ['inspect', inspectCommand],
  ['scan', scanCommand],
  ['audit', auditCommand],
  ['range', rangeCommand],
]);

/** @param {string[]} args */
function run(args) {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } },
  });
  if (values.help || args[0] === 'help') return print(HELP);
  if (values.version) return print(`${version}\n`);

  // Only `--json` makes sense before a subcommand's name.
  const at = args[0] === '--json' ? 1 : 0;
  const command = COMMANDS.get(args[at]);
  if (command) return command(args.toSpliced(at, 1));
  if (positionals.length > 0 && positionals[0] === args[at]) {
    throw new UsageError(`There is no command "${args[at]}". The commands are ${[...COMMANDS.keys()].join(', ')}.`);
  }
  return generateCommand(args);
}

try {
  await run(process.argv.slice(2));
} catch (thrown) {
  const error = /** @type {NodeJS.ErrnoException} */ (thrown);
  if (error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS')) {
    complain(`${error.message}\nSee "ulid --help".`);
    process.exitCode = 2;
  } else if (error instanceof ULIDError) {
    complain(error.message);
  } else {
    throw error;
  }
}

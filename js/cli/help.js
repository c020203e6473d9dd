// The help texts, made from the subcommands' own descriptions.

/** @import { Command } from './usage.js' */

const WIDTH = 100;
const INDENT = 26;

/**
 * A name, and beside it a text that wraps.
 * @param {string} name
 * @param {string} text
 */
function entry(name, text) {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?= |$)`, 'g')) ?? [];
  return `  ${name}`.padEnd(INDENT) + lines.join(`\n${' '.repeat(INDENT)}`);
}

/** @param {Command} command */
function optionsOf({ options }) {
  const entries = Object.entries(options).map(([name, { short, value, help }]) =>
    entry(`${short ? `-${short}, ` : ''}--${name} ${value ?? ''}`, typeof help === 'string' ? help : help()),
  );
  return [...entries, entry('-h, --help', 'Print this')].join('\n');
}

/** @param {Command} command */
export function helpFor(command) {
  const { summary, usage, example, details } = command;
  const parts = [
    `${summary}.`,
    `Usage:\n  ${usage}`,
    `Options:\n${optionsOf(command)}`,
    details,
    `Example:\n  ${example}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/**
 * @param {Command} generate
 * @param {Map<string, Command>} commands
 */
export function overview(generate, commands) {
  return `Make ULIDs, and read them and other IDs.

Usage:
${entry('ulid [options]', 'Print a new ID, as ulid generate does')}
${entry('ulid ID...', 'Read these IDs, as ulid inspect does')}
${[...commands].map(([name, { summary }]) => entry(`ulid ${name}`, summary)).join('\n')}

Each command has its own --help. Those from grep to backfill take files, which may be gzipped, and
read standard input if they are given none. Those from grep to audit take folders too.

Options for new IDs:
${optionsOf(generate)}
${entry('-v, --version', 'Print the version')}

${generate.details}

Example:
  ulid --count 3 --prefix order

Exit status: 0 on success, 1 after a bad ID or unreadable file, 2 for wrong usage.
For grep it is 0 for a match, 1 for none, and 2 for any trouble.
`;
}

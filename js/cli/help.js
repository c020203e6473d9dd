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
${entry('ulid [options]', 'The same as ulid generate')}
${entry('ulid ID...', 'The same as ulid inspect')}
${[...commands].map(([name, { summary }]) => entry(`ulid ${name}`, summary)).join('\n')}

Each command has its own --help. Those that take files read standard input if none is given, or
for "-". Files may be gzipped.

Options for new IDs:
${optionsOf(generate)}
${entry('-v, --version', 'Print the version')}

${generate.details}

Example:
  ulid --count 3 --prefix order

Exit status: 0 on success, 1 after a bad ID or unreadable file, 2 for wrong usage.
`;
}

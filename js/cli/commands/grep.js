import { explain, noteStoredUlids } from '../hints.js';
import { openCommand } from '../job.js';
import { logSources } from '../logs.js';
import { isColoured, print, setFailureStatus } from '../output.js';
import { queryFor, SELECTION_OPTIONS } from '../selection.js';
import { TIMES_HELP } from '../times.js';
import { command, UsageError } from '../usage.js';

const NO_MATCH = 1;
const TROUBLE = 2;

export const grep = command(
  {
    usage: 'ulid grep [options] [FILE|FOLDER...]',
    summary: 'Print the lines with a certain ID, or with one made within a window of time',
    details: `It looks for ULIDs, UUIDs and ObjectIds, in lines of up to 64 MB.\nThe exit status is 0 if a line matched, 1 if none did, and 2 after an error.\n\n${TIMES_HELP}`,
    example: 'ulid grep --prefix order --from 14:00 --to 14:05 app.log.gz',
    options: {
      'line-number': { type: 'boolean', short: 'n', help: 'Number the lines, and name the file if there are several' },
      'invert-match': { type: 'boolean', short: 'v', help: 'Print the other lines' },
      count: { type: 'boolean', short: 'c', help: 'Print only how many lines there are, for each file' },
      quiet: { type: 'boolean', short: 'q', help: 'Print nothing, and exit with 0 at the first match' },
      'after-context': { type: 'string', short: 'A', value: 'N', help: 'Also print N lines after each' },
      'before-context': { type: 'string', short: 'B', value: 'N', help: 'Also print N lines before each' },
      context: { type: 'string', short: 'C', value: 'N', help: 'The same as -A N -B N' },
      ...SELECTION_OPTIONS,
    },
  },
  async (values, files) => {
    const { 'line-number': numbered = false, 'invert-match': inverted = false, count = false, quiet = false } = values;
    setFailureStatus(TROUBLE);
    const countsOnly = count || quiet;
    const around = lineCount(values.context);
    const context = contextOf(
      lineCount(values['before-context']) ?? around,
      lineCount(values['after-context']) ?? around,
    );
    const query = await queryFor(values, files);
    const { logs, areSeveral } = await logSources(files);
    const options = { coloured: isColoured, numbered, inverted, context: countsOnly ? undefined : context, countsOnly };
    const job = openCommand(query, { grep: options });
    const hasEnough = () => quiet && job.summary().lines > 0;

    let counted = 0;
    for (const source of logs) {
      await job.feed(source, areSeveral ? source.name : '', hasEnough);
      // As for grep, a match under -q outweighs an error.
      if (hasEnough()) process.exit(0);
      if (!count || quiet || source.isUnread) continue;
      const { lines } = job.summary();
      print(`${areSeveral ? `${source.name}:` : ''}${lines - counted}\n`);
      counted = lines;
    }
    const summary = job.end();
    if (inverted || quiet) noteStoredUlids(summary);
    else explain(query, summary, { logs, local: values.local, headline: 'No line has such an ID.' });
    if (summary.lines === 0) process.exitCode ??= NO_MATCH;
  },
);

/**
 * @param {number | undefined} before
 * @param {number | undefined} after
 */
const contextOf = (before, after) => ((before ?? after) === undefined ? undefined : [before ?? 0, after ?? 0]);

/** @param {string | undefined} text */
function lineCount(text) {
  if (text !== undefined && !/^\d{1,9}$/.test(text))
    throw new UsageError('-A, -B and -C take a number of lines, such as 5.');
  return text === undefined ? undefined : Number(text);
}

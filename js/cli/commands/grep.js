import { explain } from '../hints.js';
import { logSources } from '../input.js';
import { openCommand } from '../job.js';
import { isColoured } from '../output.js';
import { commonKinds, SELECTION_OPTIONS, searchFor } from '../selection.js';
import { TIMES_HELP } from '../times.js';
import { command, UsageError } from '../usage.js';

export const grep = command(
  {
    usage: 'ulid grep [options] [FILE...]',
    summary: 'Print the lines with a certain ID, or with one made within a window of time',
    details: `It looks for ULIDs, UUIDs and ObjectIds, in lines of up to 64 MB.\n\n${TIMES_HELP}`,
    example: 'ulid grep --prefix order --from 14:00 --to 14:05 app.log.gz',
    options: {
      'line-number': { type: 'boolean', short: 'n', help: 'Number the lines, and name the file if there are several' },
      'invert-match': { type: 'boolean', short: 'v', help: 'Print the other lines' },
      'after-context': { type: 'string', short: 'A', value: 'N', help: 'Also print N lines after each' },
      'before-context': { type: 'string', short: 'B', value: 'N', help: 'Also print N lines before each' },
      context: { type: 'string', short: 'C', value: 'N', help: 'The same as -A N -B N' },
      ...SELECTION_OPTIONS,
    },
  },
  async (values, files) => {
    const { 'line-number': numbered = false, 'invert-match': inverted = false } = values;
    const [around, before = around, after = around] = [
      values.context,
      values['before-context'],
      values['after-context'],
    ].map(lineCount);
    const context = (before ?? after) === undefined ? undefined : [before ?? 0, after ?? 0];
    const search = searchFor(values, commonKinds());
    const job = openCommand(search, { grep: { coloured: isColoured, numbered, inverted, context } });
    for (const source of logSources(files)) await job.feed(source, files.length > 1 ? source.name : '');
    if (!inverted) explain(search, job.end(), values.local, 'No line has such an ID.');
  },
);

/** @param {string | undefined} text */
function lineCount(text) {
  if (text !== undefined && !/^\d{1,9}$/.test(text))
    throw new UsageError('-A, -B and -C take a number of lines, such as 5.');
  return text === undefined ? undefined : Number(text);
}

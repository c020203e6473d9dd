import { existsSync } from 'node:fs';
import { isValid } from '../../tools/index.js';
import { explainIfEmpty } from '../hints.js';
import { sources } from '../input.js';
import { openCommand } from '../job.js';
import { isColoured } from '../output.js';
import { commonKinds, SELECTION_OPTIONS, searchFor } from '../selection.js';
import { TIMES_HELP } from '../times.js';
import { command, UsageError } from '../usage.js';

export const grep = command(
  {
    usage: 'ulid grep [options] [FILE...]',
    summary: 'Print the lines with an ID made within a window of time',
    details: `It looks for ULIDs, UUIDs and ObjectIds, in lines of up to 64 MB.\n\n${TIMES_HELP}`,
    example: 'ulid grep --prefix order --from 14:00 --to 14:05 app.log.gz',
    options: {
      'line-number': { type: 'boolean', short: 'n', help: 'Number the lines, and name the file if there are several' },
      'invert-match': { type: 'boolean', short: 'v', help: 'Print the other lines' },
      ...SELECTION_OPTIONS,
    },
  },
  async (values, files) => {
    if (files.some((file) => isValid(file) && !existsSync(file))) {
      throw new UsageError('grep takes a window of time, not a pattern. To find one ID, use an ordinary grep.');
    }
    const { 'line-number': numbered = false, 'invert-match': inverted = false } = values;
    const search = searchFor(values, commonKinds());
    const job = openCommand(search, { grep: { coloured: isColoured, numbered, inverted } });
    for (const source of sources(files)) await job.feed(source, files.length > 1 ? `${source.name}:` : '');
    if (!inverted) explainIfEmpty(search, job.end(), values.local, 'No line has such an ID.');
  },
);

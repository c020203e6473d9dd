import { existsSync } from 'node:fs';
import { isValid } from '../../tools/index.js';
import { sources } from '../input.js';
import { feed, openCommand } from '../job.js';
import { isColoured } from '../output.js';
import { LOG_KINDS, SELECTION_OPTIONS, selectionFor } from '../selection.js';
import { createSurvey } from '../survey.js';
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
    const { 'line-number': isNumbered, 'invert-match': inverted = false } = values;
    const selection = selectionFor(values, LOG_KINDS);
    const survey = createSurvey(selection, values.local);
    for (const source of sources(files)) {
      const label = files.length > 1 ? `${source.name}:` : '';
      const job = openCommand(selection, {
        grep: { coloured: isColoured, inverted, numbering: isNumbered ? label : null },
      });
      await feed(job, survey.watch(source));
      survey.add(job.summary());
    }
    if (!inverted) survey.explainIfEmpty('No line has such an ID.');
  },
);

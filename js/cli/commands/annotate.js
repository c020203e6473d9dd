import { explain } from '../hints.js';
import { logSources } from '../input.js';
import { openCommand } from '../job.js';
import { isColoured } from '../output.js';
import { commonKinds, SELECTION_OPTIONS, searchFor } from '../selection.js';
import { command, requireOneFile } from '../usage.js';

export const annotate = command(
  {
    usage: 'ulid annotate [options] [FILE...]',
    summary: 'Copy a log or a CSV file, adding the time of each ID',
    details: 'It dates ULIDs, UUIDs and ObjectIds, unless the date is before 2000 or over a year from now.',
    example: 'tail -f app.log | ulid annotate --local',
    options: {
      column: { type: 'string', value: 'NAME', help: 'Read CSV, and add the column NAME_time' },
      ...SELECTION_OPTIONS,
    },
  },
  async (values, files) => {
    const { local = false, column } = values;
    if (column !== undefined) requireOneFile(files);
    const search = searchFor({ ...values, plausible: true }, commonKinds());
    const job = openCommand(search, { annotate: { local, coloured: isColoured, column } });
    for (const source of logSources(files)) await job.feed(source);
    explain(search, job.end(), local, 'No IDs found.');
  },
);

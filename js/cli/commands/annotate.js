import { explain } from '../hints.js';
import { sources } from '../input.js';
import { openCommand } from '../job.js';
import { logSources } from '../logs.js';
import { isColoured } from '../output.js';
import { queryFor, SELECTION_OPTIONS } from '../selection.js';
import { command, requireOneFile } from '../usage.js';

export const annotate = command(
  {
    usage: 'ulid annotate [options] [FILE|FOLDER...]',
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
    const query = await queryFor({ ...values, plausible: true }, files);
    const job = openCommand(query, { annotate: { local, coloured: isColoured, column } });
    const logs = column === undefined ? (await logSources(files)).logs : sources(files);
    for (const source of logs) await job.feed(source);
    explain(query, job.end(), { logs, local, headline: 'No IDs found.' });
  },
);

import { sources } from '../input.js';
import { createJob } from '../job.js';
import { as, kind, LOG_KINDS, local, searchFor } from '../options.js';
import { isColoured, print } from '../output.js';
import { command } from '../usage.js';

export const annotate = command(
  {
    usage: 'ulid annotate [options] [FILE...]',
    summary: 'Copy a log, adding the time after each ID',
    details: 'It dates ULIDs, UUIDs and ObjectIds, unless their date is implausible.',
    example: 'tail -f app.log | ulid annotate --local',
    options: { kind, as, local },
  },
  async (values, files) => {
    const job = createJob(searchFor({ ...values, plausible: true }, LOG_KINDS));
    job.into((sinks) => sinks.intoAnnotation(values.local ? 1 : 0, Number(isColoured)));
    for (const source of sources(files)) await job.feed(source, print);
  },
);

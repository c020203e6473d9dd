import { sources } from '../input.js';
import { createJob } from '../job.js';
import { as, json, kind, local, plausible, searchFor } from '../options.js';
import { notify, print } from '../output.js';
import { command } from '../usage.js';

export const scan = command(
  {
    usage: 'ulid scan [options] [FILE...]',
    summary: 'List the IDs in logs, with their times and lines',
    details: 'It finds ULIDs, unless --kind names others. Each line then ends with the kind.',
    example: 'ulid scan --kind all app.log.gz',
    options: { kind, as, plausible, local, json },
  },
  async (values, files) => {
    const search = searchFor(values);
    const job = createJob(search);
    const [isLocal, isJSON, showsKind] = [values.local, values.json, search.showsKind].map((flag) => (flag ? 1 : 0));
    let found = false;
    for (const source of sources(files)) {
      const label = isJSON ? JSON.stringify(source.name) : source.name;
      job.into((sinks) => sinks.intoHitList(isLocal, isJSON, showsKind), files.length > 1 ? label : '');
      await job.feed(source, (lines) => {
        found ||= lines.length > 0;
        print(lines);
      });
    }
    if (!found && !process.exitCode) notify(`No ${showsKind ? 'IDs' : 'ULIDs'} found.`);
  },
);

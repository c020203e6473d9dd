import { explain } from '../hints.js';
import { logSources } from '../input.js';
import { openCommand } from '../job.js';
import { json } from '../options.js';
import { SELECTION_OPTIONS, searchFor } from '../selection.js';
import { command } from '../usage.js';

export const scan = command(
  {
    usage: 'ulid scan [options] [FILE...]',
    summary: 'List the IDs in logs, with their times and lines',
    details: 'It finds ULIDs, unless --kind names others. Each line then ends with the kind.',
    example: 'ulid scan --kind all app.log.gz',
    options: { ...SELECTION_OPTIONS, json },
  },
  async (values, files) => {
    const { local = false, json = false } = values;
    const search = searchFor(values);
    const showsKind = values.kind !== undefined || values.as !== undefined;
    const job = openCommand(search, { scan: { local, json, showsKind } });
    for (const source of logSources(files)) {
      // JSON leaves some control characters as they are.
      const name = json
        ? JSON.stringify(source.path).replace(/\p{Cc}/gu, (c) => `\\u00${c.charCodeAt(0).toString(16)}`)
        : source.name;
      await job.feed(source, files.length > 1 ? name : '');
    }
    explain(search, job.end(), local, `No ${showsKind || values.id ? 'IDs' : 'ULIDs'} found.`);
  },
);

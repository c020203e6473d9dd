import { explain } from '../hints.js';
import { openCommand } from '../job.js';
import { logSources } from '../logs.js';
import { json } from '../options.js';
import { toJSON } from '../output.js';
import { queryFor, SELECTION_OPTIONS } from '../selection.js';
import { command } from '../usage.js';

export const scan = command(
  {
    usage: 'ulid scan [options] [FILE|FOLDER...]',
    summary: 'List the IDs in logs, with their times and lines',
    details:
      'It finds ULIDs, UUIDs and ObjectIds. With --kind, it finds those that you name, and each line\nends with the kind.',
    example: 'ulid scan --kind all app.log.gz',
    options: { ...SELECTION_OPTIONS, json },
  },
  async (values, files) => {
    const { local = false, json = false } = values;
    const query = await queryFor(values, files);
    const { logs, areSeveral } = await logSources(files);
    const showsKind = values.kind !== undefined || values.as !== undefined;
    const job = openCommand(query, { scan: { local, json, showsKind } });
    for (const source of logs) {
      const name = json ? toJSON(source.path) : source.name;
      await job.feed(source, areSeveral ? name : '');
    }
    explain(query, job.end(), { logs, local, headline: 'No IDs found.' });
  },
);

import { explainIfEmpty } from '../hints.js';
import { sources } from '../input.js';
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
    const labelOf = (/** @type {string} */ name) => (files.length < 2 ? '' : json ? JSON.stringify(name) : name);
    for (const source of sources(files)) await job.feed(source, labelOf(source.name));
    explainIfEmpty(search, job.end(), local, `No ${showsKind ? 'IDs' : 'ULIDs'} found.`);
  },
);

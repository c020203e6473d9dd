import { sources } from '../input.js';
import { feed, openCommand } from '../job.js';
import { json } from '../options.js';
import { SELECTION_OPTIONS, selectionFor } from '../selection.js';
import { createSurvey } from '../survey.js';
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
    const selection = selectionFor(values);
    const survey = createSurvey(selection, local);
    const showsKind = values.kind !== undefined || values.as !== undefined;
    for (const source of sources(files)) {
      const label = json ? JSON.stringify(source.name) : source.name;
      const job = openCommand(selection, { scan: { local, json, showsKind, file: files.length > 1 ? label : '' } });
      await feed(job, survey.watch(source));
      survey.add(job.summary());
    }
    survey.explainIfEmpty(`No ${showsKind ? 'IDs' : 'ULIDs'} found.`);
  },
);

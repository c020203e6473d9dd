import { existsSync } from 'node:fs';
import { isValid } from '../../tools/index.js';
import { millisOfDuration } from '../../tools/parse-time.js';
import { sources } from '../input.js';
import { createJob } from '../job.js';
import { as, kind, LOG_KINDS, local, searchFor } from '../options.js';
import { isColoured, isWatched, notify, print } from '../output.js';
import { isoIn, TIMES_HELP, timeArgument } from '../times.js';
import { command, UsageError } from '../usage.js';

export const grep = command(
  {
    usage: 'ulid grep [options] [FILE...]',
    summary: 'Print the lines with an ID made within a window',
    details: `It looks for ULIDs, UUIDs and ObjectIds, in lines of up to 64 MB.\n\n${TIMES_HELP}`,
    example: 'ulid grep --from 14:00 --to 14:05 app.log.gz',
    options: {
      from: { type: 'string', value: 'T', help: 'Made at or after this time' },
      to: { type: 'string', value: 'T', help: 'Made before this time' },
      since: { type: 'string', value: '1h', help: 'The same as --from "1h ago"' },
      'line-number': { type: 'boolean', short: 'n', help: 'Number the lines, and name the file if there are several' },
      kind,
      as,
      local,
    },
  },
  async (values, files) => {
    if (files.some((file) => isValid(file) && !existsSync(file))) {
      throw new UsageError('grep takes a window of time, not a pattern. To find one ID, use an ordinary grep.');
    }
    const { from, to } = windowOf(values);
    const job = createJob(searchFor(values, LOG_KINDS));
    let found = false;
    for (const source of sources(files)) {
      job.into(
        (sinks) => sinks.intoMatchingLines(from, to, Number(isColoured), values['line-number'] ? 1 : 0),
        files.length > 1 ? `${source.name}:` : '',
      );
      await job.feed(source, (lines) => {
        found ||= lines.length > 0;
        print(lines);
      });
    }
    if (found || !isWatched || process.exitCode) return;
    const until = Number.isFinite(to) ? ` up to ${isoIn(to, values.local)}` : ' on';
    notify(`No line has an ID made from ${isoIn(from, values.local)}${until}.`);
  },
);

/** @param {{ from?: string, to?: string, since?: string, local?: boolean }} values */
function windowOf({ from: fromText, to: toText, since, local }) {
  if (since !== undefined && fromText !== undefined) throw new UsageError('Give either --since or --from.');
  let from = fromText === undefined ? 0 : timeArgument('--from', fromText, local);
  if (since !== undefined) {
    from = timeArgument('--since', millisOfDuration(since) === undefined ? since : `${since} ago`, local);
  }
  const to = toText === undefined ? Number.POSITIVE_INFINITY : timeArgument('--to', toText, local);
  if (from >= to) throw new UsageError('--to must be later than the start of the window.');
  return { from, to };
}

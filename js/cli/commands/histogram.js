import { millisOfDuration } from '../../tools/time/parse.js';
import { explain } from '../hints.js';
import { openCommand } from '../job.js';
import { logSources } from '../logs.js';
import { json } from '../options.js';
import { print } from '../output.js';
import { queryFor, SELECTION_OPTIONS } from '../selection.js';
import { isoIn } from '../times.js';
import { command, UsageError } from '../usage.js';

const BAR_WIDTH = 50;
/** A longer run of empty intervals is one line. */
const MAX_GAP = 3;
const MAX_INTERVAL = 2 ** 48;

export const histogram = command(
  {
    usage: 'ulid histogram [options] [FILE|FOLDER...]',
    summary: 'Show how many IDs were made in each interval',
    details:
      'It counts each mention of a ULID, UUID or ObjectId, unless its date is before 2000 or\nover a year from now.',
    example: 'ulid histogram --by 10s app.log',
    options: {
      by: { type: 'string', value: '1m', help: 'The interval, in ms, s, m, h, d or w (default 1m)' },
      distinct: { type: 'boolean', help: 'Count each ID once, for up to 20,000,000 mentions' },
      ...SELECTION_OPTIONS,
      json,
    },
  },
  async (values, files) => {
    const { by = '1m', local = false, distinct = false } = values;
    const interval = millisOfDuration(by);
    if (!interval || interval > MAX_INTERVAL) {
      throw new UsageError('--by is a length of time, such as 30s, 5m, 1h or 1d.');
    }
    const query = await queryFor({ ...values, plausible: true }, files);
    const { logs } = await logSources(files);
    const job = openCommand(query, { histogram: { local, interval, distinct } });
    for (const source of logs) if (!(await job.feed(source))) return;

    const summary = job.end();
    const counts = summary.intervals;
    explain(query, summary, { logs, local, headline: 'No IDs found.' });
    const lines = values.json
      ? counts.map(([from, count]) => JSON.stringify({ from, count }))
      : bars(counts, interval, values.local);
    print(lines.map((line) => `${line}\n`).join(''));
  },
);

/**
 * @param {number[][]} counts the start and the count of each interval that has any IDs
 * @param {number} interval
 * @param {boolean | undefined} local
 */
function bars(counts, interval, local) {
  const peak = counts.reduce((most, [, count]) => Math.max(most, count), 0);
  /**
   * @param {number} from
   * @param {number} count
   */
  function bar(from, count) {
    const start = interval % 1000 === 0 ? isoIn(from, local).replace('.000', '') : isoIn(from, local);
    const length = Math.ceil((BAR_WIDTH * count) / peak);
    return `${start}  ${String(count).padStart(String(peak).length)}  ${'█'.repeat(length)}`.trimEnd();
  }
  return counts.flatMap(([from, count], index) => {
    const [previous] = counts[index - 1] ?? [from - interval];
    const empty = Math.max(0, Math.round((from - previous) / interval) - 1);
    if (empty > MAX_GAP) return [`… ${empty.toLocaleString('en')} empty intervals`, bar(from, count)];
    return [...Array.from({ length: empty }, (_, step) => bar(previous + (step + 1) * interval, 0)), bar(from, count)];
  });
}

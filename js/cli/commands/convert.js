import { NO_SEARCH } from '../../tools/call.js';
import { sources } from '../input.js';
import { openCommand, reportProblem } from '../job.js';
import { TITLE } from '../lines.js';
import { lowercase, prefix, writtenPrefix } from '../options.js';
import { command, oneOf, requireOneFile, UsageError } from '../usage.js';

const SPELLINGS = ['ulid', 'uuid', 'hex', 'base64'];

export const convert = command(
  {
    usage: `ulid convert --to ${SPELLINGS.join('|')} [options] [FILE]`,
    summary: 'Convert IDs between ULID, UUID, hex and Base64',
    details:
      'It reads one ID a line, or a CSV column. Everything else stays as it is. A bad ID stays too,\nand is reported.',
    example: 'ulid convert --to uuid --column id orders.csv > converted.csv',
    options: {
      to: { type: 'string', value: 'SPELLING', help: SPELLINGS.join(', ') },
      column: {
        type: 'string',
        multiple: true,
        value: 'NAME',
        help: 'Read CSV, and rewrite this column. Repeat it for several',
      },
      prefix: { ...prefix, help: 'The prefix that --to ulid adds, and that the others require and drop' },
      lowercase,
    },
  },
  async ({ to, column: columns = [], prefix, lowercase = false }, files) => {
    const format = { spelling: oneOf('--to', to, SPELLINGS), prefix: writtenPrefix(prefix), lowercase };
    if (lowercase && format.spelling === 'base64')
      throw new UsageError('Base64 has no lower case: leave out --lowercase.');
    requireOneFile(files);
    /** Reports a first line that looks like a title. @type {(() => void) | undefined} */
    let reportTitle;
    const job = openCommand(NO_SEARCH, { convert: { columns, format } }, (problem, place) => {
      const report = () => reportProblem(problem, place);
      if (columns.length === 0 && problem.isFirst && TITLE.test(problem.text)) reportTitle = report;
      else report();
    });
    await job.feed(sources(files)[0]);
    if (job.end().counts.selected === 0) reportTitle?.();
  },
);

import { sources } from '../input.js';
import { openCommand } from '../job.js';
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
    const job = openCommand({}, { convert: { columns, format } });
    await job.feed(sources(files)[0]);
    job.end();
  },
);

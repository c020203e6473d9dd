import { functionsSQL } from '../../tools/index.js';
import { print } from '../output.js';
import { command, oneOf } from '../usage.js';

export const sql = command(
  {
    usage: 'ulid sql postgres|mysql',
    summary: 'Print SQL functions that make, date and convert ULIDs',
    details: 'The script needs no extension, and can run twice.',
    example: 'ulid sql postgres | psql shop',
    options: {},
  },
  (_, operands) => print(functionsSQL({ dialect: oneOf('The database', operands.join(' '), ['postgres', 'mysql']) })),
);

/** @import * as API from '../../../types/tools.js' */

import { columnSQL, functionsSQL, listDialects, resolve, timeSQL } from '../../tools/sql/index.js';
import { notify, print } from '../output.js';
import { STORAGE_OPTIONS, storageFor } from '../storage.js';
import { argument, command, oneOf, UsageError } from '../usage.js';

const DIALECTS = listDialects();
const ONLY_VERSION_7 =
  'The example is a UUIDv7, so only version 7 is dated. If the column holds ULIDs that are stored as UUIDs, add --as ulid.';

export const sql = command(
  {
    usage: `ulid sql ${DIALECTS.join('|')}\n  ulid sql time|column [options]`,
    summary: "Print SQL: functions for ULIDs, an ID's time, or a column's definition",
    details: `With a database's name, it prints a script of functions that make, date and convert ULIDs. That
needs no extension, and can run twice. "time" prints an expression for the time of a column's IDs,
and "column" prints that column's definition. Neither needs the functions.`,
    example: 'ulid sql postgres | psql shop',
    options: {
      ...STORAGE_OPTIONS,
      as: {
        type: 'string',
        value: 'ulid',
        help: 'For time: the column holds ULIDs, though --like passes for a UUIDv7',
      },
      'no-primary-key': { type: 'boolean', help: 'For column: one that refers to such IDs' },
    },
  },
  (values, operands) => {
    const choice = oneOf('What follows sql', operands.join(' '), [...DIALECTS, 'time', 'column']);
    if (choice === 'time') {
      if (values['no-primary-key']) throw new UsageError('--no-primary-key is for "sql column".');
      const options = { ...storageFor(values), as: /** @type {'ulid'} */ (values.as?.toLowerCase()) };
      print(`${argument('sql time', () => timeSQL(options))}\n`);
      if (resolve(options).format.isVersion7) notify(ONLY_VERSION_7);
      return;
    }
    if (choice === 'column') {
      if (values.as) throw new UsageError('--as is for "sql time".');
      const options = { ...storageFor(values), primaryKey: !values['no-primary-key'] };
      return print(`${argument('sql column', () => columnSQL(options))}\n`);
    }
    const [option] = Object.keys(values);
    if (option) throw new UsageError(`--${option} is for "sql time" and "sql column". The functions serve any column.`);
    print(functionsSQL({ dialect: /** @type {API.Dialect} */ (choice) }));
  },
);

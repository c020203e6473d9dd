/** @import * as API from '../../../types/tools.js' */

import { columnSQL, functionsSQL, listDialects, timeSQL } from '../../tools/sql/index.js';
import { print } from '../output.js';
import { STORAGE_OPTIONS, storageFor } from '../storage.js';
import { argument, command, oneOf, UsageError } from '../usage.js';

const DIALECTS = listDialects();

export const sql = command(
  {
    usage: `ulid sql ${DIALECTS.join('|')}\n  ulid sql time|column [options]`,
    summary: "Print SQL: functions for ULIDs, an ID's time, or a column's definition",
    details: `With a database's name, it prints a script of functions that make, date and convert ULIDs. That
needs no extension, and can run twice. "time" prints an expression for the time of a column's IDs,
and "column" prints that column's definition. Neither needs the functions.`,
    example: 'ulid sql postgres | psql shop',
    options: STORAGE_OPTIONS,
  },
  (values, operands) => {
    const choice = oneOf('What follows sql', operands.join(' '), [...DIALECTS, 'time', 'column']);
    if (choice === 'time' || choice === 'column') {
      return print(
        `${argument(`sql ${choice}`, () => (choice === 'time' ? timeSQL : columnSQL)(storageFor(values)))}\n`,
      );
    }
    const [option] = Object.keys(values);
    if (option) throw new UsageError(`--${option} is for "sql time" and "sql column". The functions serve any column.`);
    print(functionsSQL({ dialect: /** @type {API.Dialect} */ (choice) }));
  },
);

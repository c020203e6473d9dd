// Runs each argument in DuckDB, and prints a line of JSON for it: its seconds, and the first value of its result.

import { DuckDBInstance } from '@duckdb/node-api';

const connection = await (await DuckDBInstance.create()).connect();
for (const sql of process.argv.slice(2)) {
  const start = performance.now();
  const rows = (await connection.runAndReadAll(sql)).getRowsJson();
  console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, value: rows[0]?.[0] }));
}

/** @import * as API from '../../../types/tools.js' */
/** @import { Source } from '../input.js' */

import { clock } from '../../narrow.js';
import { decoder } from '../../tools/ask.js';
import { readReport } from '../../tools/audit-report.js';
import { counted } from '../../tools/describe-audit.js';
import { createAuditor, describeAudit, inspect, isValid, scan, ULIDError } from '../../tools/index.js';
import { eachRow, toUnicode } from '../csv.js';
import { sources } from '../input.js';
import { createJob } from '../job.js';
import { json, local, plausible, searchFor } from '../options.js';
import { complain, complainOf, notify, print } from '../output.js';
import { inZone } from '../times.js';
import { command } from '../usage.js';

/**
 * @typedef {object} Audit
 * @property {(source: Source) => Promise<boolean>} read false once it can take no more
 * @property {() => number} count
 * @property {() => API.AuditReport & { linesWithoutId?: number, emptyCells?: number }} end
 */

export const audit = command(
  {
    usage: 'ulid audit [options] [FILE...]',
    summary: 'Look for repeats, disorder, guessable ULIDs and mixed case',
    details: 'Several files are audited as one list, of up to 20,000,000 IDs.',
    example: 'ulid audit --column order_id orders.csv',
    options: {
      column: { type: 'string', value: 'NAME', help: 'Check every cell of this CSV column' },
      plausible,
      local,
      json,
    },
  },
  async (values, paths) => {
    const running = values.column === undefined ? textAudit(values) : columnAudit(values.column, values);
    /** @type {{ name: string, firstIndex: number }[]} */
    const files = [];
    for (const source of sources(paths)) {
      files.push({ name: source.name, firstIndex: running.count() });
      if (await running.read(source)) continue;
      notify(`The report covers only the first ${running.count().toLocaleString('en')} IDs.`);
      break;
    }
    const report = running.end();
    if (report.count === 0 && process.exitCode) return;

    /** @param {API.Place} place */
    const fileOf = ({ index }) => files.findLast(({ firstIndex }) => firstIndex <= index)?.name;
    if (files.length > 1) {
      for (const place of [report.earliest, report.latest, ...Object.values(report.examples).flat(2)]) {
        if (place) Object.assign(place, { file: fileOf(place) });
      }
    }
    if (values.json) return print(`${JSON.stringify(report)}\n`);

    const remarks = describeAudit(report, files.length > 1 ? (place) => `${fileOf(place)}:${place.line}` : undefined);
    const paragraphs = remarks.map(({ headline, explanation, examples, omitted }) =>
      [inZone(headline, values.local), explanation, ...examples, omitted && `and ${omitted.toLocaleString('en')} more`]
        .filter(Boolean)
        .join('\n  '),
    );
    for (const [noun, count] of Object.entries({ line: report.linesWithoutId, cell: report.emptyCells })) {
      if (count) paragraphs.push(`${counted(count, noun)} had no ID.`);
    }
    print(`${paragraphs.join('\n\n')}\n`);
  },
);

/**
 * The ULID that a cell holds, as written. Anything else is reported.
 * @param {string} cell
 * @param {string} place
 */
function ulidIn(cell, place) {
  if (isValid(cell)) return cell;
  try {
    const { kind, ulid } = inspect(cell);
    if (ulid) return kind === 'ulid' && cell.includes(ulid.toLowerCase()) ? ulid.toLowerCase() : ulid;
    complainOf(place, cell, { message: `Its kind is ${kind}, not ulid.` });
  } catch (error) {
    if (!(error instanceof ULIDError)) throw error;
    complainOf(place, cell, error);
  }
}

/**
 * @param {{ plausible?: boolean }} values
 * @returns {Audit}
 */
function textAudit(values) {
  const job = createJob(searchFor(values));
  job.into((sinks) => sinks.intoAudit(clock()));
  return {
    read: (source) =>
      job.feed(source, (broken) => {
        for (const row of decoder.decode(broken).split('\n').slice(0, -1)) {
          const [line, cell] = row.split('\t');
          ulidIn(cell, `${source.name}: line ${line}: `);
        }
      }),
    count: () => job.exports.auditedCount(),
    end() {
      const rows = job.summary();
      return { ...readReport(rows), linesWithoutId: Number(rows[rows.length - 1][1]) };
    },
  };
}

/**
 * @param {string} column
 * @param {{ plausible?: boolean }} values
 * @returns {Audit}
 */
function columnAudit(column, { plausible }) {
  const auditor = createAuditor();
  let [count, emptyCells] = [0, 0];
  return {
    async read(source) {
      try {
        await eachRow(source, column, ({ index }) => ({ cells, line, role }) => {
          if (role !== 'data' || cells.every((cell) => cell.trim() === '')) return;
          const cell = toUnicode(cells[index] ?? '').trim();
          if (cell === '') emptyCells++;
          const id = cell && ulidIn(cell, `${source.name}: line ${line}: `);
          if (!id || (plausible && scan(id, { plausible }).length === 0)) return;
          auditor.push({ id, line });
          count++;
        });
        return true;
      } catch (error) {
        if (!(error instanceof ULIDError)) throw error;
        complain(`${source.name}: ${error.message}`);
        return false;
      }
    },
    count: () => count,
    end: () => ({ ...auditor.end(), emptyCells }),
  };
}

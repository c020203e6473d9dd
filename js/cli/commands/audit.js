/** @import * as API from '../../../types/tools.js' */

import { counted } from '../../tools/describe-audit.js';
import { describeAudit } from '../../tools/index.js';
import { explain } from '../hints.js';
import { openCommand } from '../job.js';
import { logSources } from '../logs.js';
import { json } from '../options.js';
import { notify, print, toJSON } from '../output.js';
import { queryFor, SELECTION_OPTIONS } from '../selection.js';
import { inZone } from '../times.js';
import { command } from '../usage.js';

export const audit = command(
  {
    usage: 'ulid audit [options] [FILE|FOLDER...]',
    summary: 'Look for repeats, disorder, guessable IDs and mixed case',
    details:
      'It finds ULIDs, UUIDs and ObjectIds, unless --kind names others. Several files are audited as\none list, of up to 20,000,000 IDs.',
    example: 'ulid audit --column order_id orders.csv',
    options: {
      column: { type: 'string', value: 'NAME', help: 'Check every cell of this CSV column' },
      ...SELECTION_OPTIONS,
      json,
    },
  },
  async (values, paths) => {
    const { column, local } = values;
    const query = await queryFor(values, paths);
    const job = openCommand(query, { audit: { column } });
    const { logs } = await logSources(paths);
    const countSoFar = () => job.summary().report.count;
    /** @type {{ name: string, firstIndex: number }[]} */
    const files = [];
    for (const source of logs) {
      files.push({ name: source.name, firstIndex: countSoFar() });
      if (await job.feed(source)) continue;
      if (countSoFar() > 0) notify(`The report covers only the first ${counted(countSoFar(), 'ID')}.`);
      break;
    }
    const summary = job.end();
    const { report, withoutId } = summary;
    if (report.count === 0 && process.exitCode) return;

    /** @param {API.Place} place */
    const fileOf = ({ index }) => files.findLast(({ firstIndex }) => firstIndex <= index)?.name;
    if (files.length > 1) {
      for (const place of [report.earliest, report.latest, ...Object.values(report.examples).flat(2)]) {
        if (place) Object.assign(place, { file: fileOf(place) });
      }
    }
    if (values.json) {
      print(`${toJSON({ ...report, [column === undefined ? 'linesWithoutId' : 'emptyCells']: withoutId })}\n`);
    } else {
      const remarks = describeAudit(report, files.length > 1 ? (place) => `${fileOf(place)}:${place.line}` : undefined);
      const paragraphs = report.count === 0 ? ['No IDs found.'] : remarks.map((one) => paragraphOf(one, local));
      if (withoutId > 0) paragraphs.push(`${counted(withoutId, column === undefined ? 'line' : 'cell')} had no ID.`);
      print(`${paragraphs.join('\n\n')}\n`);
    }
    explain(query, summary, { logs, local });
  },
);

/**
 * @param {API.Remark} remark
 * @param {boolean | undefined} local
 */
function paragraphOf({ headline, explanation, examples, omitted }, local) {
  const lines = [
    inZone(headline, local),
    explanation,
    ...examples,
    omitted && `and ${omitted.toLocaleString('en')} more`,
  ];
  return lines.filter(Boolean).join('\n  ');
}

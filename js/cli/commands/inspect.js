/** @import * as API from '../../../types/tools.js' */

import { inspect as inspectId, ULIDError } from '../../tools/index.js';
import { MAX_TEXT } from '../../tools/inspect.js';
import { sources } from '../input.js';
import { linesOf, TITLE } from '../lines.js';
import { as, json, local, readingOf } from '../options.js';
import { complainOf, MAX_MESSAGES, notify, notifyOfMore, print, quoted } from '../output.js';
import { inZone } from '../times.js';
import { command } from '../usage.js';

const USE_SCAN = 'For IDs among other text, use "ulid scan".';

export const inspect = command(
  {
    usage: 'ulid inspect [options] [ID...]',
    summary: 'Say what each ID is and when it was made',
    details:
      'Without IDs, each line of standard input is read. An ID may stand among other words.\n"ulid decode" is another name for this command.',
    example: 'ulid inspect ORD-01ARZ3NDEKTSV4RRFFQ69G5FAV',
    options: { as, local, json },
  },
  async (values, operands) => {
    const options = { as: readingOf(values.as) };
    let [count, faults, hasHadLine] = [0, 0, false];
    /** A first line that is a title if an ID follows. @type {{ text: string, place: string } | undefined} */
    let title;

    /** @type {typeof complainOf} */
    function refuse(place, text, error) {
      if (++faults <= MAX_MESSAGES) complainOf(place, text, error);
    }

    /**
     * @param {string} text
     * @param {string} place
     */
    function describe(text, place) {
      try {
        const found = inspectId(text, options);
        if (title) notify(`${title.place}skipped the title ${quoted(title.text)}.`);
        title = undefined;
        const gap = count++ > 0 ? '\n' : '';
        if (!values.json) return `${gap}${text.replace(/\p{Cc}/gu, ' ')}\n${inZone(format(found), values.local)}`;
        return `{"input":${JSON.stringify(text)},${inZone(JSON.stringify(found).slice(1), values.local)}\n`;
      } catch (thrown) {
        if (!(thrown instanceof ULIDError)) throw thrown;
        const { message, suggestion } = /** @type {API.ULIDError} */ (thrown);
        const hasSeveralFields = /\w["']?[,;\s]+["']?\w/.test(text) && !suggestion;
        refuse(place, text, { message: hasSeveralFields ? `${message} ${USE_SCAN}` : message, suggestion });
        return '';
      }
    }

    /** @param {import('../lines.js').Line} row */
    function describeLine({ text, length, line }) {
      const [row, place] = [text.trim(), `stdin: line ${line}: `];
      if (length <= MAX_TEXT && /^["',;\s]*$/.test(row)) return '';
      const isFirst = !hasHadLine;
      hasHadLine = true;
      if (length > MAX_TEXT) {
        refuse(place, row, { message: `This line has ${length.toLocaleString('en')} characters. ${USE_SCAN}` });
      } else if (isFirst && TITLE.test(row)) title = { text: row, place };
      else return describe(row, place);
      return '';
    }

    for (const operand of operands.length > 0 ? operands : ['-']) {
      if (operand !== '-') print(describe(operand.trim(), ''));
      else for await (const lines of linesOf(sources([])[0].chunks)) print(lines.map(describeLine).join(''));
    }
    if (title) describe(title.text, title.place);
    notifyOfMore(faults - MAX_MESSAGES);
  },
);

/** @param {API.Inspection} found */
function format({ kind, version, prefix, separator, iso, time, ulid, uuid, hex, base64, readings, notes }) {
  const fields = [
    ...Object.entries({
      kind,
      version,
      prefix,
      separator: separator || undefined,
      created: iso ?? 'no time',
      'unix ms': time,
      ulid,
      uuid,
      hex,
      base64,
    }),
    ...readings.map((reading) => ['reading', `${reading.iso} with --as ${reading.as}`]),
    ...notes.map((note) => ['note', note]),
  ];
  const rows = fields.filter(([, value]) => value !== undefined && value !== null);
  return rows.map(([name, value]) => `  ${String(name).padEnd(10)}${value}\n`).join('');
}

/** @import { Problem } from '../job.js' */

import { sources } from '../input.js';
import { openCommand } from '../job.js';
import { as, json, local, readingOf } from '../options.js';
import { complain, complainOf, notify, quoted } from '../output.js';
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
    const { local = false, json = false } = values;
    const job = openCommand({ reading: readingOf(values.as) }, { inspect: { local, json } }, { report });
    for (const operand of operands.length > 0 ? operands : ['-']) {
      if (operand === '-') await job.feed(sources([])[0]);
      else job.feedArgument(operand);
    }
    const { header } = job.end();
    if (header) notify(`stdin: line ${header[0]}: skipped the title ${quoted(header[1])}.`);
  },
);

/**
 * @param {Problem} problem
 * @param {string} place
 */
function report({ message, text, suggestion, length }, place) {
  if (!text) return complain(place + message);
  const fault = length > 0 ? `This line has ${length.toLocaleString('en')} characters.` : message;
  const hasOtherText = length > 0 || (/\w["']?[,;\s]+["']?\w/.test(text) && !suggestion);
  complainOf(place, text, { message: hasOtherText ? `${fault} ${USE_SCAN}` : fault, suggestion });
}

// The IDs that `--id` and `-f` name.

import { decoder } from '../loaders/texts.js';
import { inspectOne } from '../tools/inspect.js';
import { sources } from './input.js';
import { openCommand } from './job.js';
import { describeRefusal } from './output.js';
import { UsageError } from './usage.js';

/**
 * @param {string[] | undefined} ids
 * @param {string[] | undefined} files with one ID a line
 * @returns {Promise<string[] | undefined>} nothing if neither flag was given
 */
export async function listedIds(ids, files) {
  for (const id of ids ?? []) checkId(id);
  return files ? [...(ids ?? []), ...(await idsIn(files))] : ids;
}

/** @param {string} id */
function checkId(id) {
  try {
    inspectOne(id, undefined, 'listed');
  } catch (error) {
    throw new UsageError(`--id ${describeRefusal(id, Object(error))}`);
  }
}

/**
 * A search for part of a list would look like a whole answer, so any fault in the list stops the command.
 * @param {string[]} files
 */
async function idsIn(files) {
  let lines = '';
  const job = openCommand(
    {},
    { readList: {} },
    {
      write(output) {
        lines += decoder.decode(output);
      },
      report(problem, place) {
        const fault = problem.text ? describeRefusal(problem.text, problem) : problem.message;
        throw new UsageError(`-f ${place}${fault}\nThe list may have a header, and then one ID on each line.`);
      },
    },
  );
  for (const source of sources(files)) {
    await job.feed(source);
    if (source.isCut) throw new UsageError('-f: The list of IDs could not be read.');
  }
  return lines.split('\n').slice(0, -1);
}

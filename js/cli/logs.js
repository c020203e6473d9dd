// The logs that a command is given: files, and folders with all their files.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { counted } from '../tools/describe-audit.js';
import { inspectAll } from '../tools/inspect.js';
import { sources, textOf } from './input.js';
import { complain, notify, printable, quoted } from './output.js';
import { causeOf } from './system.js';
import { UsageError } from './usage.js';

/** How much of a file is searched for a sign that it is not text. */
const SAMPLE_BYTES = 8192;
const NAMES_SHOWN = 3;

/**
 * @param {string[]} given none, or `-`, for standard input
 * @returns with `areSeveral` if the output should say which file a line is from, as it should for any folder
 */
export async function logSources(given) {
  const id = given.find((path) => path !== '-' && !existsSync(path) && inspectAll(path)[0]?.text === path);
  if (id) throw new UsageError(`There is no file ${quoted(id)}. To find that ID, write --id ${id}.`);
  if (!given.some(isFolder)) return { logs: sources(given), areSeveral: given.length > 1 };

  const paths = [];
  /** @type {string[]} */
  const skipped = [];
  for (const path of given) {
    if (!isFolder(path)) paths.push(path);
    else for (const file of filesIn(path)) ((await isText(file)) ? paths : skipped).push(file);
  }
  if (skipped.length > 0) {
    const names = skipped.slice(0, NAMES_SHOWN).map(printable).join(', ') + (skipped.length > NAMES_SHOWN ? ', …' : '');
    notify(`Skipped ${counted(skipped.length, 'file')} that ${skipped.length === 1 ? 'is' : 'are'} not text: ${names}`);
  }
  return { logs: paths.length > 0 ? sources(paths) : [], areSeveral: true };
}

/** What is at a path, or nothing if that cannot be told. Reading it will then say why. @param {string} path */
function statsOf(path) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** @param {string} path */
const isFolder = (path) => path !== '-' && statsOf(path)?.isDirectory() === true;

/**
 * All that is in a folder and its subfolders, in order of name. A link to a folder is not followed, as it could lead
 * in a circle.
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    return entries.flatMap((entry) => {
      const path = `${folder.replace(/\/+$/, '')}/${entry.name}`;
      return entry.isDirectory() ? filesIn(path) : [path];
    });
  } catch (error) {
    complain(`${printable(folder)}: ${causeOf(error)}`);
    return [];
  }
}

/**
 * As for grep, a zero byte shows that a file is not text. Those at its very start do not count: rotating a log while
 * it is open leaves them there.
 * @param {string} path
 */
async function isText(path) {
  // Reading a named pipe could wait for ever.
  if (statsOf(path)?.isFile() === false) return false;
  const sample = [];
  let length = 0;
  try {
    for await (const chunk of textOf(path, '')) {
      sample.push(Buffer.from(chunk.subarray(0, SAMPLE_BYTES - length)));
      length += chunk.length;
      if (length >= SAMPLE_BYTES) break;
    }
  } catch (error) {
    // A compressed file is probably a rotated log. That, and any other failure, is reported when the file is read.
    const { format } = Object(error);
    if (format && !format.startsWith('compressed')) return false;
  }
  return !/[^\0]\0/.test(Buffer.concat(sample).toString('latin1'));
}

// The logs that a command is given: files, and folders with all their files.

/** @import { Path } from './input.js' */

import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { counted } from '../tools/describe-audit.js';
import { inspectAll } from '../tools/inspect.js';
import { isOutput, sources, textOf } from './input.js';
import { complain, notify, printable, quoted } from './output.js';
import { causeOf } from './system.js';
import { UsageError } from './usage.js';

/** How much of a file is searched for a sign that it is not text. */
const SAMPLE_BYTES = 8192;
const NAMES_SHOWN = 3;
/** The control characters that a log has no use for. A tenth of random bytes are these. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const BINARY_BYTE = /[\x01-\x06\x0e-\x1a\x1c-\x1f\x7f]/g;
const BINARY_SHARE = 1 / 20;

/**
 * @param {string[]} given none, or `-`, for standard input
 * @returns with `areSeveral` if the output should say which file a line is from, as it should for any folder
 */
export async function logSources(given) {
  const id = given.find((path) => path !== '-' && !existsSync(path) && inspectAll(path)[0]?.text === path);
  if (id) throw new UsageError(`There is no file ${quoted(id)}. To find that ID, write --id ${id}.`);
  if (given.length === 0) return { logs: sources([]), areSeveral: false };

  /** @type {Path[]} */
  const paths = [];
  const skipped = [];
  for (const path of given) {
    if (!isFolder(path)) {
      paths.push(path);
      continue;
    }
    for (const file of filesIn(Buffer.from(path.replace(/\/*$/, '/')))) {
      if (isOutput(file)) continue;
      if (await mayBeLog(file)) paths.push(file);
      else skipped.push(String(file));
    }
  }
  noteSkipped(skipped);
  const logs = paths.length > 0 ? sources(withoutRepeats(paths)) : [];
  return { logs, areSeveral: given.length > 1 || isFolder(given[0]) };
}

/** @param {string[]} skipped */
function noteSkipped(skipped) {
  if (skipped.length === 0) return;
  const names = skipped.slice(0, NAMES_SHOWN).map(printable).join(', ') + (skipped.length > NAMES_SHOWN ? ', …' : '');
  notify(`Skipped ${counted(skipped.length, 'file')} that ${skipped.length === 1 ? 'is' : 'are'} not text: ${names}`);
}

/** What is at a path, or nothing if that cannot be told. Reading it will then say why. @param {Path} path */
function statsOf(path) {
  try {
    return path === '-' ? undefined : statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** @param {string} path */
const isFolder = (path) => statsOf(path)?.isDirectory() === true;

/**
 * One path for each file, so that a link such as `current.log` does not count its IDs twice. A file's own name is
 * preferred to a link's.
 * @param {Path[]} paths
 */
function withoutRepeats(paths) {
  /** @type {Map<string | number, number>} */
  const chosen = new Map();
  for (const [index, path] of paths.entries()) {
    const stats = statsOf(path);
    // Some file systems give every file the number 0.
    const file = stats?.isFile() && stats.ino > 0 ? `${stats.dev}:${stats.ino}` : index;
    const earlier = chosen.get(file);
    if (earlier === undefined || lstatSync(paths[earlier]).isSymbolicLink()) chosen.set(file, index);
  }
  const indexes = new Set(chosen.values());
  return paths.filter((_, index) => indexes.has(index));
}

/**
 * All that is in a folder and its subfolders, in order of name. A link to a folder is not followed, as it could lead
 * in a circle.
 * @param {Buffer} folder with a slash at its end
 * @returns {Buffer[]}
 */
function filesIn(folder) {
  try {
    const names = readdirSync(folder, 'buffer').sort(Buffer.compare);
    return names.flatMap((name) => {
      const path = Buffer.concat([folder, name]);
      const isSubfolder = lstatSync(path, { throwIfNoEntry: false })?.isDirectory();
      return isSubfolder ? filesIn(Buffer.concat([path, Buffer.from('/')])) : [path];
    });
  } catch (error) {
    complain(`${printable(String(folder))}: ${causeOf(error)}`);
    return [];
  }
}

/**
 * Zero bytes alone do not make a file binary: a crash leaves them in a log, and so does rotating one that is open.
 * @param {Path} path
 */
async function mayBeLog(path) {
  // Reading a named pipe could wait for ever.
  if (statsOf(path)?.isFile() === false) return false;
  let sample = '';
  try {
    for await (const chunk of textOf(path, '')) {
      sample += Buffer.from(chunk.subarray(0, SAMPLE_BYTES - sample.length)).toString('latin1');
      if (sample.length === SAMPLE_BYTES) break;
    }
  } catch (error) {
    // Any other failure is reported when the file is read.
    if (Object(error).mayHoldLog === false) return false;
  }
  const withoutZeros = sample.replaceAll('\0', '');
  const binaryBytes = withoutZeros.match(BINARY_BYTE)?.length ?? 0;
  return withoutZeros === sample || binaryBytes <= BINARY_SHARE * withoutZeros.length;
}

// The licences of the libraries that a bundle contains.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/**
 * A comment for each bundled library, in the form that minifiers keep.
 * @param {import('esbuild').Metafile} metafile
 */
export function noticesFor({ outputs }) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders].map((folder) => {
    const name = folder.split('node_modules/').at(-1);
    const licence = readdirSync(join(ROOT, folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file.`);
    return `/*! Contains ${name}:\n\n${readFileSync(join(ROOT, folder, licence), 'utf8').trim()}\n*/\n`;
  });
  return notices.join('');
}

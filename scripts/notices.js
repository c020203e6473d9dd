// The licence notices of the libraries and crates that the built files contain.

/** @import { ModuleName } from './build-wasm.js' */

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crateOf } from './build-wasm.js';
import { outputOf, ROOT, stop } from './shell.js';
import { WASM_TARGET } from './toolchain.js';

/** @typedef {{ name: string, license: string, folder?: string, authors?: string[] }} Library */

/** @type {Library} */
const RUST = { name: "Rust's standard library", license: 'MIT', authors: ['The Rust Project Contributors'] };
const COPYRIGHT = /^\s*(copyright (?:\(c\)|©|\d).*)$/gim;

/** @param {string[]} args */
const cargo = (...args) => outputOf('cargo', [...args, '--locked']) ?? stop(`Failed: cargo ${args.join(' ')}`);

/**
 * @param {ModuleName} module
 * @returns {Library[]}
 */
export function cratesOf(module) {
  const features = crateOf(module);
  // Macros do not end up in a module. Nor does unicode-ident, which only wasm-bindgen's macro calls.
  const notLinked = ['--edges', 'normal,no-proc-macro', '--prune', 'unicode-ident'];
  const tree = cargo('tree', ...features, ...notLinked, '--target', WASM_TARGET, '--prefix', 'none');
  /** @type {(Library & { version: string, source: string | null, manifest_path: string })[]} */
  const packages = JSON.parse(
    cargo('metadata', ...features, '--format-version', '1', '--filter-platform', WASM_TARGET),
  ).packages;
  const linked = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
  const crates = packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
  return [RUST, ...crates];
}

/**
 * The npm packages in a bundle.
 * @param {import('esbuild').Metafile} metafile
 * @returns {Library[]}
 */
export function packagesIn({ outputs }) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders].map((relative) => {
    const folder = join(ROOT, relative);
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { name, license, folder };
  });
}

/**
 * @param {Library} library
 * @param {RegExp} name of one of its files
 */
function fileOf({ folder }, name) {
  const file = folder && readdirSync(folder).find((own) => name.test(own));
  return file ? readFileSync(join(folder, file), 'utf8').trim() : undefined;
}

/** Who holds the copyright, by the licence file or else by the manifest. @param {Library} library */
function holdersOf(library) {
  const lines = [...(fileOf(library, /^licen[cs]e(-mit)?(\.\w+)?$/i) ?? '').matchAll(COPYRIGHT)].map(
    ([, line]) => line,
  );
  const authors = library.authors?.map((author) => author.replace(/ *<.*/, '')).join(', ');
  return lines.join('; ') || `Copyright (c) ${authors || `the authors of ${library.name}`}`;
}

/** The licences that are not MIT and whose text must come along, by the file that holds each. */
const OTHER_LICENCES = [
  { applies: /^(?!.*MIT).*BSL/, file: /boost/i },
  { applies: /^Zlib$/, file: /^licen[cs]e$/i },
  { applies: /AND Unicode/, file: /unicode/i },
];

/**
 * One text for several libraries. Nearly all may be used under the MIT licence, which is given once.
 * @param {Library[]} libraries
 */
export function noticesFor(libraries) {
  const distinct = [...new Map(libraries.map((library) => [library.name, library])).values()];
  const underMIT = distinct.filter(({ license }) => license.includes('MIT'));
  const others = distinct.flatMap((library) => {
    const other = OTHER_LICENCES.find(({ applies }) => applies.test(library.license));
    const text = other && fileOf(library, other.file);
    if (!text && !underMIT.includes(library)) {
      stop(`${library.name} is under ${library.license}, which has no notice yet.`);
    }
    return text ? [`${library.name} is under this licence:\n\n${text}`] : [];
  });
  const own = readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim();
  const list = underMIT.map((library) => `${library.name}: ${holdersOf(library)}`).join('\n');
  const parts = [`ulid-wasm is under the ${own}`, `It contains these, under the same terms:\n\n${list}`, ...others];
  return `${parts.join('\n\n')}\n`;
}

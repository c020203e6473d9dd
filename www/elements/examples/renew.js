// Replaces the ULIDs in a page's text. It changes characters only: every node stays where its owner put it.

import { generate, isValid } from 'ulid-wasm';
import { textNodesIn } from '../../shared/dom.js';

/** Stands where one text node ends and the next begins. A highlighter may split an ID there, or end a word. */
const SEAM = '\0';
/** A word of 26 characters, perhaps after an escape such as `\n` or `%2F`. */
const WORD = new RegExp(`(?<=^|[^a-z\\d]|\\\\[nrt]|%[a-f\\d]{2})[0-7](?:${SEAM}*[a-z\\d]){25}(?![a-z\\d])`, 'gi');
const NOT_PROSE = 'script, style, textarea, [contenteditable]';

/** The new ID for each one of the page, in upper case. A new ID stands for itself. @type {Map<string, string>} */
const replacements = new Map();

/** @param {string} word */
const idIn = (word) => word.replaceAll(SEAM, '').toUpperCase();

/** A long number is no ID. @param {string} id */
const isNewToUs = (id) => isValid(id) && /[A-Z]/.test(id) && !replacements.has(id);

/** @param {string} word with its seams, which stay where they are */
function renewed(word) {
  const id = replacements.get(idIn(word));
  if (!id) return word;
  const characters = [...(/[A-Z]/.test(word) ? id : id.toLowerCase())];
  return word.replace(/\w/g, () => String(characters.shift()));
}

/** @param {Element} parent */
export function renewIds(parent) {
  const nodes = textNodesIn(parent).filter((node) => !node.parentElement?.closest(NOT_PROSE));
  const text = nodes.map(({ data }) => data).join(SEAM);
  // The new IDs are in the order of the written ones, so that a sorted list stays sorted.
  const written = [...new Set(text.match(WORD)?.map(idIn))].filter(isNewToUs).sort();
  for (const [index, id] of generate(written.length).entries()) {
    replacements.set(written[index], id);
    replacements.set(id, id);
  }
  const newText = text.replace(WORD, renewed);
  let start = 0;
  for (const node of nodes) {
    const data = newText.slice(start, start + node.length);
    if (node.data !== data) node.data = data;
    start += node.length + SEAM.length;
  }
}

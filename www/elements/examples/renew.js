// Replaces the ULIDs in a page's text. It changes characters only: every node stays where its owner put it.

import { decodeTime, isValid } from 'ulid-wasm';
import { generateTextForPrefix, plausibleDates } from '#internal';

/** Stands where one text node ends and the next begins. A highlighter may split an ID there, or end a word. */
const SEAM = '\0';
/** A word of 26 characters, perhaps after an escape such as `\n` or `%2F`. */
const WORD = new RegExp(`(?<=^|[^a-z\\d]|\\\\[nrt]|%[a-f\\d]{2})0(?:${SEAM}*[a-z\\d]){25}(?![a-z\\d])`, 'gi');
const NOT_PROSE = 'script, style, textarea, [contenteditable], ulid-sample';

/** The new ID for each one of the page, in upper case. A new ID stands for itself. @type {Map<string, string>} */
const replacements = new Map();

/**
 * The text nodes below a node. A space that is in no document stands wherever a line, a cell or a block ends.
 * @param {Node} node
 * @returns {Text[]}
 */
function textsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return [/** @type {Text} */ (node)];
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  const element = /** @type {Element} */ (node);
  const inside = element.matches(NOT_PROSE) ? [] : [...node.childNodes].flatMap(textsIn);
  const isPartOfLine = inside.length > 0 && getComputedStyle(element).display === 'inline';
  return isPartOfLine ? inside : [new Text(' '), ...inside, new Text(' ')];
}

/** @param {Text[]} nodes */
const joined = (nodes) => nodes.map(({ data }) => data).join(SEAM);

/** @param {string} word */
const idIn = (word) => word.replaceAll(SEAM, '').toUpperCase();

/** Numbers, pieces of hashes, the bounds of a range and placeholders such as `7ZZZ…` are not. @param {string} id */
function isExample(id) {
  const { first, last } = plausibleDates();
  const hasShape = isValid(id) && /[G-Z]/.test(id) && !/(0{16}|Z{16})$/.test(id);
  return hasShape && decodeTime(id) >= first && decodeTime(id) <= last;
}

/** @param {Element} parent */
export const idsIn = (parent) => (joined(textsIn(parent)).match(WORD) ?? []).map(idIn).filter(isExample);

/**
 * Makes a new ID for each written one that has none, with its time. Those of one millisecond keep their order too, so
 * the IDs of the whole page are made together.
 * @param {string[]} ids
 * @param {() => string[]} idsOfPage
 */
export function prepareIds(ids, idsOfPage) {
  if (ids.every((id) => replacements.has(id))) return;
  const written = [...new Set([...ids, ...idsOfPage()])].filter((id) => !replacements.has(id)).sort();
  const made = written.map((id) => generateTextForPrefix(1, { time: decodeTime(id) }).trim()).sort();
  for (const [index, id] of made.entries()) replacements.set(written[index], id).set(id, id);
}

/**
 * @param {Element} parent
 * @param {string[]} ids the only ones to replace
 */
export function renewIds(parent, ids) {
  /** @param {string} word with its seams, which stay where they are */
  function renewed(word) {
    const id = ids.includes(idIn(word)) && replacements.get(idIn(word));
    if (!id) return word;
    const characters = [...(/[A-Z]/.test(word) ? id : id.toLowerCase())];
    return word.replace(/\w/g, () => String(characters.shift()));
  }

  const nodes = textsIn(parent);
  const newText = joined(nodes).replace(WORD, renewed);
  let start = 0;
  for (const node of nodes) {
    const data = newText.slice(start, start + node.length);
    if (node.data !== data) node.data = data;
    start += node.length + SEAM.length;
  }
}

// Showing where a refused ID is wrong.

import { button } from '../../shared/controls.js';
import { element, paragraph } from '../../shared/dom.js';

const INVISIBLE = /[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** @param {string} character */
function visible(character) {
  if (character === ' ') return '␣';
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return INVISIBLE.test(character) ? `U+${code}` : character;
}

/**
 * An error about a text. One of our own may have the whole of its repair, in `repaired`.
 * @typedef {Partial<import('ulid-wasm/tools').ULIDError> & { repaired?: string }} Fault
 */

/**
 * The repair, in the case that the text was typed in.
 * @param {Fault} fault
 */
export function repairOf({ text = '', suggestion, repaired }) {
  const isLowercase = text.replace(/[^a-z]/g, '').length > text.replace(/[^A-Z]/g, '').length;
  return repaired ?? (isLowercase ? suggestion?.toLowerCase() : suggestion);
}

/**
 * The damaged text with its bad character marked, if the error says which that is.
 * @param {Fault} fault
 */
export function marked({ text = '', index = text.search(INVISIBLE) }) {
  const [character] = index < 0 ? '' : text.slice(index);
  if (!character) return undefined;
  return [text.slice(0, index), element('mark', {}, visible(character)), text.slice(index + character.length)];
}

/**
 * @param {Fault} fault
 * @param {import('./view.js').Repair} repair
 * @param {string} [className]
 */
export function repairButton(fault, repair, className) {
  const repaired = repairOf(fault);
  if (!repaired) return undefined;
  const click = () => repair(fault.text ?? '', repaired);
  return button({ class: className, click }, 'Use ', element('span', { class: 'value' }, repaired));
}

/**
 * The mark and the repair, as far as the error has them.
 * @param {Fault} fault
 * @param {import('./view.js').Repair} repair
 */
export function typo(fault, repair) {
  const text = marked(fault);
  const control = repairButton(fault, repair);
  return [text && paragraph('value large', ...text), control && paragraph('', control)];
}

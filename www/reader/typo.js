// Showing where a refused ID is wrong.

import { button } from '../controls.js';
import { element, paragraph } from '../dom.js';

const INVISIBLE = /[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** @param {string} character */
function visible(character) {
  if (character === ' ') return '␣';
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return INVISIBLE.test(character) ? `U+${code}` : character;
}

/**
 * The text with its bad character marked, and the repair, as far as the error has them.
 * @param {import('ulid-wasm/tools').ULIDError} error
 * @param {(damaged: string, repaired: string) => void} use
 */
export function typo({ text = '', index = text.search(INVISIBLE), suggestion: canonical }, use) {
  const isLowercase = text.replace(/[^a-z]/g, '').length > text.replace(/[^A-Z]/g, '').length;
  const suggestion = isLowercase ? canonical?.toLowerCase() : canonical;
  const [character] = index < 0 ? '' : text.slice(index);
  return [
    character &&
      paragraph(
        'value large',
        text.slice(0, index),
        element('mark', {}, visible(character)),
        text.slice(index + character.length),
      ),
    suggestion &&
      paragraph(
        '',
        button({ click: () => use(text, suggestion) }, 'Use ', element('span', { class: 'value' }, suggestion)),
      ),
  ];
}

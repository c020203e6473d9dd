// The light script: the elements for a docs site, for ULIDs alone.

import { defineExamples } from './elements/examples/element.js';
import { ulidGenerator } from './elements/generator/ulids-only.js';
import { generatorOf } from './elements/generator/view.js';
import { ulidReader } from './elements/reader/ulids-only.js';
import { readerOf } from './elements/reader/view.js';
import { sample } from './elements/sample/view.js';
import { define } from './shared/define.js';

// A docs site imports this on the server too, where there is nothing to define.
if (globalThis.customElements) {
  define('ulid-generator', generatorOf(ulidGenerator));
  define('ulid-reader', readerOf(ulidReader));
  define('ulid-sample', sample);
  defineExamples();
  giveUpRoom();
}

/** `widget.css` keeps room for the elements of the full script too, and this one will never fill it. */
function giveUpRoom() {
  // A test environment may imitate a browser without these sheets.
  if (!document.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('ulid-range::before,ulid-scanner::before{display:none}');
  document.adoptedStyleSheets.push(sheet);
}

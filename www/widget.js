// The full script: every element, for every kind of ID, and the page around them.

import { defineExamples } from './elements/examples/element.js';
import { anyKindGenerator } from './elements/generator/any-kind.js';
import { generatorOf } from './elements/generator/view.js';
import { range } from './elements/range/view.js';
import { anyKindReader } from './elements/reader/any-kind.js';
import { readerOf } from './elements/reader/view.js';
import { sample } from './elements/sample/view.js';
import { scanner } from './elements/scanner/view.js';
import { wirePage } from './page/page.js';
import { define } from './shared/define.js';
import { PAGE } from './shared/links.js';

// A docs site imports this on the server too, where there is nothing to define.
if (globalThis.customElements) {
  define('ulid-generator', generatorOf(anyKindGenerator));
  define('ulid-reader', readerOf(anyKindReader));
  define('ulid-sample', sample);
  defineExamples();
  define('ulid-range', range);
  define('ulid-scanner', scanner);
  const page = document.querySelector(PAGE);
  if (page) wirePage(page);
}

// The light script: the elements for a docs site, for ULIDs alone.

import { defineExamples } from './elements/examples/element.js';
import { ulidMaker } from './elements/generator/ulids-only.js';
import { generatorOf } from './elements/generator/view.js';
import { ulidReading } from './elements/reader/ulids-only.js';
import { readerOf } from './elements/reader/view.js';
import { sample } from './elements/sample/view.js';
import { define } from './shared/define.js';

// A docs site imports this on the server too, where there is nothing to define.
if (globalThis.customElements) {
  define('ulid-generator', generatorOf(ulidMaker));
  define('ulid-reader', readerOf(ulidReading));
  define('ulid-sample', sample);
  defineExamples();
}

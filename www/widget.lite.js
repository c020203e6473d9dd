// The elements that both scripts have. The build chooses their library.

import { define } from './define.js';
import { generator } from './generator/view.js';
import { reader } from './reader/view.js';
import { sample } from './sample.js';

// A docs site imports this on the server too, where there is nothing to define.
if (globalThis.customElements) {
  define('ulid-generator', generator);
  define('ulid-reader', reader);
  define('ulid-sample', sample);
}

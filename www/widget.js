import { define } from './define.js';
import { generator } from './generator/view.js';
import { PAGE } from './links.js';
import { wirePage } from './page.js';
import { range } from './range/view.js';
import { reader } from './reader/view.js';
import { scanner } from './scanner/view.js';

// A docs site imports this on the server too, where there is nothing to define.
if (globalThis.customElements) {
  define('ulid-generator', generator);
  define('ulid-reader', reader);
  define('ulid-range', range);
  define('ulid-scanner', scanner);
  const page = document.querySelector(PAGE);
  if (page) wirePage(page);
}

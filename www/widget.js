import './widget.lite.js';
import { define } from './define.js';
import { PAGE } from './links.js';
import { wirePage } from './page.js';
import { range } from './range/view.js';
import { scanner } from './scanner/view.js';

if (globalThis.customElements) {
  define('ulid-range', range);
  define('ulid-scanner', scanner);
  const page = document.querySelector(PAGE);
  if (page) wirePage(page);
}

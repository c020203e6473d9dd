import { define } from './define.js';
import { generator } from './generator.js';
import { range } from './range.js';
import { reader } from './reader.js';
import { scanner } from './scanner.js';

// A docs site imports this on the server too, where there is nothing to define.
if (globalThis.customElements) {
  define('ulid-generator', generator);
  define('ulid-reader', reader);
  define('ulid-range', range);
  define('ulid-scanner', scanner);
}

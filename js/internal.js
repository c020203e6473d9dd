// `#internal`: what the page needs beyond the main entry. The light widget uses it too, so nothing here needs the tools.

export { generateTextForPrefix } from './core/batch.js';
export { withSeparator } from './core/prefix.js';
export { plausibleDates } from './tools/plausible.js';

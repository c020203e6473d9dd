import { readFileSync } from 'node:fs';

/** The code blocks of a page of the docs whose fence has exactly this label. */
export function blocksOf(page, label) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${label}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
}

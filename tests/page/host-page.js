// A docs author's page, with one of the scripts or both.

import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/shell.js';
import { open, serve } from '../support/browser.js';
import { scratch } from '../support/index.js';

export const LITE = 'widget.lite.js';
export const FULL = 'widget.js';
const COUNT_REPORTS = "reports = 0; addEventListener('securitypolicyviolation', () => reports++);";

export async function openWith(t, scripts, body, headers) {
  const folder = scratch();
  for (const name of scripts) copyFileSync(join(ROOT, 'dist', name), join(folder, name));
  writeFileSync(join(folder, 'reports.js'), COUNT_REPORTS);
  const tags = ['reports.js', ...scripts].map((name) => `<script src="${name}"></script>`).join('');
  writeFileSync(join(folder, 'index.html'), `<!doctype html><meta charset="utf-8">${body}${tags}`);
  return open(t, await serve(t, folder, { headers }), { permissions: ['clipboard-read', 'clipboard-write'] });
}

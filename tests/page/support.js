import { readFileSync } from 'node:fs';
import { open } from '../support/browser.js';

/** The page from `file://`, offline, in a mode. */
export async function openPage(t, mode, options) {
  const url = new URL('../../index.html', import.meta.url).href;
  const page = await open(t, url, { offline: true, permissions: ['clipboard-read', 'clipboard-write'], ...options });
  const choose = (name) => page.getByRole('radiogroup', { name: 'Mode' }).getByLabel(name).check();
  if (mode) await choose(mode);
  const role = (kind) => (name) => page.getByRole(kind, { name, exact: true });
  const [field, button] = [role('textbox'), role('button')];
  const alert = page.getByRole('alert');
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return readFileSync(await file.path(), 'utf8');
  }
  async function copied(name) {
    await button(name).click();
    await page.locator('[data-outcome=Copied]').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  return { page, copied, choose, field, button, alert, download };
}

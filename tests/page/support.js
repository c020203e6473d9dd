import { readFileSync } from 'node:fs';
import { open } from '../support/browser.js';

/** The page from `file://`, offline, in a mode. */
export async function openPage(t, mode, options) {
  const url = new URL('../../index.html', import.meta.url).href;
  const page = await open(t, url, { offline: true, permissions: ['clipboard-read', 'clipboard-write'], ...options });
  const choose = (name) => page.getByRole('radiogroup', { name: 'Mode' }).getByLabel(name).check();
  if (mode) await choose(mode);
  const role = (kind) => (name) => page.getByRole(kind, { name, exact: true });
  const field = role('textbox');
  const button = role('button');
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

export async function openScanner(t, options) {
  const opened = await openPage(t, 'Scan text', options);
  const { page, field } = opened;
  const says = (text) => page.locator('ulid-scanner').getByText(text).first().waitFor();
  const pick = (files) =>
    page
      .locator('#file')
      .setInputFiles(
        Object.entries(files).map(([name, data]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(data) })),
      );
  const column = (index) => page.locator(`tbody td:nth-child(${index})`).allTextContents();
  async function type(text, summary) {
    await field('Log text').fill(text);
    await says(summary);
  }
  return { ...opened, says, pick, column, type };
}

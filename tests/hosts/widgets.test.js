// Both widget scripts in each engine under a strict policy.

import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { serve } from '../support/browser.js';
import { A, A_ISO, scratch } from '../support/index.js';
import { ENGINES } from './engines.js';

const SCRIPTS = ['widget.lite.js', 'widget.js'];
const ELEMENTS = `<p>See <ulid-sample id-prefix="order">soon</ulid-sample></p><textarea></textarea>
  <ulid-generator count="3"></ulid-generator><ulid-reader id-prefix="order" value="order_${A}"></ulid-reader>
  <ulid-examples><b>order_${A.slice(0, 5)}</b>${A.slice(5)}</ulid-examples>
  <ulid-examples id="cells"><table><td>${A.slice(0, 5)}<td>${A.slice(5)}</table></ulid-examples>`;

const folder = scratch();
for (const script of SCRIPTS) {
  copyFileSync(join(ROOT, 'dist', script), join(folder, script));
  writeFileSync(join(folder, `${script}.html`), `<!doctype html>${ELEMENTS}<script src="${script}"></script>`);
}

const of = (selector, property) => `document.querySelector('${selector}').${property}`;

async function checkElements(evaluate) {
  assert.match(await evaluate(of('ulid-sample', 'value')), /^order_\w{26}$/);
  assert.equal(await evaluate(of('ulid-generator', 'ids.length')), 3);
  assert.ok((await evaluate(of('ulid-reader', 'shadowRoot.textContent'))).includes(A_ISO));
  assert.match(await evaluate(of('ulid-examples', 'textContent')), new RegExp(`^order_(?!${A})\\w{26}$`));
  assert.equal(await evaluate(of('#cells', 'textContent')), A);
}

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name}, under a strict policy`, async (t) => {
    const browser = await start(t);
    const url = await serve(t, folder, { headers: { 'content-security-policy': "default-src 'self'" } });
    const click = async (selector, ...shares) => {
      const { x, y, width, height } = await browser.evaluate(of(selector, 'getBoundingClientRect().toJSON()'));
      await browser.drag(...shares.map((share) => ({ x: x + 1 + share * width, y: y + height / 2 })));
    };
    for (const script of SCRIPTS) {
      await browser.goto(`${url}${script}.html`);
      await t.test(`the elements of ${script} work`, () => checkElements(browser.evaluate));
      await t.test(`a sample of ${script} can be selected and copied`, async () => {
        await click('p', 0, 0.9);
        // Unlike a hand, a driver can press a key before the timers of the click have run.
        await browser.evaluate('new Promise((resolve) => setTimeout(resolve))');
        await browser.control('c');
        await click('textarea', 0.5, 0.5);
        await browser.control('v');
        const expected = `See ${await browser.evaluate(of('ulid-sample', 'value'))}`;
        assert.equal((await browser.evaluate(of('textarea', 'value'))).trim(), expected);
      });
    }
  });
}

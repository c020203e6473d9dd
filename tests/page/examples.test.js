// <ulid-examples>, around text that an author wrote and a highlighter or a framework may write again.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeTime, uuid7 } from 'ulid-wasm';
import { A } from '../support/index.js';
import { FULL, LITE, openWith } from './host-page.js';

const B = '01HF7YAT00ABCDEFGHJKMNPQRS';
const wrapped = (html) => `<ulid-examples>${html}</ulid-examples>`;
const textsOf = (page) => page.locator('ulid-examples').allTextContents();
const isNew = (id) => Math.abs(decodeTime(id) - Date.now()) < 600_000;

for (const script of [LITE, FULL]) {
  test(`${script} gives one new ID for each written one, in its case and behind its prefix`, async (t) => {
    const page = await openWith(t, [script], wrapped(`order_${A} ${B}`) + wrapped(`<p>inv-${A.toLowerCase()}</p>`));
    const [first, second] = await textsOf(page);
    const [, a, b] = /^order_([0-9A-Z]{26}) ([0-9A-Z]{26})$/.exec(first);
    assert.ok(isNew(a) && isNew(b) && a < b);
    assert.equal(second, `inv-${a.toLowerCase()}`);
  });
}

test('an ID that a highlighter has split is replaced, and every node stays', async (t) => {
  const code = `<pre><span>1</span><b>${A.slice(0, 2)}</b><i>${A.slice(2)}</i><span>next</span></pre>`;
  const watch =
    "<script>nodes = () => [...document.querySelectorAll('pre *')].map((one) => one.firstChild); before = nodes()</script>";
  const page = await openWith(t, [LITE], wrapped(code) + watch);
  const parts = await page.locator('pre *').allTextContents();
  assert.deepEqual([parts[0], parts[1].length, isNew(parts[1] + parts[2]), parts[3]], ['1', 2, true, 'next']);
  assert.ok(await page.evaluate('nodes().every((node, index) => node === before[index])'));
});

test('an ID after an escape is replaced', async (t) => {
  const [text] = await textsOf(await openWith(t, [LITE], wrapped(`a%2F${A} b\\n${A}`)));
  assert.ok(!text.includes(A), text);
});

test('what is not a ULID stays', async (t) => {
  const text = `${uuid7()} ${A}0 x${A} 8${A.slice(1)} ${'1'.repeat(26)} ${A.replace('S', 'U')}`;
  assert.deepEqual(await textsOf(await openWith(t, [LITE], wrapped(text))), [text]);
});

test('the IDs stay the same when the text is written again, from the source or from the page', async (t) => {
  const page = await openWith(t, [LITE], wrapped(`<code>${A}</code>`));
  const [id] = await textsOf(page);
  for (const text of [A, id]) {
    await page.locator('code').evaluate((code, own) => {
      code.innerHTML = `<span>${own.slice(0, 5)}</span>${own.slice(5)}`;
    }, text);
    assert.deepEqual(await textsOf(page), [id]);
  }
});

test('an element that a site adds when it navigates gets the same IDs', async (t) => {
  const page = await openWith(t, [LITE], `<main>${wrapped(A)}</main>`);
  const before = await textsOf(page);
  await page.locator('main').evaluate((main, html) => {
    main.innerHTML = html;
  }, wrapped(A));
  assert.deepEqual(await textsOf(page), before);
});

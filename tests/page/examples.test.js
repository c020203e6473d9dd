// <ulid-examples>, around text that an author wrote and a highlighter or a framework may write again.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TypeID } from 'typeid-js';
import { decodeTime, maxULID, minULID, ulid, uuid7 } from 'ulid-wasm';
import { A, seeded } from '../support/index.js';
import { FULL, LITE, openWith } from './host-page.js';

const B = '01HF7YAT00ABCDEFGHJKMNPQRS';
const wrapped = (html) => `<ulid-examples>${html}</ulid-examples>`;
const textsOf = (page) => page.locator('ulid-examples').allTextContents();
const renews = (id, written) => id !== written && decodeTime(id) === decodeTime(written);

for (const script of [LITE, FULL]) {
  test(`${script} gives one new ID for each written one, in its case and behind its prefix`, async (t) => {
    const page = await openWith(t, [script], wrapped(`order_${A} ${B}`) + wrapped(`<p>inv-${A.toLowerCase()}</p>`));
    const [first, second] = await textsOf(page);
    const [, a, b] = /^order_([0-9A-Z]{26}) ([0-9A-Z]{26})$/.exec(first);
    assert.ok(renews(a, A) && renews(b, B));
    assert.equal(second, `inv-${a.toLowerCase()}`);
  });
}

test('an ID that a highlighter has split is replaced, and every node stays', async (t) => {
  const code = `<pre><span>1</span><b>${A.slice(0, 2)}</b><i>${A.slice(2)}</i><span>next</span></pre>`;
  const watch =
    "<script>nodes = () => [...document.querySelectorAll('pre *')].map((one) => one.firstChild); before = nodes()</script>";
  const page = await openWith(t, [LITE], wrapped(code) + watch);
  const parts = await page.locator('pre *').allTextContents();
  assert.deepEqual([parts[0], parts[1].length, renews(parts[1] + parts[2], A), parts[3]], ['1', 2, true, 'next']);
  assert.ok(await page.evaluate('nodes().every((node, index) => node === before[index])'));
});

test('an ID after an escape is replaced', async (t) => {
  const [text] = await textsOf(await openWith(t, [LITE], wrapped(`a%2F${A} b\\n${A}`)));
  assert.ok(!text.includes(A), text);
});

test('what is not a ULID stays', async (t) => {
  const text = `${uuid7()} ${A}0 x${A} 8${A.slice(1)} ${'1'.repeat(26)} ${A.replace('S', 'U')} 7${'Z'.repeat(25)}`;
  assert.deepEqual(await textsOf(await openWith(t, [LITE], wrapped(text))), [text]);
});

test('the bounds of a range stay', async (t) => {
  const text = `id BETWEEN '${minULID(1.7e12)}' AND '${maxULID(1.7e12)}'`;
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

test('an ID is not joined across lines, cells or blocks', async (t) => {
  const numbers = Array.from({ length: 14 }, (_, index) => `<span>${index + 1}</span><br>`).join('');
  const html = `<div>${numbers}</div><pre>GET /orders/x</pre><table><td>01<td>507f1f77bcf86cd799439z11</table>`;
  const page = await openWith(t, [LITE], `${wrapped(html)}<main>${html}</main>`);
  assert.deepEqual(await textsOf(page), await page.locator('main').allTextContents());
});

test('in random markup, the IDs change and all other text stays', async (t) => {
  const random = seeded(43);
  const wrappers = [(text) => `<p>${text}</p>`, (text) => `<table><td>${text}</table>`, (text) => `${text}<br>`];
  const cases = Array.from({ length: 200 }, () => {
    const id = ulid(1.7e12 + random.below(1e9), random);
    const cut = 1 + random.below(25);
    const parts = [id.slice(0, cut), id.slice(cut)];
    const isWhole = random() < 0.3;
    const html = parts.map(isWhole ? (text) => `<i>${text}</i>` : random.pick(wrappers)).join('');
    return { id, isWhole, html };
  });
  const page = await openWith(t, [LITE], wrapped(cases.map(({ html }) => `<section>${html}</section>`).join('')));
  const shown = await page.locator('section').allTextContents();
  for (const [index, { id, isWhole, html }] of cases.entries()) {
    assert.ok(isWhole ? renews(shown[index], id) : shown[index] === id, html);
  }
});

test('an ID that arrives later, as in the answer of a server, stays', async (t) => {
  const page = await openWith(t, [LITE], wrapped(`<code>${A}</code> <output></output>`));
  await page.locator('output').evaluate((output, id) => output.append(id), B);
  assert.equal(await page.locator('output').textContent(), B);
});

test('new IDs keep the order of the written ones, across elements and within a millisecond', async (t) => {
  const written = [B, ...[...'9876543210'].map((last) => A.slice(0, 25) + last)];
  const shown = await textsOf(await openWith(t, [LITE], written.map(wrapped).join('')));
  assert.deepEqual(shown, shown.toSorted().reverse());
});

test('new IDs have random bits of their own', async (t) => {
  const written = [...'0123456789'].map((last) => A.slice(0, 25) + last);
  const shown = await textsOf(await openWith(t, [LITE], written.map(wrapped).join('')));
  assert.equal(new Set(shown.map((id) => id.slice(0, 20))).size, written.length);
});

test('typeid-js accepts a renewed TypeID, a sample and the IDs of a generator', async (t) => {
  const written = Array.from({ length: 20 }, (_, index) => `user_${ulid(1.7e12 + index).toLowerCase()}`);
  const format = 'id-prefix="user" lowercase';
  const elements = `<ulid-sample ${format}></ulid-sample><ulid-generator count="20" ${format}></ulid-generator>`;
  const page = await openWith(t, [LITE], written.map(wrapped).join('') + elements);
  const sample = await page.locator('ulid-sample').evaluate(({ value }) => value);
  const generated = await page.locator('ulid-generator').evaluate(({ ids }) => ids);
  for (const id of [...(await textsOf(page)), sample, ...generated]) {
    assert.match(TypeID.fromString(id).toUUID(), /^.{14}7.{4}[89ab]/, id);
  }
});

test('a copy button gets the ID that a sample inside shows', async (t) => {
  const copier = '<button onclick="copied = code.textContent">Copy</button>';
  const page = await openWith(t, [LITE], wrapped(`<code id="code"><ulid-sample>${A}</ulid-sample></code>${copier}`));
  await page.getByRole('button').click();
  assert.equal(await page.evaluate('copied'), await page.locator('ulid-sample').evaluate(({ value }) => value));
});

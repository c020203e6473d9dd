// What a docs author does with the light script, and with the full one.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { generateText, uuid7 } from 'ulid-wasm';
import { ROOT } from '../../scripts/shell.js';
import { valueNamed } from '../support/browser.js';
import { A, A_ISO } from '../support/index.js';
import { FULL, LITE, openWith } from './host-page.js';

const valuesOf = (page) => page.locator('ulid-sample').evaluateAll((samples) => samples.map(({ value }) => value));
const idField = (page) => page.getByRole('textbox', { name: 'ID', exact: true });
const set = (page, tag, values) =>
  page.locator(tag).evaluate((element, own) => void Object.assign(element, own), values);

for (const script of [LITE, FULL]) {
  describe(script, () => {
    test('samples differ, unless they have the same name', async (t) => {
      const attributes = ['name="a" id-prefix="order" lowercase', '', ''];
      const body = [...attributes, attributes[0]].map((own) => `<ulid-sample ${own}>soon</ulid-sample>`).join(' ');
      const values = await valuesOf(await openWith(t, [script], body));
      assert.match(values.join(' '), /^(order_[0-9a-z]{26}) ([0-9A-Z]{26}) (?!\2)[0-9A-Z]{26} \1$/);
    });

    test("a sample does not change its line's height", async (t) => {
      const lines = ['p', 'h1', 'pre'].map((tag) => `<${tag}>a <ulid-sample></ulid-sample></${tag}><${tag}>a</${tag}>`);
      const page = await openWith(t, [script], lines.join(''));
      const heights = await page.locator('p, h1, pre').evaluateAll((all) => all.map((one) => one.offsetHeight));
      assert.deepEqual([heights[0], heights[2], heights[4]], [heights[1], heights[3], heights[5]]);
    });

    test('a sample is copied with its line, by hand and by a copy button', async (t) => {
      const copier = '<button onclick="copied = [code.textContent, code.innerText]">Copy</button>';
      const page = await openWith(
        t,
        [script],
        `<pre><code id="code">GET /<ulid-sample>soon</ulid-sample> now</code></pre>${copier}`,
      );
      const expected = `GET /${await valuesOf(page)} now`;
      await page.locator('code').click({ clickCount: 3 });
      await page.keyboard.press('ControlOrMeta+C');
      assert.equal((await page.evaluate(() => navigator.clipboard.readText())).trim(), expected);
      await page.getByRole('button').click();
      assert.deepEqual(await page.evaluate('copied'), [expected, expected]);
    });

    test("a sample leaves its host's nodes as they were, whatever the visitor does", async (t) => {
      const page = await openWith(
        t,
        [script],
        '<p><ulid-sample>soon <b>here</b></ulid-sample> <ulid-sample></ulid-sample></p>',
      );
      await page.evaluate(
        'changes = 0; new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true })',
      );
      await page.locator('p').click();
      await page.keyboard.press('a');
      await page.waitForFunction("document.querySelector('p').textContent === 'soon here '");
      assert.equal(await page.evaluate('changes'), 0);
    });

    test('a sample wraps in a column that is narrower than the ID', async (t) => {
      const page = await openWith(
        t,
        [script],
        '<p style="width: 100px"><ulid-sample id-prefix="order"></ulid-sample></p>',
      );
      assert.equal(await page.locator('p').evaluate((line) => line.scrollWidth), 100);
    });

    test('an element keeps its styles when it moves into a frame, and back', async (t) => {
      const page = await openWith(t, [script], '<ulid-reader></ulid-reader><iframe></iframe>');
      const borders = await page.locator('ulid-reader').evaluate((reader) =>
        [frames[0].document.body, document.body].map((body) => {
          body.append(reader);
          return getComputedStyle(reader.shadowRoot.querySelector('.frame')).borderTopWidth;
        }),
      );
      assert.deepEqual(borders, ['1px', '1px']);
    });

    test('a reader with a prefix offers to add it to a bare ULID', async (t) => {
      const page = await openWith(t, [script], `<ulid-reader id-prefix="order" value="${A}"></ulid-reader>`);
      assert.match(await page.getByRole('alert').textContent(), /add “order_”/);
      await page.getByRole('button', { name: `Use order_${A}` }).click();
      assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
    });

    test('a reader with a prefix marks a typo, and repairs it', async (t) => {
      const page = await openWith(
        t,
        [script],
        `<ulid-reader id-prefix="order" value="order_${A.replace('1', 'l')}"></ulid-reader>`,
      );
      assert.equal(await page.locator('mark').textContent(), 'l');
      assert.doesNotMatch(await page.getByRole('alert').textContent(), /ULIDs only/);
      await page.getByRole('button', { name: /^Use / }).click();
      assert.equal(await idField(page).inputValue(), `order_${A}`);
    });

    test('a reader with a prefix says what is wrong with any other ID', async (t) => {
      const page = await openWith(t, [script], '<ulid-reader id-prefix="order"></ulid-reader>');
      for (const [text, cause] of [
        [A, /no prefix.*“order_”/],
        [`user_${A}`, /starts with “user_”.*“order_”/],
        [`order-${A}`, /starts with “order-”/],
        [`order_${uuid7()}`, /ULID/],
      ]) {
        await idField(page).fill(text);
        assert.match(await page.getByRole('alert').textContent(), cause);
        assert.equal(await page.locator('dd').count(), 0);
      }
    });

    test('a reader with a prefix names the form that it wants', async (t) => {
      const page = await openWith(t, [script], '<ulid-reader id-prefix="order"></ulid-reader>');
      await idField(page).fill(`order_ ${A}`);
      assert.match(await page.getByRole('alert').textContent(), /must be “order_” and a ULID/);
    });

    test('a reader with a prefix offers an example that it accepts', async (t) => {
      const page = await openWith(t, [script], '<ulid-reader id-prefix="ORD-"></ulid-reader>');
      await page.getByRole('button', { name: 'Try an example' }).click();
      assert.equal(await idField(page).inputValue(), `ORD-${A}`);
      assert.equal(await valueNamed(page, 'Created (UTC)'), A_ISO);
    });

    test('a typo is marked, and its repair keeps the prefix and the case', async (t) => {
      const good = `inv_${A.toLowerCase()}`;
      const page = await openWith(t, [script], `<ulid-reader value="${good.replace('0', 'o')}"></ulid-reader>`);
      assert.equal(await page.locator('mark').textContent(), 'o');
      await page.getByRole('button', { name: /^Use / }).click();
      assert.equal(await idField(page).inputValue(), good);
    });

    test('a generator tells its host of each change of its IDs', async (t) => {
      const page = await openWith(t, [script], '<ulid-generator count="2" id-prefix="a"></ulid-generator>');
      await page.evaluate("addEventListener('input', ({ target }) => (heard = target.ids))");
      for (const change of [
        () => page.getByRole('button', { name: 'Generate' }).click(),
        () => page.getByLabel('Lowercase').check(),
        () => page.getByLabel('Monotonic').uncheck(),
        () => set(page, 'ulid-generator', { count: 3 }),
        () => set(page, 'ulid-generator', { idPrefix: 'b' }),
      ]) {
        await change();
        assert.equal(await page.evaluate("heard.join('\\n')"), await page.getByLabel('Generated IDs').inputValue());
      }
    });

    test('a good count replaces a bad one that reads as the same number', async (t) => {
      const page = await openWith(t, [script], '<ulid-generator count="3.0"></ulid-generator>');
      await set(page, 'ulid-generator', { count: 3 });
      assert.match(await page.getByLabel('Generated IDs').inputValue(), /^(\w{26}\n?){3}$/);
    });
  });
}

test('the light reader says that it reads ULIDs only', async (t) => {
  const page = await openWith(t, [LITE], '<ulid-reader></ulid-reader>');
  for (const text of [
    uuid7(),
    '175928847299117063',
    '2YBXZMCSwiUEkUv0Y8ImEvvjKh4',
    `${A} ${A}`,
    `${A}_${A}`,
    'hello',
  ]) {
    await idField(page).fill(text);
    assert.match(await page.getByRole('alert').textContent(), /reads ULIDs only/, text);
  }
});

test('the light reader with a prefix does not speak of other kinds of ID', async (t) => {
  const page = await openWith(t, [LITE], '<ulid-reader id-prefix="order"></ulid-reader>');
  for (const text of [`order${A}`, 'cus_NffrFeUfNV2Hib']) {
    await idField(page).fill(text);
    assert.match(await page.getByRole('alert').textContent(), /must be “order_” and a ULID/, text);
  }
});

test('the full reader repairs a space after the prefix', async (t) => {
  const page = await openWith(t, [FULL], `<ulid-reader id-prefix="order" value="order_ ${A}"></ulid-reader>`);
  await page.getByRole('button', { name: /^Use / }).click();
  assert.equal(await idField(page).inputValue(), `order_${A}`);
});

test('the light reader does not take a number in hex for a ULID', async (t) => {
  const page = await openWith(t, [LITE], '<ulid-reader value="0x6553f100a1b2c3d4e5f60718"></ulid-reader>');
  assert.match(await page.getByRole('alert').textContent(), /hex, not a ULID/);
});

test('the light generator has no field for a kind or a time', async (t) => {
  const page = await openWith(t, [LITE], '<ulid-generator></ulid-generator>');
  assert.deepEqual(await page.locator('details label').allTextContents(), ['Prefix', 'Format']);
});

for (const scripts of [
  [LITE, FULL],
  [FULL, LITE],
]) {
  test(`a page can load ${scripts.join(' and then ')}`, async (t) => {
    const page = await openWith(t, scripts, '<ulid-generator></ulid-generator><ulid-range></ulid-range>');
    assert.equal(await page.locator('.frame').count(), 2);
  });
}

test('a preset of a range fires input', async (t) => {
  const page = await openWith(t, [FULL], '<ulid-range></ulid-range>');
  await page.evaluate("addEventListener('input', ({ target }) => (heard = target.from))");
  await page.getByRole('button', { name: 'Yesterday' }).click();
  assert.equal(await page.evaluate('heard'), await page.getByLabel('From').inputValue());
});

test('a column that is given stays when the storage is set', async (t) => {
  const page = await openWith(t, [FULL], '<ulid-range column="id"></ulid-range>');
  await set(page, 'ulid-range', { storage: 'mongodb-objectid' });
  assert.match(await valueNamed(page, 'Filter'), /^\{ "id": /);
});

test('a reading with an epoch dates the ID, and an unknown one gets a message', async (t) => {
  const page = await openWith(
    t,
    [FULL],
    '<ulid-reader as="snowflake:1500000000000" value="175928847299117063"></ulid-reader>',
  );
  assert.equal(await valueNamed(page, 'Unix milliseconds'), String(1500000000000n + (175928847299117063n >> 22n)));
  await set(page, 'ulid-reader', { as: 'bogus' });
  assert.match(await page.getByRole('alert').textContent(), /^as must be one of/);
});

test('a strict policy gets one report, however many scans run', async (t) => {
  const page = await openWith(t, [FULL], '<ulid-scanner></ulid-scanner>', {
    'content-security-policy': "script-src 'self'",
  });
  for (const count of [2, 3, 4]) {
    await page.getByLabel('Log text').fill(generateText(count));
    await page.getByText(`${count} IDs, `).waitFor();
  }
  assert.equal(await page.evaluate('reports'), 1);
});

test("a site's registered properties do not reach in", async (t) => {
  const page = await openWith(t, [LITE], `<ulid-generator count="0"></ulid-generator><ulid-reader></ulid-reader>`);
  const before = await page.screenshot();
  await page.evaluate(() => {
    for (const name of ['accent', 'ink', 'muted', 'edge', 'rule', 'danger', 'radius', 'mono']) {
      CSS.registerProperty({ name: `--${name}`, syntax: '<color>', inherits: false, initialValue: 'red' });
    }
  });
  assert.ok(before.equals(await page.screenshot()));
});

for (const accent of ['currentColor', 'rgb(0 0 0 / 10%)', 'rgb(255 255 0 / 20%)']) {
  test(`the main button's label stands out with an accent of ${accent}`, async (t) => {
    const page = await openWith(t, [LITE], `<ulid-generator style="--ulid-accent: ${accent}"></ulid-generator>`);
    const image = await page.getByRole('button', { name: 'Generate' }).screenshot();
    const spread = await page.evaluate(
      async (bytes) => {
        const inside = await createImageBitmap(new Blob([new Uint8Array(bytes)]), 15, 8, 70, 24);
        const context = new OffscreenCanvas(70, 24).getContext('2d');
        context.drawImage(inside, 0, 0);
        const greens = context.getImageData(0, 0, 70, 24).data.filter((_, at) => at % 4 === 1);
        return Math.max(...greens) - Math.min(...greens);
      },
      [...image],
    );
    assert.ok(spread > 200, String(spread));
  });
}

test("a host's colour for the main button's part reaches its label", async (t) => {
  const page = await openWith(
    t,
    [LITE],
    '<style>::part(primary) { color: rgb(1, 2, 3) }</style><ulid-generator></ulid-generator>',
  );
  assert.equal(
    await page.getByText('Generate', { exact: true }).evaluate((label) => getComputedStyle(label).color),
    'rgb(1, 2, 3)',
  );
});

test('a storage that is given stays when the example is set', async (t) => {
  const page = await openWith(t, [FULL], '<ulid-range storage="mysql-binary"></ulid-range>');
  await set(page, 'ulid-range', { like: A });
  assert.equal(await page.getByLabel('Storage').inputValue(), 'mysql-binary');
});

test('the light reader gives the length of an ID that is cut off after its prefix', async (t) => {
  const page = await openWith(t, [LITE], `<ulid-reader value="order_${A.slice(0, 20)}"></ulid-reader>`);
  assert.match(await page.getByRole('alert').textContent(), /^A ULID has 26 characters, not 20/);
});

test('widget.css keeps about as much room for each element as it will take', async (t) => {
  const tags = [
    'generator',
    'generator count="3" id-prefix="order"',
    'generator count="50"',
    'reader',
    `reader value="${A}"`,
    'reader value=""',
  ];
  const body = tags.map((tag) => `<ulid-${tag}>Loading</ulid-${tag.split(' ')[0]}>`).join('');
  const page = await openWith(t, [], `<body style="font: 16px sans-serif"><main>${body}</main>`);
  await page.addStyleTag({ path: join(ROOT, 'dist/widget.css') });
  const heights = () =>
    page.locator('main').evaluate((main) =>
      [330, 400, 540, 700].flatMap((width) => {
        main.style.width = `${width}px`;
        return [...main.children].map((one) => one.offsetHeight);
      }),
    );
  const kept = await heights();
  await page.addScriptTag({ path: join(ROOT, 'dist', LITE) });
  const gaps = (await heights()).map((height, index) => height - kept[index]);
  assert.ok(
    gaps.every((gap) => Math.abs(gap) <= 32),
    String(gaps),
  );
});

const addStyles = (page) => page.addStyleTag({ path: join(ROOT, 'dist/widget.css') });
const heightsOf = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.offsetHeight));

test('widget.css keeps no room for a result that a value will not get', async (t) => {
  const attributes = ['', 'value="hello"', `value="${A.replace('S', 'U')}"`, `id-prefix="order" value="${A}"`];
  const page = await openWith(t, [], attributes.map((own) => `<ulid-reader ${own}></ulid-reader>`).join(''));
  await addStyles(page);
  assert.equal(new Set(await heightsOf(page, 'ulid-reader')).size, 1);
});

test("widget.css lets a sample's placeholder wrap", async (t) => {
  const page = await openWith(t, [], `<p style="width: 100px"><ulid-sample>order_${A}</ulid-sample></p>`);
  await addStyles(page);
  assert.equal(await page.locator('p').evaluate((line) => line.scrollWidth), 100);
});

test('the light script leaves no blank for an element that it lacks', async (t) => {
  const page = await openWith(t, [LITE], '<ulid-range></ulid-range><ulid-scanner></ulid-scanner>');
  await addStyles(page);
  assert.deepEqual(await heightsOf(page, 'ulid-range, ulid-scanner'), [0, 0]);
});

// The main path of each mode of the single file, with a real mouse and keyboard, in each engine.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { ulid } from '../../dist/index.node.js';
import { ROOT } from '../../scripts/shell.js';
import { A, A_ISO, scratch } from '../support/index.js';
import { ENGINES } from './engines.js';

const LOG = join(scratch(), 'app.log.gz');
const lines = Array.from({ length: 480 }, (_, n) => `paid order_${ulid(Date.UTC(2026, 0, 1, 0, 0, n))}\n`);
writeFileSync(LOG, Buffer.concat([lines.slice(0, 200), lines.slice(200)].map((part) => gzipSync(part.join('')))));

/** Works on the element of one mode, after choosing that mode. */
async function choose(browser, mode, tag) {
  const root = `document.querySelector('${tag}').shadowRoot`;
  const find = (selector) => `${root}.querySelector('${selector}')`;
  const named = (text) =>
    `[...${root}.querySelectorAll('button, summary')].find((one) => one.textContent.startsWith('${text}'))`;

  async function drag(expression, ...shares) {
    await browser.evaluate(`${expression}.scrollIntoView({ block: 'center' })`);
    const { x, y, width, height } = await browser.evaluate(`${expression}.getBoundingClientRect().toJSON()`);
    await browser.drag(...shares.map((share) => ({ x: x + share * width, y: y + height / 2 })));
  }
  const click = (expression) => drag(expression, 0.5, 0.5);

  async function enter(selector, text) {
    await click(find(selector));
    await browser.control('a');
    await browser.type(text);
  }

  async function shows(pattern, expression = `${root}.textContent`) {
    for (let tries = 0; tries < 200 && !pattern.test(await browser.evaluate(expression)); tries++) await setTimeout(50);
    assert.match(await browser.evaluate(expression), pattern);
  }

  await click(`document.querySelector('[value=${mode}]')`);
  return { find, named, drag, click, enter, shows };
}

for (const [name, start] of Object.entries(ENGINES)) {
  test(name, async (t) => {
    const browser = await start(t);
    await browser.goto(pathToFileURL(join(ROOT, 'dist/ulid.html')).href);

    await t.test('Generate makes prefixed IDs, and copies them', async () => {
      const { find, named, click, enter, shows } = await choose(browser, 'generate', 'ulid-generator');
      await enter('#count', '3');
      await click(named('Prefix'));
      await enter('#prefix', 'user');
      await click(named('Generate'));
      await shows(/^(user_\w{26}\n?){3}$/, `${find('#ids')}.value`);
      await click(named('Copy'));
      await shows(/Copied/, `${find('#copy')}.dataset.outcome ?? ''`);
    });

    await t.test('Read takes a pasted list, and a typed ticket', async () => {
      const { find, click, enter, shows } = await choose(browser, 'read', 'ulid-reader');
      await click(find('#id'));
      await browser.control('v');
      await shows(/3 lines\./);
      await enter('#id', `see ${A.toLowerCase()} please`);
      await shows(new RegExp(`Created \\(UTC\\)${A_ISO}`));
    });

    await t.test('Read repairs a typo, and Undo takes that back', async () => {
      const { find, named, click, enter, shows } = await choose(browser, 'read', 'ulid-reader');
      const damaged = A.toLowerCase().replace('0', 'o');
      await enter('#id', damaged);
      await click(named('Use 0'));
      await shows(new RegExp(`^${A.toLowerCase()}$`), `${find('#id')}.value`);
      // WebKitGTK leaves Ctrl+Z to the application around it.
      await (name === 'WebKit' ? browser.evaluate("document.execCommand('undo')") : browser.control('z'));
      await shows(new RegExp(`^${damaged}$`), `${find('#id')}.value`);
    });

    await t.test('Read forgets a choice when all of the text is replaced', async () => {
      const { find, click, shows } = await choose(browser, 'read', 'ulid-reader');
      async function pasteOverAll() {
        await click(find('#id'));
        for (const key of 'av') await browser.control(key);
      }
      await pasteOverAll();
      await click(find('#header'));
      await shows(/true/, `String(${find('#header')}.checked)`);
      await pasteOverAll();
      await shows(/false/, `String(${find('#header')}.checked)`);
    });

    await t.test('Time range gives SQL for what is typed', async () => {
      const { enter, shows } = await choose(browser, 'range', 'ulid-range');
      await enter('#from', '2026-10-12');
      await enter('#prefix', 'order');
      await shows(/"id" >= 'order_01M4PPHE0{18}'/);
    });

    await t.test('Scan text reads every gzip member, and zooms into a dragged window', async () => {
      const { find, named, drag, click, shows } = await choose(browser, 'scan', 'ulid-scanner');
      await browser.upload(find('#file'), LOG);
      await shows(/app\.log\.gz: 480 IDs.*order \(480\)/);
      await drag(find('.bars'), 0.26, 0.49);
      await shows(/Rows 1 to 100 of 120\./);
      await click(named('Zoom in'));
      await shows(/^2026-01-01T00:01:59.*T00:03:59/, `${find('.axis')}.textContent`);
    });

    await t.test('Scan text shows the line of each ID in a gzipped file', async () => {
      const { shows } = await choose(browser, 'scan', 'ulid-scanner');
      await shows(new RegExp(lines[150].trim()));
    });
  });
}

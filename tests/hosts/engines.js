// The three browser engines, behind the few actions that a visitor has.

import puppeteer from 'puppeteer-core';
import { CHROMIUM_FLAGS, program } from '../../scripts/programs.js';
import { scratch } from '../support/index.js';
import { startServer } from './support.js';

export const PUPPETEER_OPTIONS = {
  Chromium: () => ({
    executablePath: program('CHROMIUM'),
    args: [...CHROMIUM_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  }),
  Firefox: () => ({ browser: 'firefox', executablePath: program('FIREFOX') }),
};

const withPuppeteer = (name) => async (t) => {
  const browser = await puppeteer.launch(PUPPETEER_OPTIONS[name]());
  t.after(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    type: (text) => page.keyboard.type(text),
    async control(key) {
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
    },
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    upload: async (expression, path) => (await page.evaluateHandle(expression)).uploadFile(path),
  };
};

const CONTROL = '\uE009';

async function webKit(t) {
  const commandFor = (port) => `${program('XVFB')} -a ${program('WEBKIT_DRIVER')} --host=127.0.0.1 --port=${port}`;
  let url = await startServer(t, scratch(), commandFor);
  async function send(path, body) {
    const { value } = await (await fetch(url + path, body && { method: 'POST', body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId } = await send('session', { capabilities: {} });
  url += `session/${sessionId}/`;

  const evaluate = (expression) => send('execute/sync', { script: `return ${expression}`, args: [] });
  const act = (type, actions) => send('actions', { actions: [{ type, id: type, actions }] });
  const stroke = (value, ...within) => [{ type: 'keyDown', value }, ...within, { type: 'keyUp', value }];
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    goto: (address) => send('url', { url: address }),
    evaluate,
    type: (text) =>
      act(
        'key',
        [...text].flatMap((character) => stroke(character)),
      ),
    control: (key) => act('key', stroke(CONTROL, ...stroke(key))),
    drag: (from, to) =>
      act('pointer', [moveTo(from), { type: 'pointerDown', button: 0 }, moveTo(to), { type: 'pointerUp', button: 0 }]),
    async upload(expression, text) {
      const [element] = Object.values(await evaluate(expression));
      await send(`element/${element}/value`, { text });
    },
  };
}

export const ENGINES = { Chromium: withPuppeteer('Chromium'), Firefox: withPuppeteer('Firefox'), WebKit: webKit };

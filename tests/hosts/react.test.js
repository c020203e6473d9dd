// The elements in React: their types, and a page that Next.js renders and hydrates.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { ROOT } from '../../scripts/shell.js';
import { A, A_ISO } from '../support/index.js';
import { hostProject, openBeforeScripts, startServer } from './support.js';

const DOCS = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8');
const [example, examplesComponent] = [...DOCS.matchAll(/^```tsx\n(.*?)^```/gms)].map(([, code]) => code);

test("the docs' React examples compile, and a wrong prop does not", () => {
  const wrong = `// @ts-expect-error
    export const wrong = <ulid-reader count={2} />;
    // @ts-expect-error
    export const lostOnTheServer = <ulid-sample idPrefix="order" />;
    export const typed = <ulid-reader onInput={(event) => event.currentTarget.value.trim()} />;`;
  // The framework's own types would declare style sheets.
  const { run } = hostProject('react', {
    'app.tsx': [example, examplesComponent, wrong].join('\n'),
    'css.d.ts': "declare module '*.css';",
  });
  const flags = ['--ignoreConfig', '--strict', '--noEmit', '--jsx', 'react-jsx', '--module', 'preserve'];
  // The hosts' packages put an older compiler on the path.
  assert.equal(run(join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'app.tsx', 'css.d.ts'), '');
});

const pageWith = (loading) => `'use client';
  import 'ulid-wasm/widget.css';
  import { useEffect, useState } from 'react';
  import { Examples } from '../examples.jsx';
  ${loading.atTop ?? ''}
  export default function Page() {
    const [count, setCount] = useState(1);
    const [ids, setIds] = useState([]);
    const [state, setState] = useState('server');
    useEffect(() => { ${loading.inEffect ?? ''} setState('hydrated'); }, []);
    return <main>
      <button onClick={() => setCount(count + 1)}>More</button> <i>{state}</i> <output>{ids.join(' ')}</output>
      <ulid-sample id-prefix="order">{count === 1 && <b>soon</b>}{count % 2 === 0 && 'even'}</ulid-sample>
      <Examples><p>{count} ${A}{count === 1 && <b>!</b>}</p></Examples>
      <ulid-generator count={count} onInput={(event) => setIds(event.currentTarget.ids)} />
      <ulid-reader value="${A}" />
    </main>;
  }`;

const PAGES = {
  light: pageWith({ inEffect: "import('ulid-wasm/widget/lite');" }),
  full: pageWith({ inEffect: "import('ulid-wasm/widget');" }),
  early: pageWith({ atTop: "import 'ulid-wasm/widget/lite';" }),
};

/** The server has the text at once. The browser hydrates it long after the script has run. */
const SUSPENDED_PAGE = `'use client';
  import 'ulid-wasm/widget/lite';
  import { lazy, Suspense } from 'react';
  import { Examples } from '../examples.jsx';
  const content = { default: () => <Examples><p>${A}</p></Examples> };
  const Late = lazy(() => new Promise((resolve) => setTimeout(resolve, globalThis.document ? 500 : 0, content)));
  export default () => <Suspense><Late /></Suspense>;`;

test('Next.js', async (site) => {
  const { folder, run } = hostProject('next-widgets', {
    'app/layout.js': 'export default ({ children }) => <html><body>{children}</body></html>;',
    'app/examples.jsx': transformSync(examplesComponent, { loader: 'tsx', jsx: 'preserve' }).code,
    'app/suspended/page.js': SUSPENDED_PAGE,
    ...Object.fromEntries(Object.entries(PAGES).map(([name, page]) => [`app/${name}/page.js`, page])),
  });
  run('next', 'build');
  const url = await startServer(site, folder, (port) => `next start --hostname 127.0.0.1 --port ${port}`);

  /** The page, after a visitor has clicked all through its hydration. */
  async function hydrated(t, name) {
    const { page, logged, loadScripts } = await openBeforeScripts(t, url + name);
    t.after(() => assert.deepEqual(logged, []));
    await page.locator('ulid-sample').click();
    loadScripts();
    do await page.locator('ulid-sample').click();
    while ((await page.locator('main:has(i:text-is("hydrated")) ulid-generator:defined').count()) === 0);
    return page;
  }

  for (const name of Object.keys(PAGES)) {
    await site.test(`the ${name} page hydrates without an error`, async (t) => {
      const page = await hydrated(t, name);
      assert.ok(await page.getByText(A_ISO).isVisible());
    });

    await site.test(`on the ${name} page, onInput gets the IDs of a count from state`, async (t) => {
      const page = await hydrated(t, name);
      await page.getByRole('button', { name: 'More' }).click();
      const shown = await page.locator('output', { hasText: /\w{26} \w{26}/ }).textContent();
      assert.deepEqual(shown.split(' '), await page.locator('ulid-generator').evaluate(({ ids }) => ids));
    });

    await site.test(`on the ${name} page, React changes a sample's children, and its ID stays`, async (t) => {
      const page = await hydrated(t, name);
      const id = await page.locator('ulid-sample').evaluate(({ value }) => value);
      for (let count = 2; count <= 4; count++) await page.getByRole('button', { name: 'More' }).click();
      await page.waitForFunction("document.querySelector('ulid-sample').textContent === 'even'");
      assert.ok(await page.getByText(id).isVisible());
    });
  }

  await site.test('an example inside Suspense gets its new ID without an error', async (t) => {
    const { page, logged, loadScripts } = await openBeforeScripts(t, `${url}suspended`);
    loadScripts();
    await page.locator('ulid-examples', { hasNotText: A }).waitFor();
    assert.deepEqual(logged, []);
  });

  await site.test('an example keeps its new ID when React renders it again', async (t) => {
    const page = await hydrated(t, 'light');
    const [id] = (await page.locator('ulid-examples', { hasNotText: A }).textContent()).match(/\w{26}/);
    await page.getByRole('button', { name: 'More' }).click();
    assert.equal(await page.locator('ulid-examples', { hasNotText: '!' }).textContent(), `2 ${id}`);
  });
});

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { offlineFiles } from '../../scripts/offline-files';
import { ReleaseCache } from '../../src/app/release-cache';

const SCOPE = 'https://example.org/fogbound/';
const LONG = 'export const words = "…";'.repeat(1000);
const FIRST = {
  'assets/aaaaaaa.js': 'export const word = "old";',
  'assets/bbbbbbb.js': `import "./aaaaaaa.js";${LONG}`,
  'assets/ccccccc.js': 'export const alone = 1;',
};
const SECOND = {
  'assets/ddddddd.js': 'export const word = "new";',
  'assets/eeeeeee.js': `import "./ddddddd.js";${LONG}`,
  'assets/ccccccc.js': FIRST['assets/ccccccc.js'],
};

beforeEach(() => {
  const stores = new Map();
  vi.stubGlobal('caches', {
    keys: async () => [...stores.keys()],
    async match(url, { cacheName }) {
      const searched = cacheName ? [stores.get(cacheName)] : [...stores.values()];
      const kept = searched.map((store) => store?.get(new URL(url, SCOPE).href)).find(Boolean);
      return kept && new Response(...kept);
    },
    async open(name) {
      const store = stores.get(name) ?? stores.set(name, new Map()).get(name);
      return {
        keys: async () => [...store.keys()].map((url) => ({ url })),
        put: async (url, response) =>
          store.set(new URL(url, SCOPE).href, [await response.arrayBuffer(), response]),
      };
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

async function install(texts, answer = (url) => new Response(texts[url])) {
  const folder = mkdtempSync(join(tmpdir(), 'release-'));
  mkdirSync(join(folder, 'assets'));
  for (const url in texts) writeFileSync(join(folder, url), texts[url]);
  const files = offlineFiles(folder);
  rmSync(folder, { recursive: true });
  const fetch = vi.fn(async (url) => answer(url));
  vi.stubGlobal('fetch', fetch);
  const release = new ReleaseCache(SCOPE, files);
  await release.keep(files);
  return { release, fetched: fetch.mock.calls.map(([url]) => url) };
}

test('an update fetches only the file that changed, and both releases are served word for word', async () => {
  await install(FIRST);
  const { release, fetched } = await install(SECOND);
  expect(fetched).toEqual(['assets/ddddddd.js']);
  for (const [url, text] of Object.entries({ ...FIRST, ...SECOND }))
    expect(await (await release.match(SCOPE + url)).text()).toBe(text);
});

test('a page sent for a missing script fails the install, and the next try fetches only that', async () => {
  const page = new Response('<h1>Not found</h1>', { headers: { 'Content-Type': 'text/html' } });
  await expect(
    install(FIRST, (url) => (url.includes('ccc') ? page : new Response(FIRST[url]))),
  ).rejects.toThrow('could not be fetched');
  expect((await install(FIRST)).fetched).toEqual(['assets/ccccccc.js']);
});

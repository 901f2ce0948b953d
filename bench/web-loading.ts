import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext } from '@playwright/test';
import { build } from 'vite';
import { newPhone, seed, slowDown } from './browser';
import { serveGzipped } from './gzip-server';
import { median } from './report';

const RUNS = 9;
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
export const ADA = { settings: { name: 'Ada', sound: true, marks: true } };

/** Playable is the first frame painted with the name box or the map in it. */
const WATCH = `
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value))).observe({ type: 'layout-shift', buffered: true });
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('input, [role=grid]')) return;
      observer.disconnect();
      const drawn = performance.now();
      requestAnimationFrame(() => setTimeout(() => resolve({ drawn, painted: performance.now() })));
    });
    observer.observe(document, { childList: true, subtree: true });
  });`;

const REPORT = `playable.then(async ({ drawn, painted }) => {
  await new Promise((resolve) => setTimeout(resolve, 300));
  const fetched = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
  return {
    playable: painted,
    firstPaint: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? painted,
    scriptArrived: fetched.find(({ name }) => name.endsWith('.js')).responseEnd,
    kilobytes: fetched.filter(({ responseEnd }) => responseEnd <= drawn).reduce((total, each) => total + each.encodedBodySize, 0) / 1000,
    shift,
  };
})`;

export type Visit = Record<'playable' | 'firstPaint' | 'scriptArrived' | 'kilobytes' | 'shift', number>;

export async function visit(context: BrowserContext, url: string): Promise<Visit> {
  const page = await context.newPage();
  await page.addInitScript(WATCH);
  const session = await slowDown(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForLoadState();
  return page.evaluate<Visit>(REPORT);
}

export async function benchLoading(app: string): Promise<void> {
  const outDir = mkdtempSync(join(tmpdir(), 'empty-page-'));
  await build({ root: 'bench/empty-page', configFile: false, logLevel: 'silent', build: { outDir } });
  const empty = await serveGzipped(outDir);
  const visits: Record<string, Visit[]> = {
    'Empty React page': [],
    'First visit, to the name box': [],
    'Nothing cached, to the map': [],
    'Repeat visit, to the map': [],
  };
  const [baseline, first, uncached, repeat] = Object.values(visits) as [Visit[], Visit[], Visit[], Visit[]];

  for (let run = 0; run < RUNS; run++) {
    for (const [results, url] of [
      [baseline, empty],
      [first, app],
    ] as const) {
      const context = await newPhone();
      results.push(await visit(context, url));
      await context.close();
    }
    const context = await newPhone();
    await seed(context, ADA);
    uncached.push(await visit(context, app));
    await context.pages()[0]!.waitForFunction(() => navigator.serviceWorker.controller);
    await context.pages()[0]!.close();
    repeat.push(await visit(context, app));
    await context.close();
  }
  rmSync(outDir, { recursive: true });

  for (const [name, results] of Object.entries(visits)) {
    const middle = (field: keyof Visit, of = results): number => median(of.map((result) => result[field]));
    console.log(
      `${name}: playable at ${middle('playable').toFixed(0)} ms (${(middle('playable') / middle('playable', baseline)).toFixed(2)}×) after ` +
        `${middle('kilobytes').toFixed(1)} kB; first paint ${middle('firstPaint').toFixed(0)} ms, script in at ${middle('scriptArrived').toFixed(0)} ms; ` +
        `layout shift ${middle('shift').toFixed(3)}`,
    );
  }
}

// Times visits over a slow link, interleaved with an empty React page and any baseline.
import type { BrowserContext } from '@playwright/test';
import { addressOfWork } from '../src/classroom/rules/link';
import { drawItems } from '../src/classroom/rules/work';
import { range } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import { newPhone, seed, slowDown } from './browser';
import { serveBarePage } from './gzip-server';
import { median } from './report';

const RUNS = 9;
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
export const ADA = { settings: { name: 'Ada', sound: true, marks: true } };

const NAME_BOX = `document.querySelector('input')`;
const MAP = `document.querySelector('[role=grid]')`;

/** Ready is the end of the first frame that has the control in it. */
function watchFor(control: string): string {
  return `
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value))).observe({ type: 'layout-shift', buffered: true });
    window.ready = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!(${control})) return;
        observer.disconnect();
        const drawn = performance.now();
        requestAnimationFrame(() => setTimeout(() => resolve({ drawn, painted: performance.now() })));
      });
      observer.observe(document, { childList: true, subtree: true });
    });`;
}

const REPORT = `ready.then(async ({ drawn, painted }) => {
  await new Promise((resolve) => setTimeout(resolve, 300));
  const fetched = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
  return {
    ready: Math.max(painted, performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0),
    kilobytes: fetched.filter(({ responseEnd }) => responseEnd <= drawn).reduce((total, each) => total + each.encodedBodySize, 0) / 1000,
    shift,
  };
})`;

type Visit = Record<'ready' | 'kilobytes' | 'shift', number>;

export async function visit(context: BrowserContext, url: string, control = MAP): Promise<Visit> {
  const page = await context.newPage();
  await page.addInitScript(watchFor(control));
  const session = await slowDown(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForLoadState();
  return page.evaluate<Visit>(REPORT);
}

async function assignmentAddress(): Promise<string> {
  const random = seededRandom(1);
  const word = (): string => random.int(1e4, 1e9).toString(36);
  const items = range(1, 10).map(() => ({
    form: 'term' as const,
    text: word(),
    definition: word(),
    asked: 'choice' as const,
  }));
  return addressOfWork({ id: 'a-1', title: 'Words', items: drawItems(items, 10, random) }, 'pupil');
}

export async function benchLoading(app: string, baseline?: string): Promise<void> {
  const empty = await serveBarePage('empty-page');
  const assignment = await assignmentAddress();
  const visits = new Map<string, Visit[]>();
  const note = (what: string, result: Visit): unknown =>
    visits.set(what, [...(visits.get(what) ?? []), result]);

  async function firstVisit(what: string, url: string, control: string): Promise<void> {
    const context = await newPhone();
    note(what, await visit(context, url, control));
    await context.close();
  }

  async function frontPage(suffix: string, url: string): Promise<void> {
    await firstVisit(`First visit, to the name box${suffix}`, url, NAME_BOX);
    const context = await newPhone();
    await seed(context, ADA);
    note(`First visit, to the map${suffix}`, await visit(context, url));
    await context.pages()[0]!.waitForFunction(() => navigator.serviceWorker.controller);
    await context.pages()[0]!.close();
    note(`Return visit, to the map${suffix}`, await visit(context, url));
    await context.close();
  }

  for (let run = 0; run < RUNS; run++) {
    await firstVisit('Empty React page', empty, NAME_BOX);
    await frontPage('', app);
    if (baseline) await frontPage(' (baseline)', baseline);
    await firstVisit('Link to Play', `${app}#/play`, `document.querySelector('main a[href="#/mug-drop"]')`);
    await firstVisit('Link to the daily', `${app}#/daily`, MAP);
    await firstVisit('Link to lessons', `${app}#/learn`, `document.querySelector('a[href^="#/learn?step"]')`);
    const step = `${app}#/learn?step=weather-glass`;
    await firstVisit('Link to a step, to its words', step, `document.querySelector('main a[href*=chapter]')`);
    await firstVisit('Link to a step, to its editor', step, `document.querySelector('[role=textbox]')`);
    await firstVisit(
      'Link to an assignment',
      `${app}#${assignment}`,
      `document.body?.textContent.includes('Words')`,
    );
  }

  const middle = (what: string, field: keyof Visit): number =>
    median(visits.get(what)!.map((each) => each[field]));
  for (const what of visits.keys()) {
    const [against, name] = what.startsWith('Link')
      ? ['First visit, to the map', 'the front page']
      : ['Empty React page', 'the empty page'];
    const ready = middle(what, 'ready');
    console.log(
      `${what}: ${ready.toFixed(0)} ms (${(ready / middle(against, 'ready')).toFixed(2)}× ${name}) after ` +
        `${middle(what, 'kilobytes').toFixed(1)} kB; layout shift ${middle(what, 'shift').toFixed(3)}`,
    );
  }
}

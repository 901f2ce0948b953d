// Times every step of every path once, slowed, and lists the slowest. It finds what to look at, and the other parts give figures.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { driverFor } from '../tests/e2e/driver';
import { MAIN_PATHS, RECORDS } from '../tests/main-paths';
import { newPhone, seed, slowDown } from './browser';
import { LARGE_PATHS, LARGE_RECORDS, openEveryAddress, type Player } from './large-paths';
import { check, median, percentile } from './report';
import { ADA } from './web-loading';

const LISTED = 20;

/** A step lasts from its input, or the page's start, to the end of the last frame that it changed before the next could be taken. */
const WATCH = `{
  // tsx wraps the driver's functions in this.
  window.__name = (named) => named;
  let [began, changed, drawn, frozen] = [0, 0, 0, 0];
  for (const type of ['keydown', 'click', 'input', 'change', 'hashchange'])
    addEventListener(type, ({ timeStamp }) => (began ??= timeStamp), { capture: true });
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries())
      if (startTime + duration > (began ?? Infinity)) frozen = Math.max(frozen, duration);
  }).observe({ type: 'longtask' });
  new MutationObserver(() => {
    changed = performance.now();
    requestAnimationFrame(() => setTimeout(() => (drawn = performance.now())));
  }).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
  window.endStep = async () => {
    const asked = performance.now();
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 40)));
    while (drawn < changed && performance.now() < asked + 200);
    const step = { wait: Math.max(0, drawn - (began ?? Infinity)), frozen };
    [began, frozen] = [undefined, 0];
    return step;
  };
}`;

interface Step {
  by: string;
  what: string;
  wait: number;
  /** The longest task. Unlike the wait, it leaves out workers and whatever is played out on purpose. */
  frozen: number;
}

const HANDS = {
  touch: (control: Locator) => control.tap(),
  async key(control: Locator) {
    await control.and(control.page().locator(':not([aria-disabled=true], :disabled)')).waitFor();
    await control.press((await control.getAttribute('type')) === 'checkbox' ? 'Space' : 'Enter');
  },
};
type Hand = keyof typeof HANDS;

function timedPlayer(
  page: Page,
  app: string,
  hand: Hand,
  note: (step: Step) => void,
): Player & { end: () => Promise<void> } {
  let current: Pick<Step, 'by' | 'what'> | undefined;
  async function end(): Promise<void> {
    if (current) note({ ...current, ...(await page.evaluate<Pick<Step, 'wait' | 'frozen'>>('endStep()')) });
    current = undefined;
  }
  async function timed(by: string, what: string, act: () => Promise<unknown>): Promise<void> {
    await act();
    current = { by, what: what.slice(0, 50) };
  }
  // Any sooner, a press is the second half of a double tap.
  const beforePress = (): Promise<void> => end().then(() => page.waitForTimeout(400));
  const driver = driverFor(page, { beforePress, whileTyping: end, activate: HANDS[hand] });
  return {
    end,
    read: (label) => driver.read(label),
    see: (text) => page.locator('body', { hasText: text }).waitFor().then(end),
    press: (name) => timed(hand, String(name), () => driver.press(name)),
    type: (label, text) => timed('key', `type in ${label}`, () => driver.type(label, text)),
    enter: (label) => timed('key', `Enter in ${label}`, () => end().then(() => driver.enter(label))),
    reload: () => timed('link', 'reload', () => end().then(() => driver.reload())),
    open: (address) =>
      timed('link', address, async () => {
        await end();
        await page.goto('about:blank');
        await page.goto(`${app}#${address}`);
        await page.locator('main :is(a, button, input, textarea)').first().waitFor({ state: 'attached' });
      }),
    choose: (label, name, contents) =>
      timed('file', name, async () => {
        const box = page.getByLabel(label).last();
        await box.waitFor({ state: 'attached' }).then(end);
        // Bytes that were handed over would be decoded by the page, on its time.
        const file = join(mkdtempSync(join(tmpdir(), 'chosen-')), name);
        process.once('exit', () => rmSync(dirname(file), { recursive: true }));
        writeFileSync(file, contents);
        await box.setInputFiles(file);
      }),
  };
}

type Path = (player: Player) => Promise<void>;

async function timePath(
  app: string,
  name: string,
  path: Path,
  hand: Hand,
  records: object[],
): Promise<Step[]> {
  const context = await newPhone({ hasTouch: hand === 'touch', serviceWorkers: 'block' });
  await seed(context, ADA, records);
  await context.addInitScript(WATCH);
  const page = await context.newPage();
  await page.goto(`${app}#/statistics`);
  await page.getByRole('heading', { name: 'Games to resume' }).waitFor();
  await page.evaluate('endStep()');
  await slowDown(page);
  const steps: Step[] = [];
  const player = timedPlayer(page, app, hand, (step) =>
    steps.push({ ...step, what: `${name}: ${step.what}` }),
  );
  await path(player)
    .then(player.end)
    .catch((error) =>
      check(false, `${name} can be played by ${hand}, after ${steps.at(-1)?.what}. ${error}`),
    );
  await context.close();
  return steps;
}

export async function benchEverything(app: string): Promise<void> {
  const steps: Step[] = [];
  for (const hand of ['touch', 'key'] as const)
    for (const [name, path] of Object.entries<Path>(MAIN_PATHS))
      steps.push(...(await timePath(app, name, path, hand, RECORDS)));
  steps.push(...(await timePath(app, 'A short history', openEveryAddress, 'touch', RECORDS)));
  for (const [name, path] of Object.entries(LARGE_PATHS))
    steps.push(...(await timePath(app, name, path, 'touch', LARGE_RECORDS)));

  for (const input of new Set(steps.map(({ by }) => by))) {
    const waits = steps.filter(({ by }) => by === input).map(({ wait }) => wait);
    console.log(
      `By ${input}, ${waits.length} steps: median ${median(waits).toFixed(0)} ms, 90th percentile ${percentile(waits, 0.9).toFixed(0)} ms`,
    );
  }
  for (const [title, field] of [
    ['waits', 'wait'],
    ['tasks', 'frozen'],
  ] as const) {
    console.log(`The longest ${title}:`);
    for (const { by, what, wait, frozen } of steps.toSorted((a, b) => b[field] - a[field]).slice(0, LISTED))
      console.log(`  ${what}, by ${by}: ${wait.toFixed(0)} ms, with a task of ${frozen} ms`);
  }
}

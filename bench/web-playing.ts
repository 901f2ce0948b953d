import type { Page } from '@playwright/test';
import { range } from '../src/core/lists';
import { heapKilobytes, newPhone, seed, slowDown } from './browser';
import { median } from './report';
import { ADA, visit } from './web-loading';

const ISLAND = '5 20 E1g7*8+3 A1n4 B1a12+5 C1p101t102f103t';
const CURRENT = { 'hunt/current': { id: 'zzzzzzzz-1', island: ISLAND, moves: '' } };
const HISTORY = 10_000;

/** The time from a key's press to the end of the frame that shows it. */
const TIME_KEYS = `
  window.times = [];
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }), { capture: true });`;

/** Clicks, and gives the time until the text is on the page and painted. */
function timeClick(page: Page, selector: string, text: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector('main').textContent.includes(${JSON.stringify(text)})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    });
    observer.observe(document, { childList: true, subtree: true, characterData: true });
    ${selector}.click();
  })`);
}

async function timeKeys(page: Page, keys: string): Promise<number[]> {
  for (const key of keys) {
    await page.waitForTimeout(600);
    await page.keyboard.press(key);
  }
  await page.waitForTimeout(600);
  return page.evaluate<number[]>('times.splice(0)');
}

const HINT = `[...document.querySelectorAll('button')].find((button) => button.textContent === 'Hint')`;
const STATISTICS = `document.querySelector('a[href="#/statistics"]')`;

export async function benchPlaying(app: string, history: 0 | typeof HISTORY): Promise<void> {
  const finished = {
    island: ISLAND,
    moves: 'S H S E 3 4 E N F T N N N 59',
    outcome: 'won',
    turns: 8,
    hints: 1,
    par: 7,
    python: [-101, 102],
  };
  const ids = range(1, history).map((game) => `${(1.7e12 + game * 1e6).toString(36)}-abcd`);
  const context = await newPhone();
  await seed(context, { ...ADA, ...CURRENT });
  const page = await context.newPage();
  await page.goto(app);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(
    ([all, game]) =>
      all.forEach((id) =>
        localStorage.setItem(`fogbound:hunt/done/${id}`, JSON.stringify({ v: 1, id, ...game })),
      ),
    [ids, finished] as const,
  );

  const [starts, hints, statistics]: [number[], number[], number[]] = [[], [], []];
  for (let run = 0; run < 9; run++) {
    starts.push((await visit(context, app)).playable);
    await context.pages()[1]!.close();
    await page.goto('about:blank');
    await page.goto(app);
    await page.waitForTimeout(1500);
    hints.push(await timeClick(page, HINT, 'Hint: go'));
    statistics.push(await timeClick(page, STATISTICS, 'Past hunts'));
  }

  await page.getByRole('link', { name: 'Fogbound' }).click();
  await page.evaluate(TIME_KEYS);
  const fastKeys = await timeKeys(page, 'saswdddwd');
  await slowDown(page);
  const keys = await timeKeys(page, 'saawaasddw');
  const characters = await page.evaluate<number>('Object.entries(localStorage).flat().join("").length');
  console.log(
    `With ${history} finished hunts (${(characters / 1e6).toFixed(2)} million characters): start ${median(starts).toFixed(0)} ms, ` +
      `key to paint ${median(keys).toFixed(1)} ms; at full speed, key to paint ${median(fastKeys).toFixed(1)} ms, first hint ${median(hints).toFixed(0)} ms, statistics ${median(statistics).toFixed(0)} ms`,
  );
  await context.close();
}

export async function benchMemory(app: string): Promise<void> {
  const context = await newPhone();
  await seed(context, ADA);
  const page = await context.newPage();
  await page.goto(app);
  const session = await context.newCDPSession(page);
  const heaps: string[] = [];
  for (const game of range(1, 200)) {
    await page.getByText('Turns left: 20').waitFor();
    // Pacing, and failing whatever is met, ends any game.
    await page.evaluate(`(async () => {
      const press = (code, key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key, bubbles: true }));
      for (let turn = 0; !document.querySelector('[aria-label=Result]'); turn++) {
        const dialog = document.querySelector('dialog');
        if (!dialog) press(turn % 2 ? 'KeyW' : 'KeyS', '');
        else if (dialog.querySelector('input')) document.execCommand('insertText', false, '999'), dialog.querySelector('form').requestSubmit();
        else dialog.querySelector('button').click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    })()`);
    await page.getByRole('button', { name: 'Play Again' }).click();
    if (game % 50 === 0) heaps.push(`${await heapKilobytes(session)} kB after ${game}`);
  }
  console.log(`Heap over 200 games: ${heaps.join(', ')}`);
  await context.close();
}

/** The slowest reply that Master can make: the largest set-up, with its worker not yet started. */
export async function benchReply(app: string): Promise<void> {
  const match = {
    id: 'a-1',
    setup: { board: 9, pieces: 9 },
    computer: { level: 'master', side: 'mugs' },
    moves: '',
    undone: '',
    resigned: null,
    assisted: false,
  };
  const times: number[] = [];
  for (let run = 0; run < 9; run++) {
    const context = await newPhone();
    await seed(context, { 'mug-drop/current': match });
    const page = await context.newPage();
    await page.goto(`${app}#/mug-drop`);
    await page.getByRole('button', { name: 'cup 2' }).click();
    times.push(await timeClick(page, `document.querySelector('[role=gridcell]')`, 'Mugs dropped'));
    await context.close();
  }
  console.log(
    `Master's first reply on 9×9, at full speed: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
  );
}

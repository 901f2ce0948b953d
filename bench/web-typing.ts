// Times a key in the editor to the end of its frame, slowed, interleaved with a bare CodeMirror that holds the same program.
import type { Page } from '@playwright/test';
import { readChapters } from '../scripts/course/chapters';
import { range } from '../src/core/lists';
import { newPhone, seed, slowDown } from './browser';
import { serveBarePage } from './gzip-server';
import { check, median, percentile } from './report';
import { ADA } from './web-loading';
import { TIME_INPUT } from './web-timing';

const ROUNDS = 3;
const TYPED = 'total = max(gold, 12)\nprint(total)\n';
/** About a hundred words a minute. */
const BETWEEN_KEYS_MS = 120;
const TARGET = 1.2;

async function openEditor(url: string, program: string): Promise<Page> {
  const context = await newPhone({ serviceWorkers: 'block' });
  await seed(context, ADA);
  await context.addInitScript(TIME_INPUT);
  const page = await context.newPage();
  await page.goto(url);
  await page.getByLabel('Code', { exact: true }).click();
  await page.keyboard.press('Control+a');
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement!.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, program);
  // Python starts meanwhile.
  await page.waitForTimeout(2500);
  return page;
}

async function timeTyping(page: Page): Promise<number[]> {
  const session = await slowDown(page);
  const times = [];
  for (const key of TYPED) {
    await page.keyboard.press(key);
    await page.waitForTimeout(BETWEEN_KEYS_MS);
    times.push(await page.evaluate<number>('taken'));
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
}

export async function benchTyping(app: string): Promise<void> {
  const places = {
    bare: await serveBarePage('bare-editor'),
    'the scratchpad': `${app}#/code`,
    'a step': `${app}#/learn?step=captains-paces`,
  };
  const lines = readChapters()
    .flatMap(({ step }) =>
      step.flatMap((each) => (each.do === 'write' ? each.solution.trim().split('\n') : [])),
    )
    .filter((line) => !/move|look|dig|where|"""/.test(line));
  for (const length of [5, 300]) {
    const program = `${lines.slice(0, length).join('\n')}\n`;
    const sides = [];
    for (const [place, url] of Object.entries(places))
      sides.push({ place, page: await openEditor(url, program), all: [] as number[] });
    for (const _ of range(1, ROUNDS))
      for (const { page, all } of sides) all.push(...(await timeTyping(page)));
    for (const { place, page, all } of sides) {
      await page.context().close();
      const ratio = median(all) / median(sides[0]!.all);
      console.log(
        `A key in ${length} lines, ${place}: median ${median(all).toFixed(1)} ms (${ratio.toFixed(2)}×), 90th percentile ${percentile(all, 0.9).toFixed(1)} ms`,
      );
      check(ratio <= TARGET, `typing in ${place} is within ${TARGET}× of a bare editor`);
    }
  }
}

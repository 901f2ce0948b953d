import { addressOfSolve } from '../../src/games/quicksand/rules/address';
import { replayCrossing } from '../../src/games/quicksand/rules/record';
import { solveOf } from '../../src/games/quicksand/rules/solve';
import { dailyOn, treasureOf, wayThrough } from '../quicksand/sample';
import { GUIDED, solve } from './crossing';
import { arrive, button, expect, expectAccessible, expectToFit, sent, test } from './player';

const DAY = '2026-03-30';
const puzzle = dailyOn(DAY);
const WAY = wayThrough(puzzle);

/** Three seconds a stride, but for one. */
function tryOf(strides, stuckAt, more) {
  const splits = Array.from({ length: strides }, (_, index) => 3 * (index + 1) + (index >= stuckAt ? 97 : 0));
  const isWon = strides > WAY.length;
  const words = isWon ? [...WAY, treasureOf(puzzle), 'X'] : WAY.slice(0, strides);
  const result = isWon ? { outcome: 'won', slips: 0, hints: 0 } : undefined;
  const play = { moves: words.join(' '), splits, seconds: splits.at(-1), result };
  return { ...GUIDED, v: 2, id: 'b-1', puzzle, mode: 'daily', day: DAY, ...play, ...more };
}

function linkFrom(name, stuckAt, more) {
  const record = tryOf(WAY.length + 1, stuckAt, more);
  return addressOfSolve(record, solveOf(record, replayCrossing(record)), name);
}

test('friends’ links are compared once the daily is solved, and are still there the next day', async ({
  page,
}) => {
  await page.clock.setFixedTime(`${DAY}T12:00:00Z`);
  await arrive(page, linkFrom('<b>Bob</b>', Infinity), {}, [GUIDED, tryOf(WAY.length - 1, 2)]);
  await expect(page.getByRole('status')).toContainText(
    /^<b>Bob<\/b> solved this in 0:\d\d, with no slip or hint/,
  );
  await expect(page.getByRole('img', { name: /flew/ })).toHaveCount(0);
  await solve(page, puzzle, WAY.length - 1);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('<b>Bob</b> beat you on time');
  await expect(page.getByRole('img', { name: /^Steps 1 to 2: flew. Step 3: stuck/ })).toBeVisible();
  await expectToFit(page);

  await page.goto((await sent(page, 'Share')).split('\n').at(-1));
  await expect(page.getByText('That link is your own')).toBeVisible();
  await page.goto(`./#${linkFrom('Cyd', 2).slice(0, -5)}`);
  await expect(page.getByText('result was lost')).toBeVisible();
  await page.goto(`./#${linkFrom('Cyd', 2)}`);
  await expect(page.getByRole('dialog', { name: 'You and Cyd' })).toContainText(
    `You both stuck at ${WAY[2]}.`,
  );
  await expectAccessible(page);

  await page.clock.setFixedTime('2026-03-31T12:00:00Z');
  await page.goto(`./#/daily?date=${DAY}`);
  await page.reload();
  await button(page, 'Compare').click();
  await expect(page.getByRole('group', { name: 'Compare with' }).getByRole('button')).toHaveText([
    'Cyd',
    '<b>Bob</b>',
  ]);
  await button(page, '<b>Bob</b>').click();
  await expect(page.getByRole('dialog')).toContainText(`saw ${WAY[2]} at once, where you took 1:40.`);
});

test('a reply to an endless puzzle shows who won, with no time if that is hidden', async ({ page }) => {
  const endless = { mode: undefined, day: undefined };
  await arrive(
    page,
    linkFrom('Bob', 1, endless),
    { settings: { name: '', sound: false, marks: true, time: false } },
    [tryOf(WAY.length + 1, 2, endless)],
  );
  const card = page.getByRole('dialog', { name: 'You and Bob' });
  await expect(card).toContainText(`Bob saw ${WAY[2]} at once, where you stuck.`);
  await expect(card).not.toContainText(/\d:\d\d/);
  await page.reload();
  await button(page, 'Result').click();
  await card.getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('Your name').fill('dee');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Text to share')).toHaveValue(/⚡⚡⏳[^]*0 hints\nhttp.*&by=Dee&s=\w+$/u);
});

test('a newcomer hears of the friend before any guided puzzle', async ({ page }) => {
  await page.clock.setFixedTime(`${DAY}T12:00:00Z`);
  await page.goto(`./#${linkFrom('Bob', 2)}`);
  await expect(page.getByRole('dialog', { name: 'Bob challenges you' })).toContainText('Bob solved this in');
  await button(page, 'Skip the guide').click();
  await expect(page.getByText('Daily #89')).toBeVisible();
  await expect(page.getByRole('status')).toContainText('Bob solved this in');
});

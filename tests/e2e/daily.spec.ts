import { makeMapCode } from '../../src/games/hunt/rules/link';
import { ISLAND, WIN } from '../hunt/sample';
import { dailyOn, wayThrough } from '../quicksand/sample';
import { GUIDED, solve, stepTo } from './crossing';
import { play } from './hunting';
import { arrive, button, expect, expectAccessible, fromHeader, records, sent, test } from './player';

const [SUNDAY, MONDAY] = ['2026-03-29', '2026-03-30'];
const DAILIES = { [SUNDAY]: dailyOn(SUNDAY), [MONDAY]: dailyOn(MONDAY) };
const oldDaily = (id, day, moves) => ({ id, island: ISLAND, moves, mode: 'daily', day });

// The clocks there go forward on 29 March 2026, so 00:30 on the 30th is still the 29th in UTC.
test.use({ timezoneId: 'Europe/London' });

async function open(page, moment, address = '/daily', saves = {}) {
  await page.clock.setFixedTime(moment);
  await arrive(page, address, saves, [GUIDED]);
}

async function passTo(page, moment) {
  await page.clock.setFixedTime(moment);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

test('the daily follows the local date, and its streak carries on from the old dailies @main', async ({
  page,
}) => {
  await open(page, '2026-03-29T00:30:00Z', '/daily', { 'hunt/daily': oldDaily('a-1', '2026-03-28', WIN) });
  await expect(page.getByText('Daily #88 · Fiendish')).toBeVisible();
  await solve(page, DAILIES[SUNDAY]);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /Streak: 2\s*Next: Plain island, in 22 h 30 min/,
  );
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to share')).toHaveValue(
    /^Fogbound Quicksand · Daily #88 · Fiendish\n[⚡🟩\n]+💰\n0 slips, 0 hints, .*\nhttp.*date=2026-03-29&p=\w+&by=Ada&s=\w+$/u,
  );
  await button(page, 'Close').click();

  await passTo(page, '2026-03-29T23:30:00Z');
  await expect(page.getByRole('heading', { name: 'Flawless!' })).toBeVisible();
  await page.getByRole('link', { name: 'Today’s daily is ready' }).click();
  await expect(page.getByText('Daily #89 · Easy')).toBeVisible();
  await button(page, 'Calendar').click();
  await expect(page.getByRole('link', { name: /solved$/ })).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Close').click();

  await passTo(page, '2026-04-01T12:00:00Z');
  await fromHeader(page, 'Logbook');
  await expect(page.getByRole('definition')).toHaveText(['1', '1', '0', '2']);
  await expectAccessible(page);
});

test('a daily from a link carries on past midnight, scored, and an unfinished one never blocks today’s', async ({
  page,
}) => {
  await open(page, '2026-03-29T22:50:00Z', `/daily?date=${SUNDAY}&p=${DAILIES[SUNDAY]}`);
  await stepTo(page, wayThrough(DAILIES[SUNDAY])[0]);
  await passTo(page, '2026-03-29T23:10:00Z');
  await fromHeader(page, 'Today’s daily');
  await expect(page.getByText('Daily #89')).toBeVisible();
  await button(page, 'Calendar').click();
  await page.getByRole('link', { name: /^29 March.*unfinished/ }).click();
  await expect(page.getByText('Daily #88')).toBeVisible();
  await solve(page, DAILIES[SUNDAY], 1);
  await expect(page.getByText('Streak: 1')).toBeVisible();
});

test('a reload after midnight keeps the daily that is under way', async ({ page }) => {
  await open(page, '2026-03-29T22:50:00Z', '/daily');
  await stepTo(page, wayThrough(DAILIES[SUNDAY])[0]);
  await passTo(page, '2026-03-29T23:10:00Z');
  await expect(page).toHaveURL(/date=2026-03-29/);
  await page.reload();
  await expect(page.getByText('Daily #88')).toBeVisible();
});

test('a daily left untouched gives way to today’s, and an old one is never on time', async ({ page }) => {
  await open(page, '2026-03-28T12:00:00Z', '/daily');
  await page.getByText('Daily #87').waitFor();
  await passTo(page, '2026-03-30T12:00:00Z');
  await expect(page.getByText('Daily #89')).toBeVisible();
  await expect(page.getByRole('status')).toHaveText('A new day has begun, so this is today’s daily.');

  await page.goto(`./#/daily?date=${MONDAY}&p=${DAILIES[MONDAY]}`);
  await page.getByText('Daily #89').waitFor();
  await passTo(page, '2026-04-01T12:00:00Z');
  await expect(page.getByRole('status')).toContainText('30 March 2026, so it adds to no streak');
  await stepTo(page, wayThrough(DAILIES[MONDAY])[0]);
  expect((await records(page, 'quicksand'))[0]).toMatchObject({ day: MONDAY, late: true });
});

test('a link from a day ahead is that day’s scored try, in every tab, and a retry is only practice', async ({
  page,
  context,
}) => {
  await open(page, '2026-03-29T12:00:00Z', `/DAILY?DATE=${MONDAY}&P=${DAILIES[MONDAY]}`);
  await page.getByText('Daily #89').waitFor();
  const other = await context.newPage();
  await other.goto(`./#/daily?date=${MONDAY}`);
  await page.bringToFront();
  await solve(page, DAILIES[MONDAY]);
  await passTo(page, '2026-03-30T12:00:00Z');
  await expect(other.getByRole('heading', { name: 'Flawless!' })).toBeVisible();

  await button(page, 'Retry').click();
  await page.reload();
  await button(page, 'Result').click();
  await expect(page.getByRole('dialog')).toContainText('Solved: 0 slips, 0 hints');
  expect(await sent(page, 'Share')).toMatch(/Daily #89 · Easy\n.*&s=/s);
  await button(page, 'Close').click();
  await page.reload();
  await solve(page, DAILIES[MONDAY]);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to share')).toHaveValue(/Daily #89 · Easy · practice/);
  await page.goto('./#/statistics');
  await expect(page.getByRole('table', { name: 'Puzzles solved, of 1 scored' })).toBeVisible();
  await page.goto('./#/daily?date=2026-04-03');
  await expect(page.getByRole('alert')).toHaveText('That day has not come yet.');
});

test('a try that another device has finished leaves this one as practice', async ({ page }) => {
  const daily = { ...GUIDED, puzzle: DAILIES[MONDAY], mode: 'daily', day: MONDAY };
  await page.clock.setFixedTime('2026-03-30T12:00:00Z');
  await arrive(page, '/statistics', {}, [
    { ...daily, id: 'b-1', moves: 'X! X! X!', result: { outcome: 'sunk', slips: 3, hints: 0 } },
    { ...daily, id: 'c-1', moves: wayThrough(daily.puzzle)[0], result: undefined },
  ]);
  await button(page, 'Resume').click();
  await expect(page.getByText('Daily #89 · Easy · practice')).toBeVisible();
});

test('an unfinished old daily can be finished, and an old link opens its map', async ({ page }) => {
  await open(page, '2026-03-29T12:00:00Z', '/statistics', {
    'hunt/daily': oldDaily('a-1', '2026-03-28', 'N 4'),
  });
  await button(page, 'Resume').click();
  await play(page, 'N E E 59');
  await expect(page.getByText('Streak: 1')).toBeVisible();
  await page.goto(`./#/hunt?day=${SUNDAY}&map=${makeMapCode(ISLAND.replace('E1', 'A1'))}`);
  await expect(page.getByText('Turns left: 20')).toBeVisible();
});

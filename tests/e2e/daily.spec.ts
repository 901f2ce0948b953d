import { readFileSync } from 'node:fs';
import { ISLAND } from '../hunt/sample';
import { beeline, play } from './hunting';
import { arrive, button, expect, expectAccessible, expectToFit, records, test } from './player';

const { dailies } = JSON.parse(readFileSync('tests/fixtures/hunt-maps.json', 'utf8'));
const ORDINARY = { 'hunt/current': { id: 'abc-1', island: ISLAND, moves: 'S' } };
const dayShown = (page) => page.locator('main time').first();

// The clocks there go forward on 28 March 2027, so 00:30 on the 29th is still the 28th in UTC.
test.use({ timezoneId: 'Europe/London' });

async function openDaily(page, moment, saves) {
  await page.clock.setFixedTime(moment);
  await arrive(page, '/daily', saves);
  await page.getByText('Turns left: 20').waitFor();
}

test('the daily follows the local date, builds a streak and leaves the ordinary hunt alone @main', async ({
  page,
}) => {
  await openDaily(page, '2027-03-28T00:30:00Z', ORDINARY);
  await expect(dayShown(page)).toHaveAttribute('datetime', '2027-03-28');
  await play(page, beeline(dailies['2027-03-28']));
  await expect(page.getByText('Streak: 1')).toBeVisible();

  await page.clock.setFixedTime('2027-03-28T23:30:00Z');
  await page.reload();
  await expect(dayShown(page)).toHaveAttribute('datetime', '2027-03-29');
  await play(page, beeline(dailies['2027-03-29']));
  await expect(page.getByText('Streak: 2')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play Again').click();
  await expect(page.getByText('Turns left: 20')).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);

  await page.clock.setFixedTime('2027-03-31T12:00:00Z');
  await page.getByRole('link', { name: 'Logbook' }).click();
  await expect(page.getByRole('definition')).toHaveText(['2', '2', '0', '2']);
  await expect(page.getByRole('img', { name: /Turns against par/ })).toHaveAccessibleName(
    /\d+ against \d+, \d+ against \d+$/,
  );
  await expectAccessible(page);
  await button(page, 'Review').first().click();
  await expect(page.getByRole('heading', { name: /^Move 1 of/ })).toBeVisible();
});

test('a lost daily stands, and a past day is only practice', async ({ page }) => {
  await openDaily(page, '2027-03-29T12:00:00Z');
  await expectToFit(page);
  await play(page, beeline(dailies['2027-03-29']).replace(/\d+$/, '0 0 0'));
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await expectToFit(page);
  await button(page, 'Past days').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: '28 March 2027' }).click();
  await expect(page.getByText('Practice for')).toBeVisible();
  expect(await records(page, 'hunt')).toContainEqual(
    expect.objectContaining({ island: dailies['2027-03-28'], practice: true }),
  );
  await page.goto('./#/daily?date=2027-03-30');
  await expect(page.getByRole('alert')).toHaveText('That day has not come yet.');
});

test('a daily that runs past midnight belongs to the day it began', async ({ page }) => {
  await openDaily(page, '2027-03-28T22:50:00Z');
  const [first, ...rest] = beeline(dailies['2027-03-28']).split(' ');
  await play(page, first);
  await page.clock.setFixedTime('2027-03-28T23:10:00Z');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await play(page, rest.join(' '));
  await expect(dayShown(page)).toHaveAttribute('datetime', '2027-03-28');
  await page.reload();
  await expect(dayShown(page)).toHaveAttribute('datetime', '2027-03-29');
  await expect(page.getByText('Turns left: 20')).toBeVisible();
});

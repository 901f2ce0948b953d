import { readdirSync, readFileSync } from 'node:fs';
import { ISLAND } from '../hunt/sample';
import { dailyOn } from '../quicksand/sample';
import { solve } from './crossing';
import { arrive, button, expect, expectAccessible, fromHeader, test } from './player';

const DAY = '2027-03-28';
const link = (page, name) => page.getByRole('link', { name });

test('the doors, the daily and the menu fit 320 px with text twice the size, and Back closes the menu', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await arrive(page, '/');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const nav = page.getByRole('navigation');
  await expect(nav.getByRole('link')).toHaveText(['Fogbound', 'Daily', 'Play', 'Learn', 'Teach']);
  for (const control of await nav.locator('a, button').all())
    await expect(control).toBeInViewport({ ratio: 1 });

  await page.goto('./#/code');
  await expect(nav.locator('[aria-current]')).toHaveText('Learn');
  await fromHeader(page, 'Settings');
  await button(page, 'Close').click();
  await expect(button(page, 'Main menu')).toBeFocused();
  await fromHeader(page, 'Mug Drop');
  await expect(nav.locator('[aria-current]')).toHaveText('Play');
  await button(page, 'Main menu').click();
  await link(page, 'Logbook').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Play shows what is new and what can be resumed, follows another tab, and turns over at midnight', async ({
  page,
  context,
}) => {
  await context.clock.install({ time: new Date(`${DAY}T23:50`) });
  await arrive(page, '/play', { 'hunt/current': { id: 'abc-1', island: ISLAND, moves: 'S' } });
  await expect(link(page, /New$/)).toHaveCount(4);
  await expect(link(page, /19 turns left Resume$/)).toBeVisible();
  await expectAccessible(page);

  const other = await context.newPage();
  await other.goto('./#/play');
  await link(other, 'Daily shaft').click();
  await button(other, 'Pause').click();
  await expect(link(page, /^Daily shaft.*Resume$/)).toBeVisible();
  await button(other, 'End run').click();
  await expect(link(page, /^Daily shaft.*✓/)).toBeVisible();

  await expect(link(page, 'Today’s daily')).toContainText('Fiendish');
  await context.clock.fastForward('11:00');
  await expect(link(page, 'Today’s daily')).toContainText('Palms and wrecks');
  await expect(link(page, /New$/)).toHaveCount(4);
});

test('a newcomer is at the daily in two taps, with the guide skipped, and solves it @touch', async ({
  page,
}) => {
  // A kind of day that has a guided puzzle of its own, after the first.
  await page.clock.setFixedTime('2027-01-04T12:00:00Z');
  await page.goto('./');
  await link(page, 'Daily').tap();
  await button(page, 'Skip').tap();
  await expect(page.getByText('Daily #369')).toBeVisible();
  await solve(page, dailyOn('2027-01-04'));
  await fromHeader(page, 'Play');
  await expect(link(page, 'Today’s daily')).toContainText('✓ Solved');
});

const RELEASED = Object.values(JSON.parse(readFileSync('tests/fixtures/links.json', 'utf8')));

/** A blank is filled from a released link of the same form. With none, the page is opened bare. */
function filledIn(address) {
  const dated = address.replace('YYYY-MM-DD', '2027-01-04').replace('<kind>', 'liar');
  if (!dated.includes('<')) return dated;
  const opening = dated.split('<')[0];
  return RELEASED.find(({ text }) => text.startsWith(opening))?.text ?? dated.split('?')[0];
}

test('every address in the manual opens its page', async ({ page }) => {
  test.slow();
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  const manual = pages.flatMap((path) => (path.endsWith('.md') ? readFileSync(path, 'utf8') : [])).join('\n');
  // Only an assignment's file can open those that end in "=file".
  const addresses = manual.match(/#\/[^\s`)|"]*/g).filter((each) => !each.endsWith('=file'));
  expect(addresses).toContain('#/play');
  await page.clock.setFixedTime('2027-01-04T12:00:00Z');
  await arrive(page, '/');
  for (const address of new Set(addresses.map(filledIn)))
    await test.step(address.slice(0, 60), async () => {
      // Afresh, so that the page before cannot pass for this one.
      await page.goto('about:blank');
      await page.goto(`./${address}`);
      await expect(page.locator('main h1').first()).toBeAttached();
      await expect(page.locator('main').locator('a, button').first()).toBeAttached();
      expect.soft(await page.locator('h1 + [role=alert]').allTextContents()).toEqual([]);
    });
});

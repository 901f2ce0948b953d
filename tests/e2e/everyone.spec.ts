import { ISLAND } from '../hunt/sample';
import { savedMatch } from '../mug-drop/sample';
import { play } from './hunting';
import { arrive, button, expect, fromHeader, test } from './player';

const HUNT = { 'hunt/current': { id: 'abc-1', island: ISLAND, moves: '' } };

// What is left of 1280×720 and of 640×1136 at 200% zoom.
for (const [width, height] of [
  [640, 360],
  [320, 568],
]) {
  test(`at ${width}×${height} in forced colours, nothing scrolls sideways and a hunt can be won`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ forcedColors: 'active' });
    await arrive(page, '/', HUNT);
    await play(page, 'N 4 N E E 59');
    await expect(page.getByRole('heading', { name: 'Congratulations, Ada!' })).toBeVisible();
    for (const name of [
      'Treasure Hunt',
      'Play',
      'Today’s daily',
      'Learn',
      'Mug Drop',
      '999 Layers',
      'Expedition',
      'Teach',
      'Logbook',
    ]) {
      await fromHeader(page, name);
      await page.waitForTimeout(400);
      const overflow = await page
        .locator('html, main')
        .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
      expect(overflow, name).toEqual([0, 0]);
    }
  });
}

test('a hunt can be won by keyboard alone @main', async ({ page }) => {
  await arrive(page, '/', HUNT);
  await page.getByText('Turns left: 20').waitFor();
  for (const [moves, answer] of [
    ['w', '4'],
    ['wdd', '59'],
  ]) {
    await page.keyboard.type(moves);
    await expect(page.getByLabel('Your answer')).toBeFocused();
    await page.keyboard.type(`${answer}\n`);
  }
  await expect(page.getByRole('heading', { name: 'Congratulations, Ada!' })).toBeFocused();
});

test('a name is shown as text, never as markup', async ({ page }) => {
  await arrive(page, '/', { ...HUNT, settings: { name: '<Img src=x>', sound: true, marks: true } });
  await button(page, 'South').click();
  await expect(page.getByRole('status')).toHaveText('<Img src=x> moved South.');
});

test('quick moves in Mug Drop all show, and a second tab catches up', async ({ page, context }) => {
  await arrive(page, '/mug-drop', { 'mug-drop/current': savedMatch() });
  await button(page, 'cup 1').waitFor();
  const other = await context.newPage();
  await other.goto('./#/mug-drop');
  await page.keyboard.type('8s8s7s2s1ds');
  for (const tab of [page, other])
    await expect(tab.getByRole('gridcell', { name: /cup|mug/ })).toHaveCount(5);
});

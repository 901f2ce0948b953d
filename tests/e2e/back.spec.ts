import { range } from '../../src/core/lists';
import { ISLAND } from '../hunt/sample';
import { play } from './hunting';
import { arrive, button, expect, fromHeader, test } from './player';

const hunt = (id, moves) => ({ id, island: ISLAND, moves });
const scrolled = (page) => page.locator('main').evaluate((main) => main.scrollTop);
const back = (page) => page.evaluate(() => history.back());

test('Back closes a review and the dialog in it, and returns to the same scroll and focus @main', async ({
  page,
}) => {
  const done = { outcome: 'won', turns: 4, hints: 0, par: 6, python: [] };
  const saves = range(1, 15).map((game) => [
    `hunt/done/a-${game}`,
    { ...hunt(`a-${game}`, 'N 9 4 N E E 59'), ...done },
  ]);
  await arrive(page, '/statistics', Object.fromEntries(saves));
  await button(page, 'Show more').click();
  const review = button(page, 'Review').nth(13);

  for (const leave of [back, () => button(page, 'Back').click()]) {
    await review.scrollIntoViewIfNeeded();
    await review.focus();
    const before = await scrolled(page);
    expect(before).toBeGreaterThan(0);
    await page.keyboard.press('Enter');
    await button(page, 'Missed (1)').click();
    await back(page);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, 'Missed (1)')).toBeFocused();
    await leave(page);
    await expect(review).toBeFocused();
    expect(await scrolled(page)).toBe(before);
  }
});

test('Back closes each dialog in turn, and ones closed by hand cost no extra press either way @main', async ({
  page,
}) => {
  await arrive(page, '/play');
  await fromHeader(page, 'Mug Drop');
  await fromHeader(page, 'Backup');
  for (const name of ['Erase everything']) await button(page, name).click();
  for (const open of [1, 0]) {
    await back(page);
    await expect(page.getByRole('dialog')).toHaveCount(open);
  }
  await expect(button(page, 'Main menu')).toBeFocused();
  for (const name of ['Help', 'Close', 'More', 'Close']) await button(page, name).click();
  await back(page);
  await expect(page.getByRole('heading', { name: 'Pick a game' })).toBeVisible();

  await page.evaluate(() => history.forward());
  for (const name of ['New game', 'Close']) await button(page, name).click();
  await page.evaluate(() => (location.hash = '/layers'));
  for (const [way, heading] of [
    [-1, 'Mug Drop'],
    [-1, 'Pick a game'],
    [1, 'Mug Drop'],
    [1, '999 Layers'],
  ] as const) {
    await page.evaluate((steps) => history.go(steps), way);
    await expect(page.getByRole('heading', { name: heading, level: 1 })).toBeAttached();
  }
});

test('Back never closes a question: a second one leaves it waiting', async ({ page }) => {
  await arrive(page, '/statistics', { 'hunt/current': hunt('abc-1', 'S') });
  await button(page, 'Resume').click();
  await play(page, 'N N 3');
  await page.goBack();
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');
  await page.goBack();
  await button(page, 'Resume').click();
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');
});

test('Back leaves a page that a link has put in the history twice @main', async ({ page }) => {
  await arrive(page, '/play');
  for (const address of ['/mug-drop', '/mug-drop?board=6&pieces=8&moves=37-48']) {
    await page.evaluate((hash) => (location.hash = hash), address);
    await expect(page).toHaveURL(/#\/mug-drop$/);
    for (const name of ['More', 'Close']) await button(page, name).click();
  }
  const travels = page.evaluate(
    () =>
      new Promise((resolve) => {
        let count = 0;
        addEventListener('popstate', () => count++);
        history.back();
        setTimeout(() => resolve(count), 1500);
      }),
  );
  expect(await travels).toBe(2);
  await back(page);
  await expect(page.getByRole('heading', { name: 'Pick a game' })).toBeVisible();
});

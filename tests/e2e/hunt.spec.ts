import { ISLAND, pacing } from '../hunt/sample';
import { beeline, play } from './hunting';
import {
  arrive,
  button,
  expect,
  expectAccessible,
  expectToFit,
  latest,
  records,
  test,
  touch,
} from './player';

async function resume(page, moves = '') {
  await arrive(page, '/', { 'hunt/current': { id: 'abc-1', island: ISLAND, moves } });
  await page.getByText(/Turns left/).waitFor();
}

const moves = async (page) => (await latest(page, 'hunt')).moves;

test('a newcomer wins a hunt, plays again and says goodbye @main', async ({ page }) => {
  await page.goto('./');
  await page.getByLabel('Your name').fill(' aDA ');
  await expectAccessible(page);
  await page.getByLabel('Your name').press('Enter');

  for (const again of [true, false]) {
    await expect(page.getByText('Turns left: 20')).toBeVisible();
    await play(page, beeline((await latest(page, 'hunt')).island));
    await expect(page.getByRole('heading', { name: 'Congratulations, Ada!' })).toBeVisible();
    await expect(page.getByRole('gridcell', { name: /fog/ })).toHaveCount(0);
    await expectAccessible(page);
    await button(page, again ? 'Play Again' : 'No, thanks').click();
  }
  await expect(page.getByRole('dialog', { name: 'Farewell, Ada!' })).toContainText('You won 2 of 2 hunts');
  await expectAccessible(page);
});

for (const [cause, before, last, words] of [
  ['turns', pacing(18), 'S N', 'ran out of turns'],
  ['a guess', '', 'N 1 2 three', 'The number was 4'],
  ['a sum', '', 'E 1 2 3', '12 + 5 is 17'],
  ['Python', '', 'W F T F', 'The last statement was true'],
  ['the guardian', 'N 4 N E', 'E 1 2 3', '7 × 8 + 3 is 59'],
]) {
  test(`losing on ${cause} gives the cause and the answer`, async ({ page }) => {
    await resume(page, before);
    await play(page, last);
    await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Result' })).toContainText(words);
    await expect(page.getByRole('gridcell', { name: /^E1.*treasure/ })).toBeVisible();
    await expectToFit(page);
  });
}

test('a question survives Escape and a reload @main', async ({ page }) => {
  await resume(page);
  await play(page, 'W F');
  for (const key of ['Escape', 'Escape', 'Escape', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('type("7") is int');
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');
  await expectAccessible(page);
  await page.keyboard.press('f');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Clues' })).toContainText('North-east of B3');
});

test('the board, its dialogs and its controls are accessible and fit', async ({ page }) => {
  await resume(page, 'N 4 S W T E E 17');
  await expectToFit(page);
  await expectAccessible(page);
  for (const name of ['Help', 'Main menu', 'New game']) {
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
});

test('a held key moves once and types nothing into the question', async ({ page }) => {
  await resume(page);
  await page.keyboard.down('d');
  await expect(page.getByLabel('Your answer')).toBeFocused();
  await page.keyboard.down('d');
  await page.keyboard.down('d');
  await expect(page.getByLabel('Your answer')).toHaveValue('');
  await expectAccessible(page);
  expect(await moves(page)).toBe('E');
});

test('Enter held on an answer does not go on to press anything', async ({ page }) => {
  await resume(page, 'W');
  await button(page, 'True').focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await expect(page.getByRole('dialog')).toContainText('Correct: it is true.');
});

test('a double click gives one answer', async ({ page }) => {
  await resume(page, 'W');
  await button(page, 'False').dblclick();
  await button(page, 'Next statement').dblclick();
  expect(await moves(page)).toBe('W F-');
});

test('arrows still move after a click on the map, and do not scroll', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await resume(page);
  await page.getByRole('gridcell', { name: /^C4/ }).click();
  const scrolled = () => page.locator('main').evaluate((main) => main.scrollTop);
  const before = await scrolled();
  await page.keyboard.press('ArrowDown');
  expect([await moves(page), await scrolled()]).toEqual(['S S', before]);
});

test('a swipe and two quick taps move without zooming @touch', async ({ page }) => {
  await resume(page);
  const session = await touch(page, 'touchStart', { x: 180, y: 200 });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 184, y: 300 }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await button(page, 'East').tap();
  await button(page, 'East').tap();
  await expect.poll(() => moves(page)).toBe('S E E');
  expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
});

test('an arrow steps once for a tap or a long press, and not for a finger that slides off @touch', async ({
  page,
}) => {
  await resume(page);
  const { x, y } = await button(page, 'South').boundingBox();
  await button(page, 'South').tap();
  for (const slide of [90, 0]) {
    const session = await touch(page, 'touchStart', { x: x + 20, y: y + 20 });
    if (slide)
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x: x - slide, y }],
      });
    else await page.waitForTimeout(350);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.waitForTimeout(500);
    expect(await moves(page)).toBe(slide ? 'S' : 'S S');
  }
});

test('two tabs share one game and keep both results', async ({ page, context }) => {
  await resume(page, 'N 4 N E');
  const other = await context.newPage();
  await other.goto('./');
  await play(other, 'E 59');
  await expect(page.getByRole('heading', { name: /Congratulations/ })).toBeVisible();
  await button(page, 'Play Again').click();
  await expect(page.getByText('Turns left: 20')).toBeVisible();
  await play(page, beeline((await latest(page, 'hunt')).island));
  const results = async () => (await records(other, 'hunt')).filter(({ result }) => result).length;
  await expect.poll(results).toBe(2);
});

test('with storage blocked the game plays and says so', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get });
  });
  await page.goto('./');
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Start').click();
  await button(page, 'South').click();
  await expect(page.getByText('Turns left: 19')).toBeVisible();
  await expect(page.getByText(/Progress is not being saved/)).toBeVisible();
  await expectAccessible(page);
});

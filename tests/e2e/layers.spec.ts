import { readFileSync } from 'node:fs';
import { dealRun, tapeOf } from '../../src/games/layers/rules/record';
import {
  arrive,
  button,
  expect,
  expectAccessible,
  expectToFit,
  latest,
  otherDevice,
  records,
  sent,
  test,
  touch,
} from './player';

const RELEASED = JSON.parse(readFileSync('tests/fixtures/layers-run.json', 'utf8'));
const counter = (page, name) => page.getByRole('listitem').filter({ hasText: name });
const paused = (page) => page.getByRole('heading', { name: 'Paused' });
const gameOver = (page) => page.getByRole('heading', { name: 'Game over' });

async function startLevel(page, level) {
  await arrive(page, '/layers');
  await button(page, 'Levels').waitFor();
  await page.keyboard.press(String(level));
  await expect(counter(page, 'Level')).toHaveText(`Level ${level}`);
}

const onlyRun = (page) => latest(page, 'layers');

test('a run by real keys is ranked, and replays alike in the browser and in Node @main', async ({ page }) => {
  await startLevel(page, 9);
  for (const key of ['ArrowLeft', 'd', 'a']) await page.keyboard.press(key, { delay: 1100 });
  await expect(counter(page, 'Keys')).toHaveText('Keys 3');
  await expect(gameOver(page)).toBeVisible({ timeout: 20_000 });

  const record = await onlyRun(page);
  expect(record.floors).toBeGreaterThan(0);
  expect(tapeOf(record).advanceTo(Infinity).run).toMatchObject({
    step: record.steps,
    floors: record.floors,
    presses: 3,
  });
  await expect(page.getByRole('row', { name: /New/ }).getByRole('cell')).toContainText([
    String(record.floors),
    '3',
  ]);
  await expectAccessible(page);

  await button(page, 'Watch run 1').click();
  await expect(page.getByText('End of replay')).toBeVisible({ timeout: 30_000 });
  await expect(counter(page, 'Floor')).toHaveText(`Floor ${record.floors}`);
  await expectAccessible(page);
  await button(page, 'Back').click();
  await expect(async () => {
    await page.keyboard.press('Space');
    await expect(gameOver(page)).toBeHidden({ timeout: 200 });
  }).toPass();
  await page.keyboard.press('Space');
  await expect(counter(page, 'Level')).toHaveText('Level 9');
});

test('repeats, digits and shortcuts are not presses, and a held Escape pauses once', async ({ page }) => {
  await startLevel(page, 5);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('ArrowLeft');
  await page.keyboard.up('ArrowLeft');
  for (const key of ['Alt+a', '2', '7']) await page.keyboard.press(key);
  await expect(page.getByText('Ranked on level 2')).toBeVisible();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Escape');
  await expect(paused(page)).toBeVisible();
  await expect(counter(page, 'Keys')).toHaveText('Keys 1');
  await expectAccessible(page);
  await expectToFit(page);

  await page.keyboard.down('ArrowRight');
  await page.keyboard.press('Space');
  await expect(counter(page, 'Keys')).toHaveText('Keys 2');
});

test('losing focus pauses and lets go of the keys, and a reload keeps the run', async ({ page }) => {
  await startLevel(page, 3);
  await page.keyboard.down('ArrowLeft');
  await page.waitForTimeout(300);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await button(page, 'Resume').click();
  await expect.poll(async () => (await onlyRun(page))?.inputs).toMatch(/^\d+L \d+o$/);
  await page.reload();
  await expect(counter(page, 'Keys')).toHaveText('Keys 1');
  await button(page, 'End run').click();
  await page.keyboard.press('Space');
  await expect(page.getByRole('table', { name: 'Level 3 top five' })).toContainText('New');
});

test('holding a side steers, and the canvas is sharp when the phone turns @touch', async ({ page }) => {
  await arrive(page, '/layers');
  await button(page, 'Levels').tap();
  await page.getByRole('button', { name: /^Level 1/ }).tap();
  await counter(page, 'Keys').waitFor();
  const session = await touch(page, 'touchStart', { x: 340, y: 400 });
  await page.waitForTimeout(200);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await button(page, 'Pause').tap();
  expect((await onlyRun(page)).inputs).toMatch(/^\d+R \d+o$/);
  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() =>
        page
          .getByRole('img', { name: 'The mine shaft' })
          .locator('canvas')
          .evaluate((canvas) => canvas.width / canvas.clientWidth),
      )
      .toBe(2);
  }
});

test('a race uses the ghost’s shaft and is not ranked', async ({ page }) => {
  await arrive(page, '/layers', { [`layers/run/${RELEASED.id}`]: RELEASED });
  await button(page, 'Records').waitFor();
  await expectToFit(page);
  await expectAccessible(page);
  await button(page, 'Records').click();
  await expectAccessible(page);
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 700 });
    const keys = await page
      .getByRole('radio')
      .evaluateAll((all) => all.map((key) => key.getBoundingClientRect().toJSON()));
    expect(['left', 'top'].map((side) => new Set(keys.map((key) => key[side])).size)).toEqual([3, 3]);
  }
  for (const leave of [() => button(page, 'Back').click(), () => page.goBack()]) {
    await button(page, 'Watch run 1').click();
    await button(page, 'Pause').click();
    await leave();
    await expect(button(page, 'Watch run 1')).toBeFocused();
  }
  await button(page, 'Watch run 1').click();
  expect(await sent(page, 'Share')).toContain(`Ada: ${RELEASED.floors} floors`);
  await button(page, 'Race this run').click();
  await expect(page.getByText('Ghost race, unranked')).toBeVisible();
  await page.keyboard.press('Space');
  await button(page, 'End run').click();
  await expect(page.getByRole('status')).toContainText(`The ghost reached floor ${RELEASED.floors}`);
  await button(page, 'Play Again').click();
  await expect(page.getByText('Ghost race, unranked')).toBeVisible();
  await page.keyboard.press('Space');
  await button(page, 'End run').click();
  await button(page, 'Levels').click();
  await expectToFit(page, [
    [320, 568],
    [667, 340],
  ]);
  await button(page, 'Records').click();
  await expect(page.getByRole('button', { name: /Watch/ })).toHaveCount(1);
  expect((await records(page, 'layers')).map(({ seed }) => seed)).toEqual([7, 7, 7]);

  await page.goto('./#/statistics');
  await page.reload();
  await page.getByRole('button', { name: /Watch/ }).last().click();
  expect(await sent(page, 'Share')).toContain(`Ada: ${RELEASED.floors} floors`);
  await button(page, 'Race this run').click();
  await expect(page.getByText('Ghost race, unranked')).toBeVisible();
});

test('a level that is only tapped in a pause is never played, and Space still resumes', async ({ page }) => {
  await startLevel(page, 9);
  await page.keyboard.press('Space');
  await page.setViewportSize({ width: 667, height: 340 });
  await button(page, 'Change level (9)').click();
  await expect(button(page, '9')).toBeInViewport({ ratio: 1 });
  for (const name of ['1', 'Change level (1)', '9']) await button(page, name).click();
  await page.keyboard.press('Space');
  await expect(paused(page)).toBeHidden();
  await expect(gameOver(page)).toBeVisible({ timeout: 20_000 });
  await expect(page.getByRole('status')).toHaveText('0 floors, 0 key presses. The roof caught you.');
  expect((await onlyRun(page)).lowestLevel).toBe(9);
});

test('a friend races the daily shaft’s ghost by link, and answers with their own', async ({ page }) => {
  await arrive(page, '/layers');
  await page.getByRole('button', { name: /Daily shaft/ }).click();
  await expect(counter(page, 'Level')).toHaveText('Level 5');
  for (const key of ['a', 'd']) await page.keyboard.press(key, { delay: 1000 });
  await page.keyboard.press('Space');
  await button(page, 'End run').click();
  await expectToFit(page);
  const { floors } = await onlyRun(page);
  const friend = await otherDevice(page);
  await friend.goto((await sent(page, 'Share')).split('\n').at(-1));
  await expect(friend.getByText(`${floors} floor`)).toBeVisible();
  await expectAccessible(friend);
  await button(friend, 'Race').click();
  await expect(friend.getByText(/Ada at \d/)).toBeVisible();
  await expect(friend.getByRole('heading', { name: 'Ada wins' })).toBeVisible({ timeout: 20_000 });
  await records(friend);
  await friend.reload();
  await button(friend, 'Share').click();
  await friend.getByLabel('Your name').fill('Bob');
  await friend.keyboard.press('Enter');
  await page.goto((await friend.getByLabel('Text to share').inputValue()).split('\n').at(-1));
  await expect(page.getByRole('main')).toContainText(/Race Bob.*you are ahead/);
});

for (const door of ['/play', '/statistics'])
  test(`a paused daily shaft is resumed from ${door} after another run`, async ({ page }) => {
    const go = (address) => page.evaluate((hash) => (location.hash = hash), address);
    await arrive(page, '/layers', { 'layers/run/a-1': { ...RELEASED, id: 'a-1' } });
    await page.getByRole('button', { name: /Daily shaft/ }).click();
    await page.keyboard.press('a', { delay: 1000 });
    await page.keyboard.press('Space');
    await go('/statistics');
    for (const name of ['Watch', 'Race this run', 'Pause', 'End run']) await button(page, name).click();
    await go(door);
    await page.locator('a, button', { hasText: 'Resume' }).click();
    await expect(button(page, 'End run')).toBeVisible();
    expect((await records(page, 'layers')).filter(({ day }) => day)).toHaveLength(1);
  });

test('a full table fits, and a run from other rules keeps its score without a replay', async ({ page }) => {
  const old = [1, 2, 3, 4, 5].map((place) => [
    `layers/run/a-${place}`,
    { ...RELEASED, id: `a-${place}`, rules: 0 },
  ]);
  await arrive(page, '/layers', {
    ...Object.fromEntries(old),
    'layers/run/b-1': { id: 'b-1', ...dealRun(1, 9), steps: 5 },
  });
  await button(page, 'End run').click();
  await expect(button(page, 'Watch run 5')).toBeDisabled();
  await expectToFit(page);
  expect(await onlyRun(page)).toMatchObject({ id: 'b-1', ending: 'quit' });
});

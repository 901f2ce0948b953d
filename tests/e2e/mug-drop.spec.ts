import { BLOCKED, savedMatch } from '../mug-drop/sample';
import {
  arrive,
  button,
  expect,
  expectAccessible,
  expectToFit,
  fromHeader,
  latest,
  records,
  test,
} from './player';

const resume = (page, changes) => arrive(page, '/mug-drop', { 'mug-drop/current': savedMatch(changes) });
const column = (page, number) => page.getByRole('gridcell', { name: `column ${number}, row 1,` });

async function command(page, text) {
  await page.getByLabel('Command').fill(text);
  await page.getByLabel('Command').press('Enter');
}

test('two people play by pointer, review the game and try again @main', async ({ page }) => {
  await arrive(page, '/');
  await fromHeader(page, 'Mug Drop');
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'Two players' }).check();
  await page.getByRole('group', { name: 'Pieces per side' }).getByRole('radio', { name: '4' }).check();
  await expectAccessible(page);
  await button(page, 'Start').click();
  for (const [piece, target] of [
    ['cup 4', 1],
    ['mug 1', 6],
    ['cup 3', 2],
    ['mug 2', 6],
    ['cup 1', 3],
  ]) {
    await button(page, piece).click();
    await column(page, target).click();
  }
  await expect(page.getByRole('status')).toContainText('Cups win');
  await expect(page.getByRole('gridcell', { name: /winning line/ })).toHaveCount(3);
  await expectAccessible(page);

  await button(page, 'Review').click();
  await expect(page.getByRole('dialog')).toContainText('Move 4 threw away the draw');
  await expectAccessible(page);
  await button(page, 'Try again from there').click();
  await expect(page.getByRole('status')).toContainText('Mugs to move');
});

test('two people play to a draw by command, across a reload', async ({ page }) => {
  await resume(page, { setup: { board: 4, pieces: 9 } });
  for (const [index, [where, size]] of BLOCKED.split(' ').entries()) {
    if (index === 8) await page.reload();
    await command(page, ` DROP ${where}  ${size}`);
  }
  await expect(page.getByRole('status')).toContainText('Draw');
  await expectToFit(page);
  await page.getByLabel('Command').blur();
  await page.keyboard.press('y');
  await expect(page.getByRole('status')).toHaveText('Cups to move.');
});

for (const way of ['command', 'pointer']) {
  test(`following hints by ${way} draws with Master @main`, async ({ page }) => {
    await resume(page, { setup: { board: 5, pieces: 5 }, computer: { level: 'master', side: 'cups' } });
    for (let turn = 0; turn < 5; turn++) {
      await button(page, 'Hint').click();
      await expect(page.getByRole('status')).toContainText('Hint: drop');
      const [text, where, size] = /drop (\d) (\d)/.exec(await page.getByRole('status').textContent());
      if (way === 'command') await command(page, text);
      else {
        await button(page, `mug ${size}`).click();
        await column(page, where).click();
      }
    }
    await expect(page.getByRole('status')).toContainText('Draw');
    expect(await latest(page, 'mug-drop')).toMatchObject({ result: 'draw', assisted: true });
  });
}

test('undo cancels the search, and the largest game fits', async ({ page }) => {
  await resume(page, { setup: { board: 9, pieces: 9 }, computer: { level: 'master', side: 'mugs' } });
  await command(page, 'drop 5 5');
  await page.getByLabel('Command').blur();
  await button(page, 'Undo').click();
  await button(page, 'Analysis').click();
  await expect(page.getByRole('dialog')).toContainText('D? is an estimate');
  await expectAccessible(page);
  expect((await latest(page, 'mug-drop')).moves).toBe('55 @0');
  await page.keyboard.press('Escape');
  await expectToFit(page);
  await expectAccessible(page);
  for (const name of ['Help', 'Share', 'Resign']) {
    await button(page, name).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});

test('a link opens a position, and a double click makes one move', async ({ page }) => {
  await arrive(page, '/mug-drop?board=6&pieces=8&moves=37-48-48');
  await expect(page.getByRole('gridcell', { name: 'column 4, row 5, cup 8' })).toBeVisible();
  await button(page, 'mug 2').click();
  await column(page, 1).dblclick();
  await expect(page.getByRole('status')).toHaveText('Mugs dropped 2 in column 1, row 6. Cups to move.');
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to share')).toHaveValue(
    /#\/mug-drop\?board=6&pieces=8&moves=37-48-48-12$/,
  );
});

test('with two tabs open the computer replies once', async ({ page, context }) => {
  await resume(page, { computer: { level: 'deckhand', side: 'mugs' } });
  await button(page, 'cup 1').waitFor();
  const other = await context.newPage();
  await other.goto('./#/mug-drop');
  await button(other, 'cup 1').waitFor();
  await command(page, 'drop 3 8');
  for (const tab of [page, other])
    await expect(tab.getByRole('gridcell', { name: /cup|mug/ })).toHaveCount(2);
  expect(await records(page, 'mug-drop')).toMatchObject([{ moves: expect.stringMatching(/^38 \d\d$/) }]);
});

test('a quick second tap on the next piece changes the choice', async ({ page }) => {
  await resume(page, {});
  await button(page, 'cup 3').click();
  await button(page, 'cup 4').dispatchEvent('click', { detail: 2 });
  await expect(button(page, 'cup 4')).toHaveAttribute('aria-pressed', 'true');
});

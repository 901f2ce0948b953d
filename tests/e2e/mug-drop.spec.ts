import { Solver } from '../../src/games/mug-drop/engine/solver';
import { Table } from '../../src/games/mug-drop/engine/table';
import { optionsIn } from '../../src/games/mug-drop/engine/verdict';
import { PUZZLES } from '../../src/games/mug-drop/rules/ladder';
import { parseMugPuzzle } from '../../src/games/mug-drop/rules/puzzle';
import { replayTry } from '../../src/games/mug-drop/rules/try';
import { BLOCKED, savedMatch } from '../mug-drop/sample';
import {
  arrive,
  button,
  expect,
  expectAccessible,
  expectToFit,
  fromHeader,
  latest,
  otherDevice,
  sent,
  records,
  test,
} from './player';

const solver = new Solver(new Table(16));
const resume = (page, changes) => arrive(page, '/mug-drop', { 'mug-drop/current': savedMatch(changes) });
const column = (page, number) => page.getByRole('gridcell', { name: `column ${number}, row 1,` });

async function drop(page, piece, target) {
  await button(page, piece).click();
  await column(page, target).click();
}

async function command(page, text) {
  await button(page, 'More').waitFor();
  if (await page.getByLabel('Command').isVisible()) await page.getByLabel('Command').focus();
  await page.keyboard.type(`${text}\n`);
}

async function fromMore(page, name) {
  for (const each of ['More', name]) await button(page, each).click();
}

test('two people play by pointer, review the game and try again @main', async ({ page }) => {
  await arrive(page, '/');
  await fromHeader(page, 'Mug Drop');
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'Two players' }).check();
  await page.getByText('8 pieces on 6×6').click();
  const pieces = page.getByRole('group', { name: 'Pieces per side' }).getByRole('radio');
  await pieces.last().check();
  await expect(page.getByRole('dialog')).toContainText('too large to prove');
  await pieces.first().check();
  await expect(page.getByRole('dialog')).not.toContainText('too large to prove');
  const widths = await pieces.evaluateAll((keys) =>
    keys.map((key) => Math.round(key.getBoundingClientRect().width)),
  );
  expect(new Set(widths).size).toBe(1);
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
  await expect(page.getByRole('heading', { name: 'Move 4 threw away the draw' })).toBeVisible();
  await expect(page.getByRole('status')).toHaveText(
    'Mugs played the 2 in column 6. Now Cups can force a win in 1 move.',
  );
  await button(page, 'Next').click();
  await expect(page.getByRole('gridcell', { name: /winning line/ })).toHaveCount(3);
  await expectToFit(page);
  await expectAccessible(page);
  await button(page, 'Try again').click();
  await expect(page.getByRole('status')).toContainText('Mugs to move');

  await fromMore(page, 'Resign');
  await page
    .getByRole('dialog', { name: 'Resign for Mugs?' })
    .getByRole('button', { name: 'Resign' })
    .click();
  await button(page, 'Review').click();
  await expect(page.getByRole('heading', { name: 'Resigning threw away the draw' })).toBeVisible();
  await button(page, 'Try again').click();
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
    if (way === 'command') await fromMore(page, 'Type');
    for (let turn = 0; turn < 5; turn++) {
      await button(page, 'Hint').click();
      await expect(page.getByRole('status')).toContainText(/Hint: .*proven.* It /);
      const hint = await page.getByRole('status').textContent();
      const [, size, where] = /the (\d) in column (\d)/.exec(hint);
      if (way === 'command') await command(page, /drop \d \d/.exec(hint)[0]);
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
  // On a busy machine the reply could come before the click, so the page itself presses Undo once there is a move.
  await button(page, 'Undo').evaluate((undo: HTMLButtonElement) => {
    const watch = setInterval(() => {
      if (undo.disabled) return;
      clearInterval(watch);
      undo.click();
    }, 50);
  });
  await command(page, 'drop 5 5');
  await page.getByLabel('Command').blur();
  await expect.poll(async () => (await latest(page, 'mug-drop')).moves).toBe('55 @0');
  await fromMore(page, 'Analysis');
  await button(page, 'cup 9').click();
  await expect(page.getByRole('list', { name: 'Analysis' })).toContainText('drop 5 9: unproven');
  await expectAccessible(page);
  expect((await latest(page, 'mug-drop')).moves).toBe('55 @0');
  await button(page, 'Stop analysis').click();
  // The book has no proven reply to this opening.
  await drop(page, 'cup 1', 1);
  await expect(page.getByRole('status')).toContainText('Master’s move is unproven', { timeout: 30_000 });
  await expectToFit(page);
  await expectAccessible(page);
  await button(page, 'Help').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  for (const name of ['More', 'Resign']) await button(page, name).click();
  await expectAccessible(page);
});

test('a link opens a position, and a double click makes one move', async ({ page }) => {
  await arrive(page, '/mug-drop?board=6&pieces=8&moves=37-48-48');
  await expect(page.getByRole('gridcell', { name: 'column 4, row 5, cup 8' })).toBeVisible();
  await button(page, 'mug 2').click();
  await column(page, 1).dblclick();
  await expect(page.getByRole('status')).toHaveText('Mugs dropped 2 in column 1, row 6. Cups to move.');
  await fromMore(page, 'Share');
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

test('the keys and the mouse agree on where a piece will go, and Enter drops it after a click', async ({
  page,
}) => {
  await resume(page, { moves: '11 22' });
  await command(page, 'help');
  await expect(page.getByRole('status')).toContainText('drop {column} {size}');
  await page.keyboard.press('Escape');
  await button(page, 'Undo').click();
  await column(page, 6).hover();
  await page.keyboard.type('5aaaaa');
  await expect(page.getByText('Would land in column 1')).toBeAttached();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Mugs dropped 5 in column 1');
});

test('the tutorial is played to its end @main', async ({ page }) => {
  await arrive(page, '/mug-drop');
  await button(page, 'New here? Learn by playing').click();
  await drop(page, 'cup 3', 5);
  await button(page, 'Try again').click();
  await expectToFit(page);
  for (const [size, target] of [
    [3, 1],
    [4, 3],
    [3, 3],
    [4, 3],
  ]) {
    await drop(page, `cup ${size}`, target);
    await button(page, 'Next').click();
  }
  await drop(page, 'cup 3', 3);
  await button(page, 'Next').click();
  await expect(page.getByText('drop {column} {size}')).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.getByRole('status')).toHaveText('Cups to move.');
  await expect(page.getByText('New here?')).toBeHidden();
});

test('a puzzle is missed, shown, solved and counted on the ladder', async ({ page }) => {
  const listed = PUZZLES.find(({ text }) => text.includes('w2'));
  const { start } = parseMugPuzzle(listed.text);
  const winning = (position, moves) =>
    optionsIn(position).find(({ after }) => solver.forcesWin(after, start.turn, moves - 1));
  const play = ({ drop: { size, column: target } }) =>
    drop(page, `${start.turn.slice(0, 3)} ${size}`, target);
  await arrive(page, '/mug-drop/puzzles');
  await page.getByRole('link', { name: 'Next puzzle' }).waitFor();
  await expectAccessible(page);
  await page.goto(`./#/mug-drop/puzzles?p=${listed.text}`);
  await play(optionsIn(start).find(({ after }) => !solver.forcesWin(after, start.turn)));
  await expect(page.getByRole('status')).toContainText(/does not force a win|That loses/);
  await button(page, 'Answer').click();
  await expect(page.getByRole('status')).toContainText('The win in 2');
  for (const _ of [1, 2]) await button(page, 'Next').click();
  await expect(page.getByRole('status')).toContainText('makes three in a row');
  await expectToFit(page);
  await button(page, 'Try again').click();
  await expectToFit(page);
  await play(winning(start, 2));
  await expect(page.getByRole('status')).toContainText('in 1 move');
  await page.reload();
  await page.getByText('You to move').waitFor();
  await play(winning(replayTry(await latest(page, 'mug-puzzle')).attempt.position, 1));
  await expect(page.getByRole('status')).toHaveText('Solved!');
  await expectAccessible(page);
  await expectToFit(page);
  await fromHeader(page, 'Logbook');
  await expect(page.getByText(`1 of ${PUZZLES.length} solved`)).toBeVisible();
});

test('two friends play by message, resign, and have a rematch', async ({ page }) => {
  await arrive(page, '/mug-drop');
  const friend = await otherDevice(page);
  const send = async (from, name) => (await sent(from, name)).split(' ').at(-1);
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'By message' }).check();
  await button(page, 'Start').click();
  await expect(button(page, 'Hint')).toBeHidden();
  await drop(page, 'cup 7', 3);
  await expectToFit(page);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  for (const name of ['Send move', 'Close']) await button(page, name).click();
  await expect(page.getByText('Not sent yet.')).toBeVisible();
  for (const name of ['Send move', 'Copy', 'Close']) await button(page, name).click();
  await expect(page.getByText('Waiting for a link')).toBeVisible();
  await friend.goto(await send(page, 'Send move'));
  await friend.getByLabel('Your name').fill('Bob');
  await expectAccessible(friend);
  await button(friend, 'Accept').click();
  await drop(friend, 'mug 8', 4);
  await fromHeader(friend, 'Logbook');
  await expect(friend.getByRole('list', { name: 'Games to resume' })).toContainText('send your move');
  await button(friend, 'Resume').click();
  await command(friend, 'drop 1 1');
  await expect(friend.getByRole('status')).toHaveText('Wait for your friend to move.');
  const first = await send(friend, 'Send move');

  await page.goto(first);
  await drop(page, 'cup 1', 1);
  await friend.goto(await send(page, 'Send move'));
  await fromHeader(friend, 'Logbook');
  await expect(friend.getByRole('list', { name: 'Games to resume' })).toContainText('your turn');
  await button(friend, 'Resume').click();
  await drop(friend, 'mug 2', 2);
  await command(friend, 'quit');
  await expect(friend.getByRole('status')).toHaveText('Bob resigned. Ada wins.');
  await page.goto(first);
  await expect(page.getByRole('heading', { name: 'This is an old link' })).toBeVisible();

  await button(friend, 'Rematch').click();
  await drop(friend, 'cup 8', 2);
  await page.goto(await send(friend, 'Send move'));
  await expect(page.getByRole('heading', { name: 'Ada wins' })).toBeVisible();
  await button(page, 'Go to the rematch').click();
  await expect(page.getByText('Mugs · Ada to move')).toBeVisible();
  await fromHeader(page, 'Logbook');
  await expect(page.getByRole('list', { name: 'Past games of Mug Drop' })).toContainText('Won Against Bob');
});

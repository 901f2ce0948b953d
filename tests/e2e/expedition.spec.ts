import { RELICS } from '../../src/games/expedition/relics/list';
import { latestState } from '../../src/games/expedition/rules/record';
import { scoreOf } from '../../src/games/expedition/rules/score';
import { Solver } from '../../src/games/mug-drop/engine/solver';
import { Table } from '../../src/games/mug-drop/engine/table';
import { optionsIn } from '../../src/games/mug-drop/engine/verdict';
import { parseMugPuzzle, playMugAttempt } from '../../src/games/mug-drop/rules/puzzle';
import { findPath } from '../../src/island/navigator/pathfinder';
import { openEncounter } from '../../src/island/rules/game';
import { viewOf } from '../../src/island/rules/view';
import { PLAN, recordOf, WIN } from '../expedition/sample';
import { tidalRecord } from '../expedition/tide-sample';
import { answer, play } from './hunting';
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

const resume = (page, ...legs) => arrive(page, '/expedition', {}, [recordOf(...legs)]);
const current = async (page) => latestState(await latest(page, 'expedition'));
const square = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name},`) });
const clues = (page) => page.getByRole('region', { name: 'Clues' });

async function drop(page, column, size) {
  await page.getByRole('button', { name: new RegExp(`^(cup|mug) ${size}$`) }).click();
  await page.getByRole('gridcell', { name: `column ${column}, row 1,` }).click();
}

async function winMugDrop(page, puzzle) {
  for (let left = puzzle.winIn; !(await current(page)).leg.game.encounters.at(-1).solved; left--) {
    await page
      .getByRole('group', { name: puzzle.start.turn })
      .getByRole('button', { disabled: false })
      .first()
      .waitFor();
    const { position } = playMugAttempt(puzzle, openEncounter((await current(page)).leg.game).steps);
    const solver = new Solver(new Table(12));
    const { column, size } = optionsIn(position).find(({ after }) =>
      solver.forcesWin(after, puzzle.start.turn, left - 1),
    ).drop;
    await drop(page, column, size);
  }
  await button(page, 'Solved! Continue').click();
}

async function solve(page, { challenge: { kind, text, questions } }) {
  if (kind === 'mug') return winMugDrop(page, parseMugPuzzle(text));
  if (kind === 'descent') await button(page, 'Answer a question instead').click();
  await answer(page, questions[0].answer.value);
  return kind === 'strongbox' && button(page, 'Solved! Continue').click();
}

async function runForTheBoat(page) {
  for (const name of ['To the boat', 'Go', 'Run for the boat']) await button(page, name).click();
}

test('a whole expedition, following the Navigator @main', async ({ page }) => {
  test.setTimeout(300_000);
  await arrive(page, '/expedition');
  await button(page, 'Set sail').waitFor();
  await expectAccessible(page);
  await button(page, 'Set sail').click();

  for (let stage = 0; stage < 5; stage++) {
    await expect(page.getByRole('dialog')).toContainText(stage === 0 ? 'Ada' : 'The treasure is');
    if (stage === 3) await expectAccessible(page);
    await button(page, 'Go ashore').click();
    if (stage === 3) {
      await page.reload();
      await button(page, 'North').waitFor();
      await expect(page.getByRole('dialog')).toBeHidden();
      await expectToFit(page);
      await expectAccessible(page);
      await button(page, 'Zoom').click();
      // The chart's own labels have slid away, so these are the pinned ones.
      const labels = page.locator('svg text');
      await expect(labels.getByText('E', { exact: true }).nth(1)).toBeInViewport();
      await expect(labels.getByText('5', { exact: true }).last()).toBeInViewport();
      await button(page, 'Zoom').click();
    }
    for (let { leg } = await current(page); !leg.game.outcome; { leg } = await current(page)) {
      const open = openEncounter(leg.game);
      await (open ? solve(page, open) : play(page, findPath(viewOf(leg.game))));
    }
    await button(page, 'To the boat').waitFor();
    if (stage === 3) await expectToFit(page);
    await runForTheBoat(page);
    await page.keyboard.press('Escape');
    await button(page, 'Continue').click();
    if (stage === 4) break;
    const { offer } = (await current(page)).leg.plan.tide;
    await page.getByRole('button', { name: new RegExp(`^${RELICS[offer[0]].title}`) }).click();
    await page.getByRole('button', { name: stage % 2 ? /^Calm/ : /^The wild/ }).click();
    await page.getByRole('button', { name: /^Sail for/ }).click();
  }

  await expect(page.getByRole('heading', { name: 'The lamp is lit, Ada!' })).toBeVisible();
  await expect(page.getByText(`${scoreOf(await current(page))} gold`).first()).toBeVisible();
  await expect(page.getByRole('list', { name: 'Best expeditions' }).getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Review Frostmere').click();
  await expect(page.getByRole('status')).toContainText('So would the Navigator');
  await button(page, 'Tide').click();
  await page.getByRole('button', { name: /^Best route/ }).click();
  await expect(page.getByRole('status')).toContainText('The tide turns');
});

test('a route is plotted, redrawn and run past a guard, in two tabs', async ({ page, context }) => {
  const status = page.getByRole('status');
  await arrive(page, '/expedition', {}, [tidalRecord()]);
  await square(page, 'B4').click();
  await expect(status).toContainText('B4 is too far to walk to');
  for (const name of ['B1', 'C3']) await square(page, name).click();
  await expect(status).toContainText('no time for this guard');
  await expect(square(page, 'B1')).toHaveAccessibleName(
    'B1, flats, under water, 9 gold, taken, on the route',
  );
  await square(page, 'B3').click();
  await expect(status).toContainText('Cut off, unless you use the rations');
  await square(page, 'E1').click();
  await expect(status).toContainText('Taken back to E1, with 9 gold less');
  for (const key of ['z', 'z']) await page.keyboard.press(key);
  await button(page, 'Eat the rations: 1 left').click();
  await page.keyboard.press('f');
  await button(page, 'Clear').click();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(square(page, 'C3')).toHaveAccessibleName(
    'C3, beach, dry for 1 step, 6 gold, taken, you are here',
  );
  for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(button(page, 'Cut off')).toBeDisabled();
  await expectAccessible(page);
  await square(page, 'C3').click();
  await button(page, 'To the boat').dblclick();
  await expect(page.getByRole('dialog')).toBeHidden();

  const other = await context.newPage();
  await other.goto('./#/expedition');
  await button(other, 'To the boat').waitFor();
  for (const name of ['Go', 'Run for the boat', 'Answer a sum instead', 'Back to the Python strongbox'])
    await button(page, name).click();
  await page.reload();
  await button(page, 'Answer a sum instead').click();
  await answer(page, 17);
  for (const tab of [page, other])
    await expect(tab.getByRole('heading', { name: '18 gold, of a possible 23' })).toBeVisible();
  await expectToFit(page);
  await button(page, 'Best route: 23').click();
  await expect(page.getByText(/^The best route uses .*compass/)).toBeVisible();
  const [record, ...copies] = await records(page, 'expedition');
  expect([record.legs[0].moves.match(/reckon/g).length, copies]).toEqual([1, []]);
});

test('a hoard is left to its guard, and a reckoning that failed is tried again', async ({ page }) => {
  await page.addInitScript(() => {
    window.RealWorker = Worker;
    window.Worker = undefined;
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await arrive(page, '/expedition', {}, [tidalRecord()]);
  await square(page, 'C3').click();
  await runForTheBoat(page);
  for (const name of ['Leave its 6 gold', 'Leave it']) await button(page, name).click();
  await expect(page.getByRole('status')).toContainText('could not be counted');
  await page.evaluate(() => void (window.Worker = window.RealWorker));
  await button(page, 'Try again').click();
  await expect(page.getByRole('heading', { name: /^3 gold, of/ })).toBeVisible();
  await expect(page.getByText('You left 6 gold under guard. The best route also uses')).toBeVisible();
});

test('each power-up is found and used, and one is bought', async ({ page }) => {
  await resume(page, 'S');
  await play(page, 'S');
  await expect(page.getByRole('status')).toContainText('Found the rations!');
  await button(page, 'Rations: 1').click();
  await expect(page.getByText('Turns left: 11')).toBeVisible();
  await play(page, 'W');
  await button(page, 'Spyglass: 1').click();
  await expect(page.getByRole('gridcell', { name: /^E2/ })).not.toHaveAccessibleName(/fog/);
  await play(page, 'N N');
  await answer(page, '32');
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');
  await expectAccessible(page);
  await answer(page, ' 3  2');
  await expect(page.getByRole('dialog')).toContainText('with 2 left over');
  await button(page, 'Solved! Continue').click();
  await button(page, 'Compass: 1').click();
  await play(page, 'E N');
  await page.keyboard.press('4');
  await expect(button(page, 'cup 4')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Use a skeleton key').click();
  await expect(clues(page).getByRole('listitem')).toHaveText([
    'Over 3 steps from B5',
    'North-east of B3',
    '3 steps from C2',
  ]);
});

test('an obstacle can be put aside and come back to, and key 4 opens it unless it is a move', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await resume(page, 'S N W ?');
  await button(page, 'Close').focus();
  await page.keyboard.press('4');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Back to the Python strongbox')).toBeFocused();
  await expectToFit(page);
  await page.keyboard.press('Enter');
  await page.goBack();
  await expect(dialog).toBeHidden();
  await button(page, 'North').click();
  await expect(dialog).toContainText('Attempts left: 2');
  await button(page, 'Close').click();
  await fromHeader(page, 'Learn');
  await page.goBack();
  await expect(dialog).toContainText('Attempts left: 2');
  await answer(page, '3 2');
  await button(page, 'Solved! Continue').click();

  await play(page, 'E E');
  await button(page, 'Answer a question instead').click();
  await button(page, 'Take the shaft instead').click();
  await button(page, 'Descend').click();
  await page.goBack();
  await button(page, 'Resume').click();
  await expect(page.getByRole('region', { name: 'Paused' })).toBeHidden();
  await expect.poll(async () => openEncounter((await current(page)).leg.game).steps).not.toEqual([]);
  await button(page, 'Leave').click();
  await button(page, 'Go on down').click();
  await page.keyboard.press('4');
  await expect(page.getByRole('status')).toContainText('turned the skeleton key');
});

test('an expedition that was in port resumes there, and the port sells for turns saved', async ({ page }) => {
  await resume(page, WIN);
  await page.getByRole('button', { name: /^Spyglass costs 2/ }).click();
  await expect(page.getByRole('heading', { name: 'In port, 4 turns saved' })).toBeVisible();
  await expectAccessible(page);
});

test('a Mug Drop position can be missed, survives a reload, and can be won @main', async ({ page }) => {
  await resume(page, 'N');
  await drop(page, 1, 1);
  await expect(page.getByRole('dialog')).toContainText('The forced win is gone.');
  await page.getByRole('button', { name: /Try again/ }).click();
  await drop(page, 4, 4);
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');
  await expect(page.getByRole('dialog')).toContainText('Win as Cups in 1 move');
  await expectAccessible(page);
  await drop(page, 5, 6);
  await button(page, 'Solved! Continue').click();
  await expect(clues(page)).toContainText('3 steps from C2');
});

test('a descent can be lost, and won with real keys', async ({ page }) => {
  test.setTimeout(180_000);
  await resume(page, 'E');
  await button(page, 'Descend').click();
  await page.waitForTimeout(2500);
  await page.keyboard.press('a', { delay: 100 });
  await page.reload();
  await expect(page.getByText('Keys 1')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'End run, and lose an attempt').click();
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');

  await button(page, 'Try again').click();
  await button(page, 'Descend').click();
  await page.waitForTimeout(1600);
  // Sweeping from wall to wall is slow, but enough for so short a shaft.
  for (let sweep = 0; await page.getByRole('img', { name: 'The mine shaft' }).isVisible(); sweep++)
    await page.keyboard.press(sweep % 2 ? 'a' : 'd', { delay: 900 });
  // The result waits, so steering that goes on spends no turn.
  await page.keyboard.type('adad');
  await button(page, 'Solved! Continue').click();
  await expect(clues(page)).toContainText('An odd distance from D3');
  expect((await latest(page, 'expedition')).legs[0].moves.replaceAll(/ try:\S+/g, '')).toMatch(
    /^E fail pass$/,
  );
});

test('a paused shaft in two tabs is one run', async ({ page, context }) => {
  await resume(page, 'E try:30_5L');
  await expect(page.getByText('Keys 1')).toBeVisible();
  const other = await context.newPage();
  await other.goto('./#/expedition');
  await button(other, 'Resume').click();
  await other.waitForTimeout(1800);
  await other.keyboard.press('d', { delay: 100 });
  await button(other, 'Pause').click();
  await expect(page.getByText('Keys 2')).toBeVisible();
  await button(page, 'End run, and lose an attempt').click();
  await button(page, 'Try again').click();
  for (const tab of [page, other]) {
    await expect(button(tab, 'Descend')).toBeVisible();
    await expect(tab.getByRole('dialog')).toContainText('Attempts left: 2');
  }
  expect(await records(page, 'expedition')).toHaveLength(1);
});

test('the first failure redraws the island ', async ({ page }) => {
  await resume(page, 'W ? ?');
  await answer(page, 'no idea');
  await expect(page.getByRole('dialog')).toContainText('It prints 3 2');
  await page.getByRole('button', { name: /Continue/ }).click();
  await button(page, 'Review').click();
  await button(page, 'Missed (1)').click();
  await expect(page.getByRole('dialog')).toContainText('with 2 left over');
  await button(page, 'Close').click();
  await button(page, 'Back').click();
  await button(page, 'Continue').click();
  await expectAccessible(page);
  await button(page, 'Launch the spare boat').click();
  await expect(page.getByText('no spare boat')).toBeVisible();
  expect((await current(page)).leg.plan).not.toEqual(PLAN);
});

test('the second failure ends the expedition, whose result is shown first', async ({ page }) => {
  await resume(page, 'W ? ? ?', 'E fail fail');
  await button(page, 'Answer a question instead').click();
  await answer(page, 1);
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { name: 'The expedition is over' })).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { questionOf } from '../../src/questions/python/wording';
import { noise } from '../classroom/pictured';
import { asked, BOW, FATHOM, PORT, raceRecord } from '../race/sample';
import { arrive, button, expect, expectAccessible, expectToFit, latest, records, test } from './player';
import { confirm } from './teaching';

const EIGHT = ['Anchors', 'Flames', 'Turtles', 'Crowns', 'Stars', 'Sharks', 'Moons', 'Bolts'];

const heading = (page, name) => page.getByRole('heading', { name, level: 1 });
const team = (page, name) => page.getByRole('group', { name: 'Teams' }).getByRole('button', { name });
const question = (page) => page.getByRole('group', { name: 'Question' });

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function arriveAt(page, record, moves = '.') {
  await arrive(page, '/present?race', {}, [{ ...record, moves }]);
  await button(page, 'Menu').waitFor();
}

test('eight teams race by keyboard, with a key for each, to the podium and the recap', async ({ page }) => {
  const record = raceRecord(asked([PORT, BOW]), { teams: EIGHT });
  const [{ at }] = record.chests;
  await arriveAt(page, record);

  await page.keyboard.type('bqbac');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('bxbbbb');
  await expect(team(page, 'Stars')).toContainText('–');
  await expect(team(page, 'Anchors')).toContainText('5 steps');
  await expectToFit(page);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(question(page)).toContainText('Port and left have four letters each.');
  await expect(page.getByRole('status').last()).toHaveText('6 of 8 right. That wins a clue!');
  await expect(team(page, 'Anchors')).toContainText('6 steps');

  await press(page, 'See the clue');
  await expect(page.getByText('Still to be won')).toHaveCount(2);
  await press(page, 'Next question', 'Reveal');
  await expect(question(page)).toContainText('✓ bow');
  await page.keyboard.type('13');
  await press(page, 'To the map');
  await expect(page.getByText('The tide has brought in 2 clues.')).toBeVisible();
  await press(page, 'Race!');
  await expect(page.getByRole('status').last()).toContainText('Plant the flags first');
  await page.keyboard.type('d4g');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(`${at}${at}`.toLowerCase());
  await expect(team(page, 'Anchors')).toContainText('D4');
  await expectToFit(page);
  await expectAccessible(page);

  await press(page, 'Race!', 'Skip');
  await expect(heading(page, `The chest was at ${at}`)).toBeVisible();
  await expect(page.getByText('Flames and Turtles reached it!')).toBeVisible();
  await page
    .getByRole('button', { name: /^\d+ left$/ })
    .nth(1)
    .click();
  const left = parseInt(
    await page
      .getByRole('button', { name: /^\d+ left$/ })
      .nth(1)
      .textContent(),
  );
  await expect(page.getByRole('gridcell', { name: 'fog' })).toHaveCount(left);

  await button(page, 'To the podium').press('Enter');
  await expect(page.getByRole('dialog')).toContainText(
    `Anchors D4, Flames ${at}, Turtles ${at}, Crowns none`,
  );
  await page.keyboard.press('Enter');
  await expect(button(page, 'Undo')).toBeEnabled();
  await press(page, 'To the podium', 'End the race');
  await expect(heading(page, 'Flames and Turtles share the win!')).toBeVisible();
  await press(page, 'Go over 2 missed questions');
  await expect(heading(page, 'Question 2: missed by 6 of 8 teams')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Go over 2 missed questions')).toBeVisible();
});

test('a race outlives its pack, resumes from the logbook, and can finish early', async ({ page }) => {
  await arrive(page, '/teach');
  await page.getByLabel('Paste questions').fill('Question,Answer\nPort?,Left\nBow?,Front\nStern?,Back');
  await press(page, 'Save as a pack');
  await page.getByRole('link', { name: 'Present' }).click();
  await page.getByRole('group', { name: 'Teams' }).getByLabel('2', { exact: true }).check();
  await page.getByLabel('Name of team 2').fill('<b>Us</b>');
  await expectAccessible(page);
  await button(page, 'Start the race').dblclick();
  await press(page, 'First question', 'Reveal');
  await team(page, '<b>Us</b>').dblclick();
  await expect(team(page, '<b>Us</b>')).toHaveAttribute('aria-pressed', 'true');
  expect(await records(page, 'race')).toHaveLength(1);

  await page.goBack();
  await expect(button(page, 'Resume')).toBeVisible();
  await page.goBack();
  await button(page, 'More').click();
  await press(page, 'Delete');
  await confirm(page, 'Delete');
  await page.getByLabel('Paste questions').waitFor();
  await page.goto('./#/statistics');
  await page.reload();
  await press(page, 'Resume');
  await expect(question(page)).toContainText('✓ Left');

  await press(page, 'Menu', 'Finish early', 'One last dig');
  await team(page, '<b>Us</b>').click();
  const { at } = (await latest(page, 'race')).chests[0];
  await page.getByRole('gridcell', { name: `${at},` }).click();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press(page, 'Race!', 'To the podium', 'End the race');
  await expect(heading(page, '<b>Us</b> win!')).toBeVisible();
  await page.goto('./#/statistics');
  await expect(page.getByRole('list', { name: 'Past races' })).toContainText('<b>Us</b> win');
});

test('every form is shown whole on a projector, and then with its answer', async ({ page }) => {
  const bank = JSON.parse(readFileSync('src/questions/python/recorded/topics/functions.json', 'utf8'));
  const python = ['choice', 'true-false', 'typed', 'line', 'order'].map((form) =>
    questionOf(bank.findLast((each) => each.form === form)),
  );
  const picture = {
    data: `data:image/png;base64,${noise('flag', 8).toString('base64')}`,
    description: 'A flag',
  };
  const own = asked([
    { ...PORT, text: 'Is \\(\\frac{1}{2}\\) of it red?', picture },
    { ...PORT, right: [0, 2], needsAll: true },
    {
      form: 'matching',
      text: 'Match.',
      pairs: ['Keel', 'Mast'].map((left) => ({ left, right: `A ${left}` })),
    },
    { form: 'sequence', text: 'Order.', steps: ['Weigh anchor', 'Set sail'] },
  ]);
  const record = raceRecord([...own, ...python]);
  await page.setViewportSize({ width: 1280, height: 720 });
  await arriveAt(page, { ...record, chests: [{ ...record.chests[0], questions: 9 }] });
  await expect(page.getByAltText('A flag')).toBeVisible();
  await expect(question(page).locator('math')).toBeVisible();

  const isLegible = (box) =>
    box.scrollHeight <= box.clientHeight && parseFloat(getComputedStyle(box).fontSize) >= 22;
  for (const place of record.questions.keys()) {
    if (place > 0) await press(page, 'Next question');
    await expect(question(page)).not.toContainText('✓');
    await press(page, 'Reveal');
    await expect(question(page)).toContainText('✓');
    await expect.poll(() => question(page).evaluate(isLegible)).toBe(true);
  }
  await page.keyboard.press('r');
  await expect(page.getByRole('dialog', { name: 'See it run' })).toContainText('Step 1 of');
});

test('the timer waits when paused and reveals nothing, nor does a key struck twice', async ({ page }) => {
  await page.clock.install();
  await arriveAt(page, raceRecord(asked([FATHOM, BOW]), { seconds: 15 }), '');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.clock.runFor(4000);
  await expect(page.getByRole('timer')).toHaveText('11');
  await press(page, 'Pause');
  await page.clock.runFor(4000);
  await expect(page.getByRole('timer')).toHaveText('11');
  await press(page, 'Pause');
  await page.clock.runFor(20_000);
  await expect(page.getByRole('timer')).toHaveText('Time’s up!');
  await expect(button(page, 'Reveal')).toBeVisible();
});

test('with nothing to ask, it says so', async ({ page }) => {
  await arrive(page, '/present?set=a-1');
  await expect(heading(page, 'No such assignment here')).toBeVisible();
  await page.goto('./#/teach?pack');
  await press(page, 'Save');
  await expect(page).toHaveURL(/pack=/);
  await page.goto(page.url().replace('teach', 'present'));
  await expect(page.getByRole('alert').last()).toHaveText('A race needs questions, and this pack has none.');
});

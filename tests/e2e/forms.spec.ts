import { answer as scored, question, quiz } from '../classroom/moodle';
import { arrive, button, expect, expectAccessible, otherDevice, test } from './player';
import { begin, cards, confirm, setWork } from './teaching';

const MATCHING = String.raw`Match each word to its side. {
=Port -> Left
=Starboard -> Right
=Aft -> The back
= -> \(\frac{1}{2}\) way up
}`;
const SEQUENCE = 'Put the voyage in order. {>3\nCast off\nSail\nDrop anchor\n}';

const answer = (page, name) => page.getByRole('group', { name: 'Answers' }).getByRole('button', { name });
const step = (page, name) => page.getByRole('group', { name: 'Steps' }).getByRole('button', { name });

async function press(page, find, ...names) {
  for (const name of names) await find(page, name).click();
}

async function asPupil(page, link, options) {
  const pupil = await otherDevice(page, options);
  await pupil.goto(link);
  await begin(pupil, 'Sam');
  await button(pupil, 'First question').click();
  return pupil;
}

test('matching is set from GIFT, missed, explained, mended by keyboard and reported', async ({ page }) => {
  const pupil = await asPupil(page, await setWork(page, MATCHING), { viewport: { width: 320, height: 568 } });
  await expect(button(pupil, 'Check')).toBeDisabled();
  await expect(button(pupil, 'Check')).toBeInViewport({ ratio: 1 });
  await expectAccessible(pupil);
  await answer(pupil, 'Right').dblclick();
  await expect(pupil.getByRole('button', { expanded: true })).toContainText('Starboard');
  await press(pupil, answer, 'Left', 'The back');
  await button(pupil, 'Check').click();
  const pairs = pupil.getByRole('list', { name: 'The right pairs' }).getByRole('listitem');
  await expect(pairs).toHaveText([/Left.*You chose: Right/, /Right.*You chose: Left/, /The back\s*$/]);
  await expectAccessible(pupil);
  await button(pupil, 'Continue').click();

  for (const name of ['Left', 'Right', 'The back'])
    await pupil.keyboard.press(await answer(pupil, name).getAttribute('aria-keyshortcuts'));
  await expect(button(pupil, 'Check')).toBeFocused();
  await pupil.keyboard.press('Enter');
  await expect(pupil.getByRole('dialog')).toContainText('Correct.');
  await button(pupil, 'Continue').click();

  await page.getByLabel('Paste codes').fill(await pupil.getByLabel('Your code').inputValue());
  await expect(page.getByRole('list', { name: 'Most missed' })).toContainText(
    'Port → Right; Starboard → Left',
  );
});

test('steps are set from GIFT, taken back, missed, explained and mended', async ({ page }) => {
  const pupil = await asPupil(page, await setWork(page, SEQUENCE), { viewport: { width: 320, height: 568 } });
  await expectAccessible(pupil);
  await press(pupil, step, 'Sail', 'Sail', 'Cast off', 'Drop anchor', 'Sail');
  await button(pupil, 'Check').click();
  const steps = pupil.getByRole('list', { name: 'The right order' }).getByRole('listitem');
  await expect(steps).toHaveText([
    /Cast off\s*$/,
    /Sail.*You put: Drop anchor/,
    /Drop anchor.*You put: Sail/,
  ]);
  await expectAccessible(pupil);
  await button(pupil, 'Continue').click();
  for (const name of ['Cast off', 'Sail', 'Drop anchor'])
    await pupil.keyboard.press(await step(pupil, name).getAttribute('aria-keyshortcuts'));
  await pupil.keyboard.press('Enter');
  await expect(pupil.getByRole('dialog')).toContainText('Correct.');
});

test('a question is rewritten as matching, and then as steps', async ({ page }) => {
  await arrive(page, '/teach');
  await page.getByLabel('Paste questions').fill('Which side is port? {=Left ~Right}');
  await cards(page).getByRole('button', { name: /^Edit/ }).click();
  await page.getByRole('radio', { name: 'Matching' }).check();
  await page.getByLabel('Pair 1, left').fill('Port');
  await confirm(page, 'Save');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('“Port” has nothing to match it.');
  await page.getByLabel('Pair 1, right').fill('Left');
  await page.getByLabel('Pair 3, left').fill('Starboard');
  await page.getByLabel('Pair 3, right').fill('Right');
  await expectAccessible(page);
  await confirm(page, 'Save');
  await expect(cards(page)).toContainText('Port → Left; Starboard → Right');

  await cards(page).getByRole('button', { name: /^Edit/ }).click();
  await page.getByRole('radio', { name: 'Put in order' }).check();
  await page.getByRole('textbox', { name: 'Step 1' }).fill('Sail');
  await page.getByRole('textbox', { name: 'Step 2' }).fill('Cast off');
  await button(page, 'Move step 2 up').click();
  await expectAccessible(page);
  await confirm(page, 'Save');
  await expect(cards(page)).toContainText('Cast off → Sail');
});

test('a picture in Moodle XML reaches the pupil', async ({ page }) => {
  const file = `<file name="a.png" encoding="base64">${(await page.screenshot()).toString('base64')}</file>`;
  const text = 'What is this? <img src="@@PLUGINFILE@@/a.png" alt="All white">';
  const pupil = await asPupil(
    page,
    await setWork(page, quiz(question('shortanswer', text, scored(100, 'Fog'), file))),
  );
  await expect(pupil.getByRole('img', { name: 'All white' })).toBeVisible();
});

import { BANK } from '../../bench/learners';
import { seededRandom } from '../../src/core/random';
import { dealLesson } from '../../src/games/lesson/rules/deal';
import { listingOf } from '../../src/questions/python/catalogue';
import { questionOf, wordExercise } from '../../src/questions/python/wording';
import { ISLAND } from '../hunt/sample';
import {
  arrive,
  button,
  cachedForOffline,
  expect,
  expectAccessible,
  expectToFit,
  latest,
  records,
  fromHeader,
  test,
} from './player';

const FORMS = ['true-false', 'choice', 'typed', 'line', 'order'];
const EVERY_FORM = FORMS.map((form) => [...BANK.values()].findLast((each) => each.form === form));

function lessonOf(exercises) {
  return {
    ...dealLesson(exercises.map(questionOf), seededRandom(1)),
    kind: 'lesson',
    v: 1,
    id: 'a-1',
    playedAt: 1,
    moves: 'C3',
  };
}

async function answer(page, exercise, isRight = true) {
  const dialog = page.getByRole('dialog');
  const { value } = questionOf(exercise).answer;
  const line = (index) =>
    dialog
      .getByRole('group', { name: 'Lines' })
      .getByRole('button')
      .filter({ has: page.getByText(exercise.code.split('\n')[index], { exact: true }) });
  if (exercise.form === 'true-false') await button(page, value === isRight ? 'True' : 'False').click();
  if (exercise.form === 'typed') {
    await page.getByLabel('Your answer').fill(isRight ? value : 'pass');
    await page.keyboard.press('Enter');
  }
  if (exercise.form === 'line')
    await dialog.getByRole('button', { name: new RegExp(`^${isRight ? value : (value % 3) + 1} `) }).click();
  if (exercise.form === 'choice') {
    const { text, code = '' } = wordExercise(exercise).options[isRight ? 0 : 1];
    await button(page, `${text} ${code}`).click();
  }
  if (exercise.form === 'order') {
    for (const digit of isRight ? value : Array.from(value).toReversed()) await line(Number(digit)).click();
    await button(page, 'Check').click();
  }
  await expect(dialog).toContainText(isRight ? 'Correct' : 'Not right');
}

const onward = (page) => page.getByRole('button', { name: /^(First|Next) question$/ }).click();

test('a lesson with every kind of question is played offline, and the guardian asks the miss again @main', async ({
  page,
  context,
  browserName,
}) => {
  await arrive(page, '/statistics', {}, [lessonOf(EVERY_FORM)]);
  if (browserName === 'chromium') {
    await cachedForOffline(page);
    await context.setOffline(true);
    await page.reload();
  }
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await button(page, 'Continue').click();
  await onward(page);
  for (const exercise of EVERY_FORM) {
    await expectAccessible(page);
    await answer(page, exercise, exercise.form !== 'choice');
    if (exercise.form === 'choice')
      await expect(page.getByRole('dialog')).toContainText(exercise.wrong[0][1].replaceAll('`', ''));
    await button(page, 'Continue').click();
  }
  await answer(page, EVERY_FORM[1]);
  await button(page, 'Continue').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('4 of 5 right first time');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Course' }).click();
  await button(page, 'Other ways to learn').click();
  await page.getByRole('link', { name: '1 missed question' }).click();
  await expect(page.getByRole('list', { name: 'Questions' })).toContainText(
    EVERY_FORM[1].why.replaceAll('`', ''),
  );
});

test('code can be stepped through, and a reload or Back loses nothing', async ({ page }) => {
  const aliasing = BANK.get('statement:67');
  await arrive(page, '/learn?lesson', {}, [lessonOf([aliasing])]);
  await page.getByText('Questions left: 1').waitFor();
  await expectToFit(page);
  await page.getByRole('gridcell', { name: /question/ }).dblclick();
  await page.getByText('True or false?').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await onward(page);
  await answer(page, aliasing);
  await page.reload();
  await button(page, 'See it run').click();
  const run = page.getByRole('dialog', { name: 'See it run' });
  await run.waitFor();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect(run.getByRole('status')).toHaveText('Step 4 of 5. Line 4 runs next.');
  await expect(run.getByRole('definition')).toHaveText(['object #1[1, 2]', 'object #1[1, 2]']);
  await expect(run.getByText('a and b share one object.').filter({ visible: true })).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Continue').click();
  await page.getByRole('region', { name: 'Result' }).waitFor();
  await expectToFit(page);
  await button(page, 'Answers').click();
  await expect(page.getByRole('list', { name: 'Questions' })).toContainText('Correct');
});

test('a miss in the hunt is due in the next hunt, and the course leaves it until it is taught', async ({
  page,
}) => {
  const result = { outcome: 'won', turns: 4, hints: 0, python: [-160] };
  await arrive(page, '/learn', {}, [
    {
      kind: 'hunt',
      v: 2,
      id: 'a-1',
      playedAt: Date.now() - 86_400_000,
      island: ISLAND,
      moves: 'N 4 N E E 59',
      result,
    },
  ]);
  await expect(page.getByRole('link', { name: 'Start' })).toBeVisible();
  await expectAccessible(page);
  await fromHeader(page, 'Fogbound');
  await button(page, 'Play Again').click();
  await expect.poll(async () => (await latest(page, 'hunt')).island).toContain('p160f');
});

test('a placement skips what is known, and topics can be read and chosen', async ({ page }) => {
  await arrive(page, '/learn');
  await button(page, 'Other ways to learn').click();
  await button(page, 'Skip what I know').dblclick();
  await page.getByText('Question 1 of 20').waitFor();
  for (const [place, { id }] of (await latest(page, 'lesson')).stops.slice(0, 5).entries()) {
    if (place < 3) await answer(page, BANK.get(id));
    else await button(page, 'I don’t know').dblclick();
    await button(page, 'Continue').click();
  }
  await expect(page.getByText('You can skip 3 chapters. Next is chapter 4, Input')).toBeVisible();
  await page.getByRole('link', { name: 'Course' }).click();
  await button(page, 'Other ways to learn').click();
  await button(page, 'Choose topics').click();
  await page.getByLabel('Loops').check();
  await page.getByRole('link', { name: 'Read its questions' }).click();
  await button(page, 'Show the answer').first().click();
  await expect(button(page, 'See it run')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Practise').click();
  await button(page, 'Close').click();
  await page.goto('./#/learn?topic=loops');
  await button(page, 'Practise').click();
  await button(page, 'Close').click();
  const unfinished = async () => (await records(page, 'lesson')).filter(({ result }) => !result);
  await expect.poll(unfinished).toHaveLength(1);
  await button(page, 'Stop').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Stop' }).click();
  await button(page, 'Next lesson').click();
  await page.getByText('Question 1 of 10').waitFor();
  const { stops } = await latest(page, 'lesson');
  expect(new Set(stops.map(({ id }) => listingOf(id).topic))).toEqual(new Set(['loops']));
});

// What counts as right, and who has the last word on it.
import { readFileSync } from 'node:fs';
import { makeCode, markOf } from '../../src/classroom/rules/code';
import { importTo } from './backups';
import { arrive, button, expect, expectAccessible, test } from './player';
import { begin, cards, saved, setWork } from './teaching';

const SHEET = [
  'Question\tAnswer',
  'How do plants make sugar?\tphotosynthesis',
  'What share is three of four slices?\t75%',
  'What is the formula of carbon monoxide?\tCO',
].join('\n');

const scores = (page) => page.getByRole('table').locator('tbody td:nth-child(2)');

test('the preview shows what counts, takes alternatives and edits, and keeps them through a reload', async ({
  page,
}) => {
  await arrive(page, '/teach');
  await page.getByLabel('Paste questions').fill(`${SHEET}\nWhich planet is red?\t`);
  await expect(cards(page).last()).toContainText(/Capitals count.*Not right:.*co/);
  await button(page, 'Accept “75” too').dblclick();
  await cards(page).first().getByLabel('Try an answer').fill('fotosynthesis');
  await expect(cards(page).first().getByRole('status')).toHaveText('✗ Wrong');
  await button(page, 'Accept “fotosynthesis” too').click();
  await expect(cards(page).first().getByRole('status')).toHaveText('✓ Right');
  await expectAccessible(page);

  await button(page, 'Edit: Row 5').click();
  await page.getByLabel('Right answers, one on each line').fill('Mars');
  await button(page, 'Save').click();
  await page.reload();
  await expect(cards(page)).toContainText([
    'photosynthesis or fotosynthesis',
    'Right answer: 75% or 75',
    'CO',
    'Mars',
  ]);
  await button(page, 'Save as a pack').click();
  await expect(page.getByRole('heading', { name: '4 questions' })).toBeVisible();
  await expect(cards(page).nth(1)).toContainText('75% or 75');
});

test('with no key, the teacher picks the answers', async ({ page }) => {
  await arrive(page, '/teach');
  await page
    .getByLabel('Paste questions')
    .fill('1. Which is a noun?\nA: run\nB: table\n2. Which is a verb?\nA: jump\nB: chair');
  await expect(button(page, 'Set as work')).toBeDisabled();
  await button(page, 'jump').click();
  await button(page, 'table').click();
  await expectAccessible(page);
  await expect(cards(page)).toContainText(['Right answer: table', 'Right answer: jump']);
  await expect(button(page, 'Set as work')).toBeEnabled();
});

test('questions that have just been replaced cannot be set', async ({ page }) => {
  await arrive(page, '/teach');
  await page.getByLabel('Paste questions').fill(SHEET);
  await expect(cards(page)).toHaveCount(3);
  await page.getByLabel('Paste questions').fill('Question\tAnswer\nWhich planet is red?\tMars');
  await button(page, 'Save as a pack').dispatchEvent('click');
  await expect(cards(page)).toHaveText([/Mars/]);
});

test('one press marks an answer for everyone, in every tab, and can be undone; a question can be dropped', async ({
  page,
  context,
}) => {
  await setWork(page, SHEET);
  const mark = markOf(/set=(.*)/.exec(page.url())[1]);
  const code = (name, ...answers) => makeCode({ mark, pupil: 1, name, attempt: 1, answers });
  const paste = (...codes) => page.getByLabel('Paste codes').fill(codes.join('\n'));
  await paste(
    code('Ada', 'breathing', '75 %', 'CO'),
    code('Ben', 'breathing', '75', 'Co'),
    code('Cyd', 'Photosinthesis', '75%', 'x'.repeat(200)),
  );
  await expect(scores(page)).toHaveText(['2', '0', '1']);
  await expect(page.getByRole('list', { name: 'Answers to question 1' }).getByRole('listitem')).toContainText(
    ['Photosinthesis near miss', 'breathing'],
  );
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);

  const other = await context.newPage();
  await other.goto(page.url());
  await button(page, 'Accept “Photosinthesis”').dblclick();
  await expect(scores(other)).toHaveText(['2', '0', '2']);
  await expectAccessible(page);
  await paste(code('Dee', 'photosinthesis', '75%', 'CO'));
  await expect(scores(page)).toHaveText(['2', '0', '2', '3']);
  await page.reload();
  await button(page, 'Undo “Photosinthesis”').click();
  await expect(scores(page)).toHaveText(['2', '0', '1', '2']);

  await button(page, 'Drop question 2').click();
  await expect(page.getByText('4 pupils, with 0.5 of 2 right on average')).toBeVisible();
  expect(String((await saved(page, 'Export CSV')).buffer)).toContain('"Ada",1,,1,2,0,,1');
  await button(page, 'Count question 2 again').click();
  await expect(scores(page)).toHaveText(['2', '0', '1', '2']);
});

test('a report from an earlier release keeps its marks, and offers the new ones', async ({ page }) => {
  await arrive(page, '/teach');
  await importTo(page, readFileSync('tests/fixtures/backup-v2-whole.json', 'utf8'), 'Imported');
  await page.goto('./#/teach?set=my71r1sf-r07j');
  await expect(scores(page)).toHaveText(['10', '8']);
  await expect(page.getByRole('list', { name: 'Marks that would change' })).toContainText(
    /“1\/4” would be right.*“aa” would be wrong/,
  );
  await expectAccessible(page);
  await button(page, 'Change the marks').click();
  await expect(scores(page)).toHaveText(['11', '8']);
  await button(page, 'Undo').click();
  await button(page, 'Keep them as they are').click();
  await expect(page.getByText('The marks stay as they were.')).toBeVisible();
  await page.reload();
  await expect(scores(page)).toHaveText(['10', '8']);
  await expect(button(page, 'Change the marks')).toBeHidden();
});

async function miss(page) {
  await button(page, 'First question').click();
  await page.getByLabel('Your answer').fill('the red one');
  await button(page, 'Answer').click();
  await expect(page.getByRole('dialog')).toContainText('Not right');
}

test('“I was right” is for Study, and an assignment is finished without its guardian', async ({ page }) => {
  const link = await setWork(page, 'Question\tAnswer\nWhich planet is fourth?\tMars');
  await page.goto('./#/study');
  await button(page, 'Start lesson').click();
  await miss(page);
  await button(page, 'I was right').dblclick();
  await expect(page.getByRole('dialog')).toContainText('“the red one” counts as right');
  await page.reload();
  await button(page, 'Continue').click();
  await expect(page.getByText('1 of 1 right first time', { exact: true })).toBeVisible();

  await page.goto(`${link}&try`);
  await begin(page, 'Ada');
  await miss(page);
  await expect(button(page, 'I was right')).toBeHidden();
  await button(page, 'Continue').click();
  await button(page, 'Skip the guardian, and get my code').click();
  await expect(page.getByRole('heading', { name: 'Finished!' })).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { readChapters } from '../../scripts/course/chapters';
import { parseCode } from '../../src/classroom/rules/code';
import { addressOfPaper, addressOfWork } from '../../src/classroom/rules/link';
import { unpackPrograms } from '../../src/classroom/rules/programs';
import { askOwn } from '../../src/questions/own/posing';
import { questionOf, wordExercise } from '../../src/questions/python/wording';
import { orderToSeal } from '../../src/questions/rules/sealing';
import { exportFrom, importTo } from './backups';
import { arrive, button, expect, expectAccessible, otherDevice, records, test } from './player';
import { answerOne, begin, confirm, play, saved, setWork } from './teaching';

const STEP = readChapters()[0].step[0];
const FATHOM = { form: 'true-false', text: 'A fathom is six feet.', isTrue: true };
const DOUBLE = {
  title: 'Double it',
  task: 'Read a number, and print twice as much.',
  start: '# Your code\n',
  solution: 'print(2 * int(input()))',
  hints: ['Use `int`.'],
  trials: [
    { typed: ['2'], prints: '4' },
    { typed: ['21'], prints: '42', isKeptBack: true },
  ],
};

const link = (page, name) => page.getByRole('link', { name, exact: true });
const task = (page, name) => page.getByRole('list', { name: 'Tasks' }).getByRole('button', { name });
const output = (page) => page.getByRole('region', { name: 'Output' });

async function run(page, code) {
  await page.getByRole('textbox', { name: 'Code' }).press('Control+a');
  await page.keyboard.insertText(code);
  await button(page, 'Run').click();
}

async function handIn(page) {
  await button(page, 'Hand in').click();
  const code = await page.getByLabel('Your code').inputValue();
  await button(page, 'Close').click();
  return code;
}

test('homework is done piece by piece, handed in twice, found again and removed', async ({ page }) => {
  const work = {
    id: 'abc-1',
    title: 'Week 3',
    due: '2099-01-09',
    items: [FATHOM],
    tasks: [{ step: STEP.id }, DOUBLE],
  };
  await page.goto(`./#${await addressOfWork(work, 'pupil')}`);
  await expect(page.getByText('Due on 9 January 2099')).toBeVisible();
  await begin(page, 'Sam');
  await task(page, '1 question').click();
  await button(page, 'First question').click();
  await answerOne(page, { fathom: 'False' });
  await button(page, 'Skip the guardian').click();
  await expect(page.getByLabel('Your code')).toBeHidden();
  await link(page, 'Back to the homework').click();

  await task(page, STEP.title).click();
  await page.getByLabel('Speed').selectOption('Full pace');
  await run(page, STEP.solution);
  await link(page, 'Next').click({ timeout: 40_000 });
  await expect(page.getByText('kept some inputs back')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['', 'Try it']);
  await button(page, 'Try it').click();
  await page.getByRole('link', { name: 'Back to Week 3' }).click();

  await button(page, 'Hand in').click();
  await expect(page.getByRole('dialog')).toContainText('Not done yet: “Double it”');
  const first = await page.getByLabel('Your code').inputValue();
  await expectAccessible(page);
  expect(String((await saved(page, 'Save as a file')).buffer).trim()).toBe(first);
  expect(parseCode(first)).toMatchObject({ name: 'Sam', attempt: 1, answers: [false] });
  expect(unpackPrograms(parseCode(first).programs, 2)).toEqual([
    { code: STEP.solution, hints: 0 },
    { code: '', hints: 1 },
  ]);

  const tab = await page.context().newPage();
  await page.close();
  await tab.goto('./#/work');
  await link(tab, 'Open').click();
  expect(await handIn(tab)).toBe(first);
  await task(tab, 'Double it').click();
  await run(tab, DOUBLE.solution);
  await button(tab, 'skip to the checks').click();
  await link(tab, 'Back to the homework').click();
  await expect(tab.getByText('You have done more since your last code.')).toBeVisible();
  await expectAccessible(tab);
  const second = parseCode(await handIn(tab));
  expect(second).toMatchObject({ attempt: 2, pupil: parseCode(first).pupil, answers: [false] });
  expect(unpackPrograms(second.programs, 2)[1].code).toBe(DOUBLE.solution);

  const home = await otherDevice(tab);
  await home.goto('./#/work');
  await importTo(home, await exportFrom(tab), 'Homework and tests: 1 new');
  await link(home, 'Open').click();
  expect(parseCode(await handIn(home))).toEqual(second);

  await button(tab, 'Hand in').click();
  await button(tab, 'Remove my work from this computer').click();
  await confirm(tab, 'Remove my work');
  await expect(tab.getByText('Your name, your answers and your codes are no longer')).toBeVisible();
});

test('a test is set with one tick, fetches no Python, and a pupil keeps their number', async ({ page }) => {
  const practice = await setWork(page);
  const pupil = await otherDevice(page);
  const fetched = [];
  pupil.on('request', (request) => fetched.push(request.url()));
  await pupil.goto(practice);
  await begin(pupil, 'Sam');
  const earlier = parseCode(await play(pupil));

  await page.goto('./#/teach');
  await page.getByLabel('Paste questions').fill('Question\tAnswer\nWhat is the front of a boat?\tbow');
  await button(page, 'Set as work').click();
  await page.getByLabel('A test: no answers in the link').check();
  await button(page, 'Make the link').dblclick();
  await expect(page.getByText('This is a test: the link holds no answers')).toBeVisible();
  await pupil.goto(await page.getByLabel('Link for pupils').inputValue());
  await begin(pupil, 'sam');
  await pupil.getByLabel('Your answer').fill('Bow');
  await pupil.keyboard.press('Enter');
  await confirm(pupil, 'Finish');
  const code = await pupil.getByLabel('Your code').inputValue();
  expect(parseCode(code)).toMatchObject({ pupil: earlier.pupil, answers: ['Bow'], day: earlier.day });
  expect(await records(pupil, 'lesson')).toHaveLength(1);
  expect(fetched.filter((url) => url.includes('/assets/code/'))).toEqual([]);
});

test('a test of every form is sat as a paper, and marked on the teacher’s device', async ({ page }) => {
  const bank = JSON.parse(readFileSync('src/questions/python/recorded/topics/exceptions.json', 'utf8'));
  const [line, order] = ['line', 'order'].map((form) => bank.find((each) => each.form === form));
  const own = [
    { form: 'choice', text: 'Which side is port?', options: ['Left', 'Right', 'Aft'], right: [0] },
    {
      form: 'choice',
      text: 'Tick the knots.',
      options: ['Reef', 'Bilge', 'Bowline'],
      right: [0, 2],
      needsAll: true,
    },
    FATHOM,
    { form: 'sequence', text: 'Order the day.', steps: ['Dawn', 'Noon', 'Dusk'] },
    {
      form: 'matching',
      text: 'Match the parts.',
      pairs: [
        { left: 'Stern', right: 'Back' },
        { left: 'Bow', right: 'Front' },
      ],
    },
  ];
  const presses = {
    port: ['Right', 'Left'],
    knots: ['Bowline', 'Reef'],
    fathom: ['True'],
    day: ['Dawn', 'Noon', 'Dusk'],
    parts: ['Front', 'Back'],
    'Which line': [`${line.line} ${line.code.split('\n')[line.line - 1]}`],
    'Put the lines': order.code.split('\n'),
  };
  const asked = [
    ...own.map((item) => askOwn(item, 'own:')),
    ...[line, order].map((each) => ({ ...questionOf(each), wording: wordExercise(each) })),
  ];
  const items = [...own, ...[line, order].map(({ id }) => ({ form: 'python', id }))];
  const work = {
    id: 'abc-2',
    title: 'End of term',
    items,
    tasks: [{ step: STEP.id }],
    test: asked.map(orderToSeal),
  };
  await arrive(page, await addressOfWork(work, 'teacher'));
  await button(page, 'Open its report').click();

  const pupil = await otherDevice(page);
  await pupil.goto(await page.getByLabel('Link for pupils').inputValue());
  await begin(pupil, 'Sam');
  for (const number of items.keys()) {
    await pupil.getByRole('heading', { name: `Question ${number + 1} of 8` }).waitFor();
    const text = await pupil.getByRole('main').textContent();
    const [, [first, ...rest]] = Object.entries(presses).find(([words]) => text.includes(words));
    await button(pupil, first).click();
    // What is half made is kept too.
    await button(pupil, 'Next').click();
    await button(pupil, 'Previous').click();
    await pupil.getByRole('heading', { name: `Question ${number + 1} of 8` }).waitFor();
    for (const name of rest) await button(pupil, name).click();
    await button(pupil, `${number + 1}, answered`).waitFor();
    if (number === 3) await pupil.reload();
    await button(pupil, 'Next').click();
  }
  await button(pupil, 'Finish').click();
  await expect(pupil.getByRole('dialog')).toContainText('You have not answered number 8.');
  await confirm(pupil, 'Not yet');
  await pupil.getByLabel('Speed').selectOption('Full pace');
  await run(pupil, STEP.solution);
  await button(pupil, 'Step through').waitFor({ timeout: 40_000 });
  await expect(output(pupil)).not.toContainText(/Solved|Not yet|Checking/);
  await expect(button(pupil, 'Hint')).toBeHidden();
  await expectAccessible(pupil);

  const tab = await pupil.context().newPage();
  await tab.goto(pupil.url().replace('at=8', 'at=1'));
  await button(tab, 'Next').waitFor();
  await expectAccessible(tab);
  await button(pupil, 'Finish the test').click();
  await confirm(pupil, 'Finish');
  const code = await pupil.getByLabel('Your code').inputValue();
  await expect(tab.getByLabel('Your code')).toHaveValue(code);
  expect(unpackPrograms(parseCode(code).programs, 1)[0].code).toBe(STEP.solution);

  await page.getByLabel('Paste codes').fill(code);
  await expect(page.getByText(/1 pupil, with [78] of 8 right/)).toBeVisible();
  await button(page, 'Other ways to send it').click();
  await link(page, 'Answer key').click();
  await expect(page.getByRole('list', { name: 'Exercises' })).toContainText(/^E1.*dig\(\)/s);
  await expect(page.getByRole('list', { name: 'Questions' })).toContainText('Bow → Front; Stern → Back');
  await link(page, 'Worksheet').click();
  await expect(page.getByRole('list', { name: 'Questions' })).toContainText(/Match the parts.*Bow.*Stern/s);
  await expect(page.getByRole('list', { name: 'Exercises' })).toContainText(
    'Take the explorer to the treasure',
  );
});

const sit = async (page, paper) => {
  await page.goto(`./#${await addressOfPaper({ id: 'abc-3', title: 'Test', ...paper })}`);
  await begin(page, 'Sam');
  await button(page, 'Finish').waitFor();
};

test('a test shows the answer that it will hand in, whichever tab gave it', async ({ page }) => {
  const options = [{ text: 'Left' }, { text: 'Right' }];
  await sit(page, { questions: [{ form: 'choice', prompt: 'Port?', options }] });
  await button(page, 'Left').click();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(button(tab, 'Left')).toHaveAttribute('aria-pressed', 'true');
  await button(tab, 'Right').click();
  await expect(button(page, 'Right')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Left')).toHaveAttribute('aria-pressed', 'false');
});

test('a test keeps each letter as it is typed or pressed, up to the last before a reload', async ({
  page,
}) => {
  await sit(page, { language: 'fr', questions: [{ form: 'typed', prompt: 'Summer?' }] });
  const box = page.getByLabel('Your answer');
  await box.fill('x'.repeat(200));
  await button(page, 'é').click();
  await expect(box).toHaveValue('x'.repeat(200));
  await box.fill('t');
  await Promise.all([
    page.waitForEvent('load'),
    button(page, 'é').evaluate((letter) => {
      for (let presses = 0; presses < 150; presses++) letter.click();
      location.reload();
    }),
  ]);
  const typed = `t${'é'.repeat(150)}`;
  await expect(box).toHaveValue(typed);
  await button(page, 'Finish').click();
  await confirm(page, 'Finish');
  expect(parseCode(await page.getByLabel('Your code').inputValue()).answers).toEqual([typed]);
});

test('a code that is left on show makes no new attempts of work in another tab', async ({ page }) => {
  await page.goto(
    `./#${await addressOfWork({ id: 'abc-4', title: 'Sums', items: [], tasks: [DOUBLE] }, 'pupil')}`,
  );
  await begin(page, 'Sam');
  await button(page, 'Hand in').click();
  await page.getByLabel('Your code').waitFor();
  const tab = await page.context().newPage();
  await tab.goto(`${page.url()}&at=1`);
  await tab.getByRole('textbox', { name: 'Code' }).pressSequentially('x = 1', { delay: 100 });
  await expect(page.getByRole('dialog')).toBeHidden();
  await tab.close();
  expect(parseCode(await handIn(page)).attempt).toBe(2);
});

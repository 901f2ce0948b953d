import { readFileSync } from 'node:fs';
import { readChapters } from '../../scripts/course/chapters';
import { programBefore } from '../../src/learn/course/growing';
import { exportFrom, importTo } from './backups';
import { arrive, button, expect, expectAccessible, otherDevice, sent, test } from './player';

const CHAPTERS = readChapters();
const editor = (page) => page.getByRole('textbox', { name: 'Code' });
const output = (page) => page.getByRole('region', { name: 'Output' });
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function run(page, code) {
  await editor(page).press('Control+a');
  await page.keyboard.insertText(code);
  await button(page, 'Run').click();
}

async function putInOrder(within, code) {
  for (const name of code.trim().split('\n'))
    await within.getByRole('button', { name, exact: true, pressed: false }).first().click();
  await button(within, 'Check').click();
}

test('a first chapter is done from Start; the next day brings a review, and then what needed help', async ({
  page,
}) => {
  test.slow();
  await page.clock.setFixedTime(new Date('2027-03-01T23:50'));
  await arrive(page, '/learn');
  await link(page, 'Start').click();
  await page.getByLabel('Speed').selectOption('Full pace');
  for (const step of CHAPTERS[0].step) {
    await page.getByRole('heading', { name: step.title }).waitFor();
    if (step.id === 'first-steps') {
      await run(page, step.wrong[0].code);
      await expect(output(page)).toContainText(step.wrong[0].reply.replaceAll('`', ''));
      for (const name of ['Hint', 'Another hint', 'Give me the lines']) await button(page, name).click();
      await putInOrder(page.getByRole('dialog'), step.solution);
      await expectAccessible(page);
      for (const name of ['Put it in the editor', 'Run']) await button(page, name).click();
    } else if (step.do === 'predict')
      await page
        .getByRole('button')
        .filter({ hasText: new RegExp(`^\\d${step.shows.trim().replace('?', '.')}$`) })
        .click();
    else if (step.do === 'order') await putInOrder(page, step.solution);
    else await run(page, step.solution);
    await expect(output(page)).toContainText(/Solved!|Right\./);
    if (step.id === 'a-glint') await expect(output(page)).toContainText('ten minutes');
    if (step !== CHAPTERS[0].step.at(-1)) await link(page, 'Next').click();
  }
  await expect(output(page)).toContainText('Chapter done');
  await link(page, 'Next chapter').click();
  await button(page, 'Reference').click();
  await page.getByRole('searchbox').fill('Comment');
  await expect(page.getByRole('list', { name: 'Entries' })).toContainText('Python skips');
  await expectAccessible(page);
  await page.goBack();

  // Another device has no Python, and must not need it.
  const device = await otherDevice(page);
  const fetched = [];
  device.on('request', (request) => fetched.push(request.url()));
  await device.clock.setFixedTime(new Date('2027-03-02T00:10'));
  await arrive(device, '/learn');
  await importTo(device, await exportFrom(page), 'Exercises');
  await expect(device.getByText(/^First up: 3 questions to review. Then chapter 2/)).toBeVisible();
  await button(device, 'Continue').click();
  await device.getByText('Question 1 of 3').waitFor();
  expect(fetched.join()).not.toMatch(/assets.(python|code)/);

  await page.clock.setFixedTime(new Date('2027-03-02T00:10'));
  await link(page, 'Learn').click();
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await button(page, 'Continue').click();
  for (const _ of [1, 2, 3])
    for (const name of ['I don’t know', 'Continue']) await button(page, name).click();
  await button(page, 'Skip the guardian').click();
  await link(page, 'Continue').click();
  await expect(page.getByText('Mend it.', { exact: true })).toBeVisible();
  await run(page, CHAPTERS[0].step[1].solution);
  await link(page, 'Next').click();
  await expect(page.getByText(`${CHAPTERS[1].title}, 1 of`)).toBeVisible();
});

test('the final project is one program, which is checked, shared and saved', async ({ page, isMobile }) => {
  test.skip(isMobile);
  const project = CHAPTERS.at(-1);
  const [before, last] = project.step.slice(-2);
  await arrive(page, `/learn?step=${before.id}`);
  await run(page, `# Mine\n${programBefore(project, last)}`);
  await link(page, 'Next').click();
  await page.getByRole('heading', { name: last.title }).waitFor();
  await editor(page).press('Control+End');
  await page.keyboard.insertText(last.solution);
  await button(page, 'Run').click();
  await page.getByLabel('Input').fill('ada');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Ada');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByLabel('Input').fill('x');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Input')).toBeInViewport();
  await button(page, 'skip to the checks').click();
  await expect(output(page)).toContainText('Solved!');
  await expect(button(page, 'Save as .py')).toBeInViewport();
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as .py').click()]);
  expect(readFileSync(await saved.path(), 'utf8')).toBe(
    `# Mine\n${programBefore(project, last)}${last.solution}`,
  );
  await page.goto(await sent(page, 'Share'));
  await expect(page.getByLabel('Name')).toHaveValue(project.title);
});

import Papa from 'papaparse';
import { range } from '../../src/core/lists';
import { KAHOOT, workbook } from '../classroom/sample';
import {
  arrive,
  button,
  cachedForOffline,
  expect,
  expectAccessible,
  expectToFit,
  fromHeader,
  otherDevice,
  test,
} from './player';
import { answerOne, begin, cards, confirm, play, RIGHT, saved, setWork } from './teaching';

test('a sheet becomes a link, and three pupils’ codes a report and its CSV @main', async ({ page }) => {
  const link = await setWork(page);
  const codes = [];
  for (const [name, misses] of [
    ['ann lee', {}],
    ['=Bob', { port: 'Right', kilometre: '@ten' }],
    ['李明', { port: 'Right' }],
  ]) {
    const pupil = await otherDevice(page, { viewport: page.viewportSize() });
    await pupil.goto(link);
    await begin(pupil, name);
    codes.push(await play(pupil, misses));
    await pupil.context().close();
  }

  await page
    .getByLabel('Paste codes')
    .fill(
      `Timestamp\tCode\n9:01\t${codes[0]}.\n[9:02] Bob: here!${codes[1].toLowerCase()}\n${codes[2]} ${codes[0]}\nZed: ${codes[2].slice(0, 20)}`,
    );
  await expect(page.getByText('3 pupils, with 2 of 3 right on average')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('row')).toHaveText([
    /Pupil/,
    '=Bob 1✗✓✗',
    'ann lee 3✓✓✓',
    '李明 2✗✓✓',
    '% of answers right3310067',
  ]);
  await expect(page.getByRole('list', { name: 'Not marked' })).toContainText(/Damaged.*Zed/);
  await expect(page.getByRole('list', { name: 'Most missed' }).getByRole('listitem').first()).toContainText(
    /missed by 2 of 3.*port.*Right\s+2/,
  );
  await expectAccessible(page);

  const { data } = Papa.parse((await saved(page, 'Export CSV')).buffer.toString(), { skipEmptyLines: true });
  expect(data.slice(1)).toEqual([
    ["'=Bob", '1', '', '1', '3', '0', '1', '0', 'Right', 'True', "'@ten"],
    ['ann lee', '1', '', '3', '3', '1', '1', '1', 'Left', 'True', '1000'],
    ['李明', '1', '', '2', '3', '0', '1', '1', 'Right', 'True', '1000'],
  ]);

  await button(page, 'Go through on the projector').click();
  await button(page, 'Next').click();
  await expect(page.getByRole('dialog')).toContainText('Right 2 pupils');
  await expect(page.getByRole('dialog')).not.toContainText(/Bob|Ann/);
  await button(page, 'Close').click();
  await button(page, 'More').click();
  await button(page, 'Delete report').click();
  await confirm(page, 'Delete');
  await expect(page.getByRole('table')).toBeHidden();
});

test('a shared computer keeps each pupil’s attempts apart, and their codes in the logbook', async ({
  page,
}) => {
  const link = await setWork(page);
  const shared = await otherDevice(page);
  await shared.goto(`${link}.`);
  await shared.getByLabel('Your name').waitFor();
  await expectToFit(shared);
  await expectAccessible(shared);
  await begin(shared, 'Ann');
  await button(shared, 'First question').click();
  await answerOne(shared, RIGHT);

  await shared.goto(link);
  await begin(shared, 'Bob');
  const bob = await play(shared, { fathom: 'False' });
  await expectToFit(shared);
  await button(shared, 'Start again').click();
  await begin(shared, 'bob');
  await button(shared, 'Try again').dblclick();
  const bobAgain = await play(shared);

  await shared.goto(link);
  await begin(shared, 'ANN');
  await button(shared, 'Carry on').click();
  await shared.getByText('Questions left: 2').waitFor();
  await shared.reload();
  const ann = await play(shared, {}, 2);
  await fromHeader(shared, 'Logbook');
  await button(shared, 'Show code').first().click();
  await expect(shared.getByLabel('Your code')).toHaveValue(ann);

  await page.getByLabel('Paste codes').fill([bobAgain, ann, bob].join('\n'));
  await expect(page.getByRole('rowheader')).toHaveText([
    'Ann',
    'Bob',
    'Bob Attempt 2, not counted',
    '% of answers right',
  ]);
});

test('a long assignment goes as a file, prints with a separate key, and a cut link says so', async ({
  page,
}) => {
  const rows = range(1, 24).map(
    (n) =>
      `${range(1, 30)
        .map((word) => ((n * 7919 * word ** 3) % 99_991).toString(36))
        .join(' ')}?,yes ${n},no`,
  );
  const link = await setWork(page, ['Question,Right answer,Wrong answer', ...rows].join('\n'));
  await expect(button(page, 'Show QR code')).toBeHidden();
  const file = await saved(page, 'Download as a file');

  await button(page, 'Other ways to send it').click();
  await page.getByRole('link', { name: 'Worksheet' }).click();
  await expect(cards(page)).toHaveCount(24);
  const letters = (await cards(page).allTextContents()).map((text) => /([AB]) yes/.exec(text)[1]);
  await page.getByRole('link', { name: 'Answer key' }).click();
  await expect(cards(page)).toHaveText(
    letters.map((letter, place) => `${place + 1}.${letter}: yes ${place + 1}`),
  );

  await page.goto(link.slice(0, 2000));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(page.getByText('24 questions to find')).toBeVisible();
});

test('a workbook is read offline, and its pack is edited, mixed, exported and studied', async ({
  page,
  context,
}) => {
  await arrive(page, '/');
  await cachedForOffline(page);
  await context.setOffline(true);
  await page.reload();
  await fromHeader(page, 'Teach');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'knots.XLSX', mimeType: '', buffer: Buffer.from(workbook({ Quiz: KAHOOT })) });
  await expect(cards(page)).toContainText([
    'Right answer: Left',
    'Right answer: 2',
    'Right answer: Bowline or Reef',
    'Jib',
  ]);
  await expectAccessible(page);
  await button(page, 'Save as a pack').dblclick();

  await button(page, 'Edit question 1').click();
  await page.getByLabel('Question', { exact: true }).fill('Which side is starboard?');
  await page.getByLabel('Option 1 is right').check();
  await page.getByLabel('Option 2 is right').uncheck();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await button(page, 'Remove question 2').dblclick();
  await button(page, 'More').click();
  await button(page, 'Add from the Python bank').click();
  await button(page, 'Add to the pack').first().click();
  await button(page, 'Done (1 from the bank)').click();
  await expect(cards(page)).toHaveCount(4);
  await expect(cards(page).first()).toContainText(/starboard.*Right answer: Right/);
  const before = (await cards(page).allTextContents()).map((text) => text.replace(/Remove$/, ''));
  const file = await saved(page, 'Export CSV');

  await page.getByRole('link', { name: 'Study' }).click();
  await button(page, 'Start lesson').click();
  await button(page, 'First question').click();
  await button(page, 'I don’t know').click();
  await button(page, 'Close').click();
  await fromHeader(page, 'Logbook');
  await expect(page.getByRole('list', { name: 'Games to resume' })).toContainText('Knots');
  await expect(page.getByRole('list', { name: 'Packs' }).getByRole('listitem')).toHaveCount(1);

  await fromHeader(page, 'Teach');
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(cards(page)).toHaveText(before);
});

test('a doubt holds up saving until it is answered, and UTF-16 reads like any text', async ({ page }) => {
  await arrive(page, '/teach');
  const buffer = Buffer.from(
    '\uFEFFQuestion\tA\tB\tAnswer\r\nMâts d’un ketch ?\t2\t1\t2\r\nOui ?\tOui\tNon\tOui',
    'utf16le',
  );
  await page.getByLabel('Choose a file').setInputFiles({ name: 'mâts.txt', mimeType: 'text/plain', buffer });
  await expect(button(page, 'Set as work')).toBeDisabled();
  await page.getByLabel('The answer itself, so “2”').check();
  await expect(cards(page).first()).toContainText(/Mâts d’un ketch.*Right answer: 2/);
  await expect(button(page, 'Set as work')).toBeEnabled();
});

test('Python questions are set without a pack, and another device can mark them from the teacher’s link or file', async ({
  page,
}) => {
  await arrive(page, '/teach');
  await page.getByRole('link', { name: 'Set Python work' }).click();
  await page.getByRole('link', { name: 'For loops' }).click();
  await button(page, 'Add 10 questions').click();
  await button(page, 'Set').click();
  await button(page, 'Make the link').click();
  const link = await page.getByLabel('Link for pupils').inputValue();
  await button(page, 'Show QR code').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeInViewport({ ratio: 1 });
  await button(page, 'Close').click();
  await button(page, 'More').click();
  await button(page, 'Mark on another device').click();
  const teachers = await page.getByLabel('Teacher’s link').inputValue();
  await expectAccessible(page);
  const file = await saved(page, 'Download as a file');
  await page.goto(link);
  await begin(page, 'Ann');
  await button(page, 'Stop').click();
  await confirm(page, 'Stop');
  const code = await page.getByLabel('Your code').inputValue();

  const school = await otherDevice(page);
  await school.goto('./#/teach');
  await school.getByLabel('Paste questions').fill(link);
  await expect(school.getByRole('alert')).toContainText('This is the pupils’ copy');
  await school.goto(link.replace('work?a=', 'teach?copy='));
  await expect(school.getByRole('heading', { name: 'This copy will not open' })).toBeVisible();
  await school.goto('./#/teach');
  await school.getByLabel('Choose a file').setInputFiles(file);
  await expect(button(school, 'Open its report')).toBeVisible();
  await school.goto(teachers);
  await button(school, 'Open its report').click();
  await school.getByLabel('Paste codes').fill(code);
  await expect(school.getByRole('rowheader').first()).toHaveText('Ann Stopped with 10 left');
});

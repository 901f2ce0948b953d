// A class's whole term. What each pupil does is decided and counted here, with none of the app's marking.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readChapters } from '../../scripts/course/chapters';
import { makeCode, markOf } from '../../src/classroom/rules/code';
import { findPackedWork } from '../../src/classroom/rules/envelope';
import { unpackWork } from '../../src/classroom/rules/link';
import { packPrograms } from '../../src/classroom/rules/programs';
import { addDays } from '../../src/core/days';
import { sum } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { listingOf } from '../../src/questions/python/catalogue';
import { questionOf } from '../../src/questions/python/wording';
import { workbook } from '../classroom/sample';
import { exportFrom, importTo } from './backups';
import { arrive, button, expect, expectAccessible, otherDevice, test } from './player';
import { begin, confirm, play, saved } from './teaching';

const GIVEN = 'Sam Sam Thomas Zoë José Priya Chidi Mei Oskar Fatima Ewan Lucía Noor Hugo Keira'.split(' ');
const SURNAMES =
  'Reed Ives Hart Müller García O’Brien Okafor Lin Novak Haddad Roe Vega Aziz Marsh Doyle'.split(' ');
const ROLL = [0, 4].flatMap((shift) =>
  GIVEN.map((given, at) => [given, SURNAMES[(at + shift) % SURNAMES.length]]),
);
const NAMES = ROLL.map((name) => name.join(' '));
const [REED, IVES, HART, ZOE] = [0, 1, 2, 3];
/** The teacher has to be asked about these. */
const ODD = { [REED]: 'Sam', [IVES]: 'sam', [HART]: 'Captain' };
const WAYS = [
  (given, surname) => `${given} ${surname}`,
  (given, surname) => `${surname}, ${given}`.toUpperCase(),
  (given, surname) =>
    `${given} ${surname}`
      .normalize('NFD')
      .replace(/[\p{M}’]/gu, '')
      .toLowerCase(),
];

const QUIZ = `Question\tRight answer\tWrong answer 1\tWrong answer 2
Which side is port?\tLeft\tRight\tAft
A fathom is six feet.\tTRUE
How many metres in a kilometre?\t1,000`;
const WORDS = 'Question\tAnswer\nThe front of a boat?\tbow\nThe back of a boat?\tstern';
const STEPS = new Map(readChapters().flatMap(({ step }) => step.map((each) => [each.id, each])));
const TODAY = '2026-06-01';
const MARKED = { timeout: 90_000 };

/** A right answer and a wrong one, as a pupil who had this link would give them. */
function answersTo(item) {
  if (item.prompt) {
    const left = item.options?.findIndex(({ text }) => text === 'Left');
    return item.options ? [left, (left + 1) % 3] : answersTo({ ...item, prompt: '', text: item.prompt });
  }
  if (item.form === 'choice') return [item.options.indexOf('Left'), item.options.indexOf('Aft')];
  if (item.form === 'true-false') return [true, false];
  if (item.form === 'typed')
    return /front/.test(item.text) ? ['Bow', 'prow'] : [/back/.test(item.text) ? 'stern' : '1000', 'keel'];
  const bank = JSON.parse(
    readFileSync(`src/questions/python/recorded/topics/${listingOf(item.id).topic}.json`, 'utf8'),
  );
  return [
    questionOf(bank.find(({ id, variant }) => id === item.id && variant === item.variant)).answer.value,
    null,
  ];
}

class Term {
  random = seededRandom(23);
  /** Each has `cells`: for each pupil, what was right, and whether it was late. */
  set = Array.of();

  async make(page, title, due, isTest) {
    const dialog = page.getByRole('dialog').last();
    await dialog.getByLabel('Title').fill(title);
    if (await dialog.getByLabel('Due').isVisible()) await dialog.getByLabel('Due').fill(due);
    if (isTest) await dialog.getByLabel('A test').check();
    await button(page, 'Make the link').click();
    const link = await page.getByLabel('Link for pupils').inputValue();
    const work = await unpackWork(findPackedWork(link, 'pupil'), 'pupil');
    expect(JSON.stringify(work)).not.toMatch(/Okafor|9B/);
    this.set.push({ title, due, link, work, address: page.url(), cells: [] });
    return this.set.at(-1);
  }

  codeFor({ work, due }, pupil, rights, isLate, attempt = 1) {
    const questions = work.items ?? work.questions;
    const programs = work.tasks?.map(({ step }, at) => ({
      code: rights[questions.length + at]
        ? `# ${pupil}\n${STEPS.get(step).solution}`
        : pupil % 9
          ? `print(${pupil})`
          : 'while True: pass',
      hints: 0,
    }));
    return makeCode({
      mark: markOf(work.id),
      pupil,
      name: ODD[pupil] ?? this.random.pick(WAYS)(...ROLL[pupil]),
      attempt,
      day: addDays(due, isLate ? 2 : -this.random.int(0, 3)),
      answers: questions.map((item, at) => answersTo(item)[rights[at] ? 0 : 1]),
      programs: programs && packPrograms(programs),
    });
  }

  /** Some hand nothing in, some are late, some send a code twice, and some try again. */
  codesFor(set) {
    const { work, cells } = set;
    const size = (work.items ?? work.questions).length + (work.tasks?.length ?? 0);
    set.size = size;
    return ROLL.flatMap((_, pupil) => {
      const chance = (percent) => this.random.int(1, 100) <= percent;
      if (cells[pupil] || (pupil > ZOE && chance(12))) return [];
      const rights = Array.from({ length: size }, () => chance(65));
      cells[pupil] = { rights, isLate: set.due < TODAY && chance(15) };
      const first = this.codeFor(set, pupil, rights, cells[pupil].isLate);
      if (!chance(20)) return chance(20) ? [first, first.toLowerCase()] : [first];
      // Programs can be mended, even after the due day, but a first answer stands.
      const mended = rights.map((isRight, at) => isRight || !work.tasks || at >= work.items.length);
      if (work.tasks) cells[pupil].rights = mended;
      return [this.codeFor(set, pupil, mended, true, 2), first];
    });
  }

  rows() {
    return NAMES.map((name, pupil) => {
      const own = this.set.map(({ cells, size, due }) => {
        const { rights, isLate } = cells[pupil] ?? {};
        const absence = due < TODAY ? 'missing' : 'not in yet';
        return {
          size,
          mark: rights?.filter(Boolean).length,
          status: !rights ? absence : isLate ? 'late' : 'handed in',
        };
      });
      const handed = own.filter(({ mark }) => mark !== undefined);
      const [right, outOf] = [sum(handed.map(({ mark }) => mark)), sum(handed.map(({ size }) => size))];
      const count = (word) => own.filter(({ status }) => status === word).length;
      return {
        name,
        own,
        right,
        outOf,
        percent: Math.round((100 * right) / outOf),
        missing: count('missing'),
        late: count('late'),
      };
    });
  }

  async expectGradebook(page) {
    const rows = this.rows();
    const shown = ({ mark, status }) =>
      mark === undefined ? status.replace('not in yet', '–') : `${mark}${status === 'late' ? ' late' : ''}`;
    const onScreen = () =>
      page
        .getByRole('table', { name: 'Gradebook' })
        .locator('tbody tr')
        .evaluateAll((all) =>
          all.map(({ cells }) =>
            [...cells].map(({ textContent }) => textContent.replace(' ↓ falling', '')).join('|'),
          ),
        );
    await expect
      .poll(onScreen, MARKED)
      .toEqual(
        rows.map(({ name, percent, missing, own }) =>
          [name, `${percent}%`, missing, ...own.map(shown).toReversed()].join('|'),
        ),
      );

    const [headings, ...lines] = Papa.parse(String((await saved(page, 'Export CSV')).buffer).trim()).data;
    // Catching the file has stopped this page's downloads.
    await page.reload();
    await page.getByRole('table').waitFor();
    expect(headings.slice(6, 12)).toEqual(
      this.set.map(({ title, due, size }) => `${title}, ${due} (out of ${size})`),
    );
    expect(lines.map(String)).toEqual(
      rows.map(({ name, right, outOf, percent, missing, late, own }) =>
        String([
          name,
          right,
          outOf,
          percent,
          missing,
          late,
          own.map(({ mark }) => mark),
          own.map(({ status }) => status),
        ]),
      ),
    );
  }
}

async function bring(page, questions) {
  await page.goto('./#/teach');
  await page.getByLabel('Paste questions').fill(questions);
  await button(page, 'Set as work').click();
}

async function gather(page, chapter, ...presses) {
  await page.goto(`./#/teach?python&chapter=${chapter}`);
  for (const name of presses) await page.getByRole('button', { name }).first().click();
  await button(page, 'Set').last().click();
}

async function paste(page, codes) {
  await page.getByLabel('Paste codes').fill(codes.map((code) => `Here is mine: ${code}`).join('\n'));
  await expect(
    page.getByText(`Added ${new Set(codes.map((code) => code.toUpperCase())).size} codes.`),
  ).toBeVisible();
}

test('a term of six assignments, on two devices, comes to what was counted apart', async ({ page }) => {
  test.setTimeout(300_000);
  const term = new Term();
  await page.clock.install({ time: `${TODAY}T10:00` });
  await arrive(page, '/teach');

  // The first is set before there is any class, and Zoë does it for real.
  await bring(page, QUIZ);
  const boats = await term.make(page, 'Boats', '2026-04-20');
  const zoe = await otherDevice(page);
  await zoe.clock.install({ time: '2026-04-21T00:10' });
  await zoe.goto(boats.link);
  await begin(zoe, 'zoe muller');
  boats.cells[ZOE] = { rights: [false, true, true], isLate: true };
  await paste(page, [await play(zoe, { port: 'Aft' }), ...term.codesFor(boats)]);

  await page.goto('./#/teach');
  await button(page, 'More').click();
  await page.getByRole('link', { name: 'New class' }).click();
  await page.getByLabel('Name of the class').fill('9B');
  const register = `Class list\r\n\r\nSurname;Forename;Born\r\n${ROLL.map(([given, surname]) => `${surname};${given};01/02/2012`).join('\r\n')}`;
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: '9B.csv', mimeType: '', buffer: Buffer.from(register) });
  await button(page, 'Make a class of 30 pupils').dblclick();
  await button(page, 'Set work').click();
  const home = page.url();
  await page.getByRole('button', { name: /^Boats \d+ codes/ }).click();
  const doubts = page.getByRole('list', { name: 'Names to match' }).getByRole('listitem');
  await expect(doubts).toHaveCount(3);
  await expectAccessible(page);
  await doubts.filter({ hasText: /“Sam”/ }).getByRole('button', { name: NAMES[REED] }).click();
  await doubts.filter({ hasText: /“sam”/ }).getByRole('button', { name: NAMES[IVES] }).click();
  await page.getByLabel('Who is “Captain”?').selectOption(NAMES[HART]);
  await page.getByRole('table').getByRole('link', { name: 'Boats' }).click();
  await page.getByLabel('Due').fill(boats.due);
  await expect(page.getByText(/^Late:/).locator('..')).toContainText(NAMES[ZOE]);

  await bring(page, WORDS);
  const words = await term.make(page, 'Words', '2026-04-27');
  await gather(page, 'validation', 'Add 10 questions');
  const python = await term.make(page, 'Python', '2026-05-04');
  await gather(page, 'input', 'Add: Ahoy!', 'Add: Fair shares');
  const programs = await term.make(page, 'Programs', '2026-05-11');

  // One form for three assignments.
  await page.goto(home);
  const responses = term.random.shuffle([words, python, programs].flatMap((set) => term.codesFor(set)));
  const sheet = workbook({ Responses: [['Time', 'Your code'], ...responses.map((code) => ['10:00', code])] });
  await page
    .getByLabel('Codes from files')
    .setInputFiles({ name: 'form.xlsx', mimeType: '', buffer: Buffer.from(sheet) });
  await expect(page.getByRole('progressbar', { name: 'Marking programs' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Marking' })).toBeHidden(MARKED);

  // An answer is accepted for everyone, and one pupil's program is overruled.
  await page.goto(words.address);
  await button(page, 'Accept “prow”').click();
  for (const cell of words.cells.filter(Boolean)) cell.rights[0] = true;
  await page.goto(home);
  const overruled = programs.cells.findIndex((cell) => cell && !cell.rights[0]);
  await page.getByRole('row', { name: NAMES[overruled] }).getByRole('cell').nth(2).click();
  await button(page, 'Mark right: E1').click();
  await expect(button(page, 'Undo: E1')).toBeVisible();
  programs.cells[overruled].rights[0] = true;
  await button(page, 'Close').click();

  await bring(page, QUIZ);
  const exam = await term.make(page, 'Exam', '2026-05-25', true);

  // The rest of the term is on another device.
  const laptop = await otherDevice(page);
  await laptop.clock.install({ time: `${TODAY}T12:00` });
  await arrive(laptop, '/teach');
  await importTo(laptop, await exportFrom(page), 'Classes: 1 new');
  await gather(laptop, 'input', /^Add \d+ questions/, 'Add: The sandbank');
  const mixed = await term.make(laptop, 'Mixed', TODAY);
  await laptop.goto('./#/teach');
  await paste(laptop, [...term.codesFor(exam), ...term.codesFor(mixed)]);
  await laptop.getByRole('list', { name: 'Classes' }).getByRole('link').click();
  await term.expectGradebook(laptop);
  await expect(laptop.getByRole('list', { name: 'Names to match' })).toBeHidden();
  await expectAccessible(laptop);

  await importTo(page, await exportFrom(laptop), 'Assignments: 2 new');
  await page.goto(home);
  await term.expectGradebook(page);

  await page.getByRole('link', { name: NAMES[ZOE] }).click();
  const { percent, right, outOf } = term.rows()[ZOE];
  await expect(page.getByText(`${percent}% right: ${right} of ${outOf}.`)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Input', exact: true }).getByRole('listitem')).toHaveCount(2);
  await expectAccessible(page);
  await page.goBack();

  await button(page, 'Set these again').click();
  await page.getByRole('button', { name: /^Set the \d+ ticked/ }).click();
  const { items } = (await new Term().make(page, 'Again', TODAY)).work;
  const varied = items.filter(({ id }) => listingOf(id)?.variants);
  expect(varied.length).toBeGreaterThan(0);
  expect(varied.filter(({ variant }) => !variant)).toEqual([]);

  await page.goto(`${home}&view=pupils`);
  await button(page, 'Delete class').click();
  await confirm(page, 'Delete');
  await expect(page.getByLabel('Paste questions')).toBeVisible();
  expect(await exportFrom(page)).not.toMatch(/Okafor|Captain|FOG1/);
});

// Times what a teacher waits for, from the choice of a file or a paste to the frame that shows it.
import type { Page } from 'playwright-core';
import { makeCode, markOf } from '../src/classroom/rules/code';
import { range } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import * as moodle from '../tests/classroom/moodle';
import { workbook } from '../tests/classroom/sample';
import * as word from '../tests/classroom/word-sample';
import { browser } from './browser';
import { median } from './report';

const RUNS = 5;

type Tried = [name: string, contents: string | Uint8Array, shows: string];

/** Notes when the last input came, and the longest that the page was frozen. */
const WATCH = `
  window.frozen = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (frozen = Math.max(frozen, duration)))).observe({ type: 'longtask' });
  window.shows = (text) => new Promise((resolve) => {
    let began;
    for (const type of ['change', 'paste', 'hashchange']) addEventListener(type, () => ((began = performance.now()), (frozen = 0)), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (!began || !document.querySelector('main').textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve([performance.now() - began, frozen]), 0));
    });
    observer.observe(document, { childList: true, subtree: true, characterData: true });
  });`;

const random = seededRandom(1);

function words(count: number): string {
  return range(1, count)
    .map(() => random.int(1e4, 1e9).toString(36))
    .join(' ');
}

function rowsOf(count: number): string[][] {
  return [
    ['Question', 'A', 'B', 'C', 'D', 'Answer'],
    ...range(1, count).map(() => [words(14), words(3), words(3), words(3), words(3), 'B']),
  ];
}

function sheet(rows: string[][]): string {
  return rows.map((row) => row.join()).join('\r\n');
}

export function csv(count: number): string {
  return sheet(rowsOf(count));
}

/** The same questions in each form of file. */
function inEveryForm(count: number): Record<string, string | Uint8Array> {
  const rows = rowsOf(count);
  const questions = rows.slice(1).map((row) => row.slice(0, 5));
  const each = (write: (row: string[], number: number) => string, between = '\n\n'): string =>
    questions.map((row, place) => write(row, place + 1)).join(between);
  const options = (mark: (letter: string, number: number) => string): string[] =>
    ['A', 'B', 'C', 'D'].map((letter, place) => mark(letter, place + 1));
  return {
    'sheet.csv': sheet(rows),
    'workbook.xlsx': workbook({ A: rows }),
    'Quizizz.csv': sheet([
      [
        'Question Text',
        'Question Type',
        ...options((_, number) => `Option ${number}`),
        'Correct Answer',
        'Time in seconds',
      ],
      ...questions.map(([text, ...rest]) => [text!, 'Multiple Choice', ...rest, '2', '20']),
    ]),
    'Socrative.csv': sheet([
      ['Question Type', 'Question', ...options((letter) => `Answer ${letter}`), 'Correct Answer'],
      ...questions.map((row) => ['Multiple choice', ...row, 'B']),
    ]),
    'typed.txt': each(([text, a, b, c, d], n) => `${n}. ${text}?\nA. ${a}\nB. ${b} *\nC. ${c}\nD. ${d}`),
    'chat.md': each(
      ([text, a, b, c, d], n) =>
        `**${n}. ${text}?**\n- A) ${a}\n- B) ${b}\n- C) ${c}\n- D) ${d}\n\n**Answer:** B`,
    ),
    'Word.docx': word.wordDocument(
      each(([text, a, b, c, d]) => word.question(`${text}?`, a, word.run(b, '<w:b/>'), c, d), ''),
    ),
    'Moodle.xml': moodle.quiz(
      each(([text, ...rest]) =>
        moodle.question(
          'multichoice',
          text,
          rest.map((option, at) => moodle.answer(at === 1 ? 100 : 0, option)).join(''),
        ),
      ),
    ),
    'GIFT.gift': each(([text, a, b, c, d]) => `${text} {~${a} =${b} ~${c} ~${d}}`),
    'Anki.txt': `#html:true\n${each(([text, a]) => `<b>${a}</b>\t${text}`, '\n')}`,
  };
}

async function time(page: Page, text: string, act: () => Promise<unknown>): Promise<[number, number]> {
  await page.evaluate(`void (window.shown = shows(${JSON.stringify(text)}))`);
  await act();
  return page.evaluate('shown');
}

function choose(page: Page, name: string, contents: string | Uint8Array): Promise<void> {
  return page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(contents) });
}

export async function benchClassroom(app: string): Promise<void> {
  const files: Tried[] = [
    ...[16, 5000].flatMap((count) =>
      Object.entries(inEveryForm(count)).map(([name, contents]): Tried => [
        `${count} ${name}`,
        contents,
        `${count} questions`,
      ]),
    ),
    ['too many.csv', csv(80_000), 'more than 10,000'],
    ['too many.xlsx', workbook({ A: rowsOf(40_000) }), 'more than 10,000'],
    ['400 MB unpacked.docx', word.wordDocument(' '.repeat(4e8)), 'unpacks to more'],
    ['deep.xml', moodle.quiz(moodle.question('essay', 'Why?', '<a>'.repeat(1e6))), 'nested'],
    [
      '400 MB unpacked.xlsx',
      workbook({ A: [] }, { 'xl/sharedStrings.xml': ' '.repeat(4e8) }),
      'unpacks to more',
    ],
  ];
  const times = new Map<string, [number, number][]>();
  const note = (what: string, taken: [number, number]): unknown =>
    times.set(what, [...(times.get(what) ?? []), taken]);

  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    await context.addInitScript(WATCH);
    const page = await context.newPage();
    for (const [name, contents, shows] of files) {
      await page.goto('about:blank');
      await page.goto(`${app}#/teach`);
      await page.waitForTimeout(500);
      note(name, await time(page, shows, () => choose(page, name, contents)));
    }

    await choose(page, 'fifty.csv', csv(50));
    await page.getByRole('button', { name: 'Set as work' }).click();
    await page.getByLabel('Number of questions').fill('50');
    await page.getByRole('button', { name: 'Make the link' }).click();
    await page.getByLabel('Paste codes').waitFor();
    const address = page.url();
    const mark = markOf(address.split('set=')[1]!);
    const codes = range(1, 300).map((pupil) =>
      makeCode({
        mark,
        pupil,
        name: words(2),
        attempt: 1,
        answers: range(1, 50).map(() => random.int(0, 3)),
      }),
    );
    const paste = (): Promise<void> =>
      page.getByLabel('Paste codes').evaluate((box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, codes.join('\n'));
    note('Pasting 300 codes of 50 answers', await time(page, '300 pupils', paste));
    await page.goto(`${app}#/teach`);
    await page.reload();
    await page.getByLabel('Paste questions').waitFor();
    note('Opening that report', await time(page, '300 pupils', () => page.goto(address)));
    await context.close();
  }
  for (const [what, all] of times) {
    const [waits, freezes] = [all.map(([wait]) => wait), all.map(([, frozen]) => frozen)];
    console.log(
      `${what}: median ${median(waits).toFixed(0)} ms, slowest ${Math.max(...waits).toFixed(0)} ms; longest task ${median(freezes)} ms`,
    );
  }
}

// Files for spreadsheets.

import Papa from 'papaparse';
import { sentences } from '../../core/words';
import type { Words } from '../../questions/forms/fields';
import type { SheetCells } from '../../questions/forms/form';
import { allWritings, writingOf } from '../../questions/forms/list';
import { fromBank, isFromBank, type Item } from '../../questions/own/item';
import { OPTION_LETTERS } from '../../questions/rules/shuffling';
import { outcomeAt } from './entrants';
import { describeProgramMark } from './mark-words';
import { type ClassReport, remarkOn } from './report';

type Cell = string | number;

const MONTH =
  '(jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[yi]|ju[nil]|aug|aoû|ago|se[pt]|o[ck]t|out|nov|d[eéi][cz])\\p{L}{0,7}\\.?';

/** What a spreadsheet would take for a formula, a date or a number to be tidied. Apostrophes before it are matched too, so that the guard can be undone. */
const NEEDS_GUARD = new RegExp(
  `^'*(${[
    /\s*[-=+@＝＋－＠]|[\t\r]/.source,
    /0\d|[\d.]+e[+-]?\d|\d*\.\d*0$|\d{16}|\d+[.,]\d+[.,]\d|\d+,\d+$|\(\d[\d.,]*\)$|[$£€] ?[\d.,]+$|[\d.,]+ ?[%€]$/
      .source,
    /\d+\s*[-/:]\s*\d|\d+ +\d+(\/\d+)?$|\d{1,2} ?[ap]m?$/.source,
    `(\\d{1,4}[-/. ]*${MONTH}([-/, ]+\\d{2,4})?|${MONTH}[-/ ]*\\d{1,4}([-/, ]+\\d{2,4})?)$`,
  ].join('|')})`,
  'iu',
);

/** Marks a sheet as one of our own exports. */
const FORM_HEADING = 'Fogbound form';

export function withoutGuard(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}

export function csvOf(rows: Cell[][]): string {
  const quotes = (cell: Cell): boolean => typeof cell === 'string' && cell !== '';
  // The byte-order mark is how Excel knows that it is UTF-8.
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: NEEDS_GUARD, quotes })}\r\n`;
}

export function templateCsv(): string {
  return csvOf([
    ['Question', 'Right answer', 'Wrong answer 1', 'Wrong answer 2', 'Wrong answer 3', 'Explanation'],
    [
      'Which ocean is the largest?',
      'Pacific',
      'Atlantic',
      'Indian',
      'Arctic',
      'It covers about a third of the Earth.',
    ],
    [
      'How many points has a compass rose with N, NE, E and so on?',
      8,
      '',
      '',
      '',
      'With no wrong answers, pupils type theirs.',
    ],
    ['The Moon causes the tides.', 'TRUE', '', '', '', 'TRUE or FALSE makes a true-or-false question.'],
  ]);
}

const BANK_FORM = 'python';

function rowFor(item: Item): Words & SheetCells {
  return isFromBank(item)
    ? { text: 'From the Python bank', form: BANK_FORM, answer: item.id }
    : { text: item.text, why: item.why, picture: item.picture, ...writingOf(item).toCells(item) };
}

/** Undefined where the row names no form, as when a teacher has added it to an export. */
export function itemInRow(words: Words, cells: Required<SheetCells>): Item | undefined {
  if (cells.form === BANK_FORM) return fromBank(cells.answer);
  const particulars = allWritings()
    .map(({ fromCells }) => fromCells(cells))
    .find(Boolean);
  return particulars && ({ ...words, ...particulars } as Item);
}

export function packCsv(items: Item[]): string {
  const all = items.map(rowFor);
  const letters = Array.from(
    OPTION_LETTERS.slice(0, Math.max(4, ...all.map(({ options = [] }) => options.length))),
  );
  const replied = all.some(({ replies }) => replies) ? letters : [];
  // A cell cannot hold a picture. Its description has the preview ask for it again.
  const isPictured = all.some(({ picture }) => picture);
  const rows = all.map(({ text, why = '', picture, form, answer, options = [], replies = [] }) => [
    text,
    ...letters.map((_, at) => options[at] ?? ''),
    answer,
    why,
    ...replied.map((_, at) => replies[at] ?? ''),
    ...(isPictured ? [picture ? `Picture: ${picture.description}` : ''] : []),
    form,
  ]);
  return csvOf([
    [
      'Question',
      ...letters.map((letter) => `Option ${letter}`),
      'Right answer',
      'Explanation',
      ...replied.map((letter) => `Reply ${letter}`),
      ...(isPictured ? ['Picture'] : []),
      FORM_HEADING,
    ],
    ...rows,
  ]);
}

/** Where a spreadsheet expects semicolons, it starts a new cell at one, and a new row at a line break. */
export function guardedWithin(text: string): string {
  return text.replace(/([;\t\n])(?= *[=+\-@])/g, "$1'");
}

const POINTS = { right: 1, wrong: 0, unanswered: '', waiting: '' };

/** A row for each code: a 1 or a 0 for each question and exercise, for sums, and then what was handed in. `titles` are the tasks'. */
export function reportCsv(
  { entrants, questions, exercises, outOf }: ClassReport,
  titles: string[] = [],
): string {
  const columns = [
    ...questions.map(({ number, isDropped, question: { wording } }) => ({
      place: number - 1,
      label: `Q${number}`,
      isDropped,
      title: sentences([wording.prompt, wording.code]),
    })),
    ...exercises.map((exercise) => ({ ...exercise, title: titles[exercise.at] ?? '' })),
  ];
  const hasComments = entrants.some(({ code }) => code.comment?.all);
  return csvOf([
    [
      'Name',
      'Attempt',
      'Note',
      'Right',
      'Out of',
      ...columns.map(({ label, isDropped }) => `${label}${isDropped ? ' (dropped)' : ''}`),
      ...columns.map(({ label, title }) => guardedWithin(`${label}: ${title.replace(/\s+/g, ' ')}`)),
      ...(hasComments ? ['Comment'] : []),
    ],
    ...entrants.map((entrant) => [
      guardedWithin(entrant.label),
      entrant.handIn.attempt,
      remarkOn(entrant),
      entrant.right,
      outOf,
      ...columns.map(({ place, isDropped }) => (isDropped ? '' : POINTS[outcomeAt(entrant, place)])),
      ...entrant.marks.map(({ answer }) => guardedWithin(answer)),
      ...exercises.map(({ at }) => describeProgramMark(entrant.programs[at]!)),
      ...(hasComments ? [guardedWithin(entrant.code.comment?.all ?? '')] : []),
    ]),
  ]);
}

import { listed, plural, sentences } from '../../../core/words';
import { COLUMN_LETTERS } from '../../../island/rules/grid';
import type { Note } from './notes';
import type { Sight } from './puzzle';
import { AROUND, COLUMNS, CORNERS, countOf, LINES, nameOf, ROWS, SHORE, squaresIn } from './squares';

function lineName(line: number): string {
  return ROWS.includes(line)
    ? `row ${ROWS.indexOf(line) + 1}`
    : `column ${COLUMN_LETTERS[COLUMNS.indexOf(line)]}`;
}

/** "in row 2", "on the shore" or "around B2". */
export function whereIs(region: number): string {
  if (LINES.includes(region)) return `in ${lineName(region)}`;
  if (region === SHORE) return 'on the shore';
  return region === CORNERS ? 'in the corners' : `around ${nameOf(AROUND.indexOf(region))}`;
}

export function namesOf(squares: number): string {
  return listed(squaresIn(squares).map(nameOf));
}

function exactly(n: number): string {
  return n === 0 ? 'no quicksand' : `exactly ${plural(n, 'quicksand square')}`;
}

function describeShare({ a, b, n, part }: Extract<Note, { kind: 'share' }>): string {
  const [from, to] = [whereIs(a), whereIs(b)];
  if (n === 1) return `Exactly 1 square ${from} is quicksand, and it is ${part === 0 ? 'not ' : ''}${to}.`;
  if (part === n) return `${n === 2 ? 'Both' : `All ${n}`} quicksand squares ${from} are ${to}.`;
  const share = part > 0 ? `Exactly ${part}` : n === 2 ? 'Neither' : 'None';
  return `${share} of the ${n} quicksand squares ${from} ${part > 1 ? 'are' : 'is'} ${to}.`;
}

export function describeNote(note: Note): string {
  switch (note.kind) {
    case 'count':
      if (note.n === 0) return `There is no quicksand ${whereIs(note.a)}.`;
      return `Exactly ${plural(note.n, 'square')} ${whereIs(note.a)} ${note.n === 1 ? 'is' : 'are'} quicksand.`;
    case 'odd':
    case 'even':
      return `An ${note.kind} number of squares ${whereIs(note.a)} are quicksand.`;
    case 'run':
      return `All the quicksand ${whereIs(note.a)} is one unbroken run, of 2 or more.`;
    case 'split':
      return `Firm ground splits the quicksand ${whereIs(note.a)}.`;
    case 'more':
      return `There is more quicksand ${whereIs(note.a)} than ${whereIs(note.b)}.`;
    case 'same':
      return `There is exactly as much quicksand ${whereIs(note.a)} as ${whereIs(note.b)}.`;
    case 'share':
      return describeShare(note);
    case 'treasure-around':
      return `The treasure has ${exactly(note.n)} around it.`;
    case 'treasure-row':
    case 'treasure-column':
      return `The treasure’s ${note.kind === 'treasure-row' ? 'row' : 'column'} has ${exactly(note.n)}.`;
    case 'treasure-more':
    case 'treasure-less':
      return `The treasure’s ${ROWS.includes(note.a) ? 'row' : 'column'} has ${note.kind === 'treasure-more' ? 'more' : 'less'} quicksand than ${lineName(note.a)}.`;
    case 'treasure-steps':
      return `The treasure is exactly ${plural(note.n, 'step')} from ${nameOf(note.from)}, ignoring quicksand.`;
  }
}

const AROUND_MEANS = '“Around” a square is the ones that touch it, corners too, but not itself.';
const MORE_MEANS = 'Count the squares: a tie is not enough, and the smaller may be 0.';

const MEANINGS: Partial<Record<Note['kind'], (note: never) => string>> = {
  odd: () => 'Odd is 1, 3, 5 or 7.',
  even: () => 'Even is 0, 2, 4, 6 or 8.',
  run: () => 'Its quicksand squares are side by side, with no gap and none elsewhere in the line.',
  split: () => 'Somewhere in the line, firm ground lies between two quicksand squares.',
  more: () => MORE_MEANS,
  same: () => 'Count the squares. Both may be 0.',
  share: ({ a, n }: Extract<Note, { kind: 'share' }>) =>
    `It also tells you that there ${n === 1 ? 'is' : 'are'} exactly ${n} ${whereIs(a)}.`,
  'treasure-around': () => AROUND_MEANS,
  'treasure-more': () => MORE_MEANS,
  'treasure-less': () => MORE_MEANS,
  'treasure-steps': () =>
    'Steps go along rows and columns, by the shortest way, as if there were no quicksand.',
};

/** What its terms mean. */
export function explainNote(note: Note): string {
  const regions = [...('a' in note ? [note.a] : []), ...('b' in note ? [note.b] : [])];
  return sentences([
    MEANINGS[note.kind]?.(note as never),
    regions.some((region) => AROUND.includes(region)) && AROUND_MEANS,
    regions.includes(SHORE) && 'The shore is the 16 squares along the edge.',
    regions.includes(CORNERS) && 'The corners are A1, E1, A5 and E5.',
  ]);
}

/** For a square with no note. */
const STORY = [
  'Only footprints here, and they are going round in circles.',
  'A tally of days is scratched on a stone. It stops at forty.',
  'One boot, quite empty. Its owner was more careful after that.',
  'The castaway has drawn a crab here, and not very well.',
  'An empty bottle. The cork was needed for something else.',
  'Cold ashes, and the bones of a disappointing fish.',
  'The rain has had this note. Nothing can be read.',
];

/** The lines are told in turn, so that an island repeats none. It depends on nothing hidden. */
export function storyFor({ opened, notes }: Sight): string {
  return STORY[(countOf(opened) - notes.length) % STORY.length]!;
}

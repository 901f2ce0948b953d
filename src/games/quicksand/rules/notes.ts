import { range } from '../../../core/lists';
import {
  AROUND,
  COLUMNS,
  countOf,
  EVERYWHERE,
  LANDING,
  only,
  ROWS,
  SIZE,
  SQUARES,
  stepsFrom,
} from './squares';

/** `a` and `b` are regions. */
export type SandNote =
  | { kind: 'count'; a: number; n: number }
  | { kind: 'odd' | 'even' | 'run' | 'split'; a: number }
  | { kind: 'more' | 'same'; a: number; b: number }
  /** Of the `n` in `a`, `part` are in `b`. */
  | { kind: 'share'; a: number; b: number; n: number; part: number };

export type TreasureNote =
  | { kind: 'treasure-around' | 'treasure-row' | 'treasure-column'; n: number }
  /** Its own row or column, whichever `a` is, has more quicksand than `a`, or less. */
  | { kind: 'treasure-more' | 'treasure-less'; a: number }
  | { kind: 'treasure-steps'; from: number; n: number };

export type Note = SandNote | TreasureNote;

/** A note, and the square that it lies on. */
export interface Placed {
  at: number;
  note: Note;
}

export function isAboutTreasure(note: Note): note is TreasureNote {
  return note.kind.startsWith('treasure');
}

function runsIn(line: number, layout: number): number {
  const sand = layout & line;
  return countOf(sand & ~(sand << (ROWS.includes(line) ? 1 : SIZE)));
}

/** A layout is the set of squares that are quicksand. */
export function holds(note: SandNote, layout: number): boolean {
  const count = countOf(layout & note.a);
  switch (note.kind) {
    case 'count':
      return count === note.n;
    case 'odd':
      return count % 2 === 1;
    case 'even':
      return count % 2 === 0;
    case 'run':
      return count >= 2 && runsIn(note.a, layout) === 1;
    case 'split':
      return runsIn(note.a, layout) > 1;
    case 'more':
      return count > countOf(layout & note.b);
    case 'same':
      return count === countOf(layout & note.b);
    case 'share':
      return count === note.n && countOf(layout & note.a & note.b) === note.part;
  }
}

function linesWhere(lines: number[], layout: number, test: (count: number) => boolean): number {
  return lines.reduce((set, line) => (test(countOf(layout & line)) ? set | line : set), 0);
}

const STEPS = SQUARES.map((from) => range(0, 8).map((steps) => stepsFrom(from, steps)));

/** The squares of which the note would be true, if the treasure lay there. */
export function spotsFor(note: TreasureNote, layout: number): number {
  switch (note.kind) {
    case 'treasure-around':
      return AROUND.reduce(
        (set, around, square) => (countOf(layout & around) === note.n ? set | only(square) : set),
        0,
      );
    case 'treasure-row':
    case 'treasure-column':
      return linesWhere(note.kind === 'treasure-row' ? ROWS : COLUMNS, layout, (count) => count === note.n);
    case 'treasure-more':
    case 'treasure-less': {
      const other = countOf(layout & note.a);
      const lines = ROWS.includes(note.a) ? ROWS : COLUMNS;
      return linesWhere(lines, layout, (count) =>
        note.kind === 'treasure-more' ? count > other : count < other,
      );
    }
    case 'treasure-steps':
      return STEPS[note.from]![note.n]!;
  }
}

/** Gives, for a layout, the squares where the treasure can be if all the notes are true: none if it does not fit them. */
export function spotFinder(notes: readonly Note[]): (layout: number) => number {
  const aboutSand = notes.filter((note): note is SandNote => !isAboutTreasure(note));
  const aboutTreasure = notes.filter(isAboutTreasure);
  return (layout) => {
    for (const note of aboutSand) if (!holds(note, layout)) return 0;
    let spots = EVERYWHERE & ~layout & ~only(LANDING);
    for (const note of aboutTreasure) spots &= spotsFor(note, layout);
    return spots;
  };
}

/** The sets of squares that a note names. */
export function regionsOf(note: Note): number[] {
  if (note.kind === 'treasure-steps') return [STEPS[note.from]![note.n]!, only(note.from)];
  if (note.kind === 'share') return [note.a, note.a & note.b];
  if ('b' in note) return [note.a, note.b];
  return 'a' in note ? [note.a] : [];
}

/** The squares on which its truth depends. */
export function reachOf(note: Note): number {
  return isAboutTreasure(note) ? EVERYWHERE : regionsOf(note).reduce((set, region) => set | region);
}

import { type Placed, reachOf } from '../rules/notes';
import { AT_LANDING, knowing, type Known, sightOf, unknownIn } from '../rules/puzzle';
import { countOf, LANDING, only, QUICKSANDS, spread, SQUARES } from '../rules/squares';
import { everyLayout, type Layouts, narrow, notesOf, prove } from './layouts';

/** Its width is the number of its notes. The count of 8 is always given. */
export interface Deduction {
  notes: Placed[];
  proved: Known;
}

function* choices<T>(items: readonly T[], count: number, from = 0): Generator<T[]> {
  if (count === 0) return yield [];
  for (let index = from; index <= items.length - count; index++) {
    for (const rest of choices(items, count - 1, index + 1)) yield [items[index]!, ...rest];
  }
}

/** Every deduction of the least width that proves any of these squares. The layouts are those that agree with what is known. */
export function* narrowest(
  layouts: Layouts,
  known: Known,
  read: readonly Placed[],
  widest: number,
  about = unknownIn(known),
): Generator<Deduction> {
  const live = read.filter(({ note }) => (reachOf(note) & unknownIn(known)) !== 0);
  for (let width = 0, found = false; width <= widest && !found; width++) {
    for (const notes of choices(live, width)) {
      const proved = prove(layouts, notesOf(notes), about);
      if ((proved.sand | proved.firm) === 0) continue;
      found = true;
      yield { notes, proved };
    }
  }
}

/** Where the grader stands. */
export interface Progress {
  known: Known;
  /** At least all those that agree with what is known. */
  layouts: Layouts;
  opened: number;
  /** Each with what was known before it. */
  made: (Deduction & { known: Known })[];
}

export function startProgress(): Progress {
  return { known: AT_LANDING, layouts: everyLayout(), opened: only(LANDING), made: [] };
}

/**
 * Takes the narrowest deduction until some square can be opened, and opens all that can. Undefined if it is stuck.
 * With a `sample` it looks at only so many layouts, and may now and then take for proven what is not.
 */
export function advance(
  from: Progress,
  notes: Placed[],
  widest: number,
  sample?: number,
): Progress | undefined {
  let { known, made } = from;
  const read = sightOf({ notes }, from.opened).notes;
  while (spread(from.opened, known.firm) === from.opened) {
    const [deduction] = narrowest(narrow(from.layouts, known, [], sample), known, read, widest);
    if (!deduction) return undefined;
    made = [...made, { ...deduction, known }];
    known = knowing(known, deduction.proved);
  }
  return { ...from, known, made, opened: spread(from.opened, known.firm) };
}

export function narrowed(progress: Progress): Progress {
  return { ...progress, layouts: narrow(progress.layouts, progress.known) };
}

export function isAllOpen({ opened }: Progress): boolean {
  return countOf(opened) === SQUARES.length - QUICKSANDS;
}

/** The deductions of a player who opens every proven square first, and always takes the narrowest. */
export function deductionsIn(notes: Placed[], widest: number): Progress['made'] | undefined {
  let progress: Progress | undefined = startProgress();
  while (progress && !isAllOpen(progress)) progress = advance(narrowed(progress), notes, widest);
  return progress?.made;
}

export function countOfWidth(made: readonly Deduction[], width: number): number {
  return made.filter(({ notes }) => notes.length === width).length;
}

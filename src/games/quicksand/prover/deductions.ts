import { type Placed, reachOf } from '../rules/notes';
import { AT_LANDING, knowing, type Known, sightOf, unknownIn } from '../rules/puzzle';
import { countOf, LANDING, only, QUICKSANDS, spread, SQUARES } from '../rules/squares';
import { everyLayout, type Layouts, narrow, notesOf, prove } from './layouts';

/** Its width is the number of its notes. The count of 8 is always given. */
export interface Deduction {
  notes: Placed[];
  proved: Known;
}

function choices<T>(items: readonly T[], count: number): T[][] {
  const all: T[][] = [];
  function extend(chosen: T[], from: number): void {
    if (chosen.length === count) all.push(chosen);
    else for (let index = from; index < items.length; index++) extend([...chosen, items[index]!], index + 1);
  }
  extend([], 0);
  return all;
}

/** Says what some notes prove of the squares that are still unknown. */
export type Prover = (notes: Placed[]) => Known;

/** With a `sample` it looks at only so many layouts, and may now and then take for proven what is not. */
export function proverFor(layouts: Layouts, known: Known, sample?: number): Prover {
  const agreeing = narrow(layouts, known, sample);
  return (notes) => prove(agreeing, notesOf(notes), unknownIn(known));
}

/** Every deduction of the least width that proves anything new. */
export function* narrowest(
  provedBy: Prover,
  known: Known,
  read: readonly Placed[],
  widest: number,
): Generator<Deduction> {
  const live = read.filter(({ note }) => (reachOf(note) & unknownIn(known)) !== 0);
  for (let width = 0, found = false; width <= widest && !found; width++) {
    for (const notes of choices(live, width)) {
      const proved = provedBy(notes);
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

/** Takes the narrowest deduction until some square can be opened, and opens all that can. Undefined if it is stuck. */
export function advance(
  from: Progress,
  notes: Placed[],
  widest: number,
  proverAt = (known: Known): Prover => proverFor(from.layouts, known),
): Progress | undefined {
  let { known, made } = from;
  const read = sightOf({ notes }, from.opened).notes;
  while (spread(from.opened, known.firm) === from.opened) {
    const [deduction] = narrowest(proverAt(known), known, read, widest);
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

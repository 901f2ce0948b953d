import { minBy } from '../../../core/lists';
import type { Pointer } from '../rules/crossing';
import { isAboutTreasure, type Placed, regionsOf } from '../rules/notes';
import { knowing, type Known, type Sight } from '../rules/puzzle';
import {
  beside,
  countOf,
  EVERYWHERE,
  has,
  nameOf,
  only,
  QUICKSANDS,
  setOf,
  squaresIn,
} from '../rules/squares';
import { lengthOf, plainestArgument } from './argument';
import { type Deduction, narrowest, proverFor } from './deductions';
import { fitting } from './judge';
import { everyLayout, narrow, notesOf, prove, treasureSpots } from './layouts';
import { giveDigReason, giveReason, nameNotes } from './reasons';

export interface Lesson extends Pointer {
  /** As much as its reason says is proved. */
  proved: Known;
  reason: string;
}

const NOTHING: Known = { sand: 0, firm: 0 };

function squaresOf(notes: readonly Placed[]): number {
  return setOf(notes.map(({ at }) => at));
}

/** Defined once the map as it is known, with the notes about the treasure, leaves one square for it. */
export function lessonOnTreasure({ notes: read, opened }: Sight, known: Known): Lesson | undefined {
  const notes = read.filter(({ note }) => isAboutTreasure(note));
  const layouts = narrow(everyLayout(), known);
  const spots = treasureSpots(layouts, notesOf(notes), 2);
  if (countOf(spots) !== 1 || (spots & opened) === 0) return undefined;
  return {
    notes: squaresOf(notes),
    square: squaresIn(spots)[0]!,
    proved: NOTHING,
    reason: giveDigReason(layouts, notes),
  };
}

/** The squares that the notes cannot tell from this one, so that one argument serves for all. */
function twinsOf(square: number, notes: readonly Placed[]): number {
  if (notes.some(({ note }) => note.kind === 'run' || note.kind === 'split')) return only(square);
  return notes
    .flatMap(({ note }) => regionsOf(note))
    .reduce((twins, region) => twins & (has(region, square) ? region : ~region), EVERYWHERE);
}

export function lessonFrom(opened: number, known: Known, deduction: Deduction, square: number): Lesson {
  const { sand, firm } = deduction.proved;
  const twins = twinsOf(square, deduction.notes);
  const proved = has(sand, square) ? { sand: sand & twins, firm: 0 } : { sand: 0, firm: firm & twins };
  return {
    notes: squaresOf(deduction.notes),
    square,
    proved,
    reason: giveReason(opened, known, { ...deduction, proved }, square),
  };
}

/** Of the narrowest deductions, the easiest to follow, leaning towards one that proves a wanted square firm. */
export function nextLesson({ opened, notes }: Sight, known: Known, wanted: number): Lesson | undefined {
  const options = [...narrowest(proverFor(everyLayout(), known), known, notes, notes.length)].flatMap(
    (deduction) => {
      const { sand, firm } = deduction.proved;
      return [firm & wanted, sand, firm & ~wanted].filter(Boolean).map((among) => {
        const { square, argument } = plainestArgument(known, deduction, among);
        return {
          deduction,
          square,
          effort: (argument ? lengthOf(argument) : 100) + (has(firm & wanted, square) ? 0 : 15),
        };
      });
    },
  );
  const best = minBy(options, ({ effort }) => effort);
  return best && lessonFrom(opened, known, best.deduction, best.square);
}

export function knownFrom({ opened }: Sight, shown: Known): Known {
  return knowing(shown, { sand: 0, firm: opened });
}

/**
 * The narrowest deduction that moves the player on. Quicksand that they have pencilled is taken as read where the
 * notes bear it out, and so is not proved again. More marks than there is quicksand are fishing, and are ignored.
 */
export function hintFor(sight: Sight, shown: Known, pencilled: number): Lesson & { granted: number } {
  const granted = countOf(pencilled) > QUICKSANDS ? 0 : prove(fitting(sight), [], pencilled).sand;
  const known = knownFrom(sight, knowing(shown, { sand: granted, firm: 0 }));
  const [waiting] = squaresIn(known.firm & beside(sight.opened));
  const lesson =
    lessonOnTreasure(sight, known) ??
    (waiting === undefined
      ? nextLesson(sight, known, beside(sight.opened))!
      : {
          notes: 0,
          square: waiting,
          proved: NOTHING,
          reason: wordReminder(sight.opened, waiting),
        });
  return { ...lesson, granted };
}

/** A hint points at open ground only to have it dug. */
export function wordReminder(opened: number, square: number): string {
  return has(opened, square)
    ? `As an earlier hint showed, the treasure is at ${nameOf(square)}.`
    : `As an earlier hint showed, ${nameOf(square)} is firm.`;
}

export function wordHint({ notes, square, reason }: Lesson, stage: number): string {
  const [source, verb] = [
    notes ? nameNotes(notes) : `the count of ${QUICKSANDS}`,
    countOf(notes) > 1 ? 'settle' : 'settles',
  ];
  if (stage === 1) return `Hint 1 of 3: look at ${source}.`;
  return stage === 2 ? `Hint 2 of 3: ${source} ${verb} ${nameOf(square)}.` : reason;
}

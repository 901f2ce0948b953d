import { beside, type Isle, nameOf } from '../rules/isle';
import { knowing, type Known, type Sight } from '../rules/puzzle';
import { countOf, has, squaresIn } from '../rules/squares';
import { fitting } from './judge';
import { prove } from './layouts';
import { type Lesson, lessonOnTreasure, nextLesson, NOTHING } from './lessons';
import { nameNotes } from './reasons';

/** Marks on more of the isle than could be quicksand are fishing. */
function isFishing({ total, land }: Isle, pencilled: number): boolean {
  return countOf(pencilled) > (total ?? countOf(land) / 2);
}

/**
 * The narrowest deduction that moves the player on. Quicksand that they have pencilled is taken as read where the
 * notes bear it out, and so is not proved again.
 */
export function hintFor(sight: Sight, shown: Known, pencilled: number): Lesson & { granted: number } {
  const { isle, opened } = sight;
  const granted =
    pencilled === 0 || isFishing(isle, pencilled) ? 0 : prove(isle, fitting(sight), [], pencilled).sand;
  const known = knowing(shown, { sand: granted, firm: opened });
  const [waiting] = squaresIn(known.firm & beside(isle, opened));
  const lesson =
    lessonOnTreasure(sight, known) ??
    (waiting === undefined
      ? nextLesson(sight, known, beside(isle, opened))!
      : { notes: 0, square: waiting, proved: NOTHING, reason: wordReminder(isle, opened, waiting) });
  return { ...lesson, granted };
}

/** A hint points at open ground only to have it dug. */
export function wordReminder(isle: Isle, opened: number, square: number): string {
  return has(opened, square)
    ? `As an earlier hint showed, the treasure is at ${nameOf(isle, square)}.`
    : `As an earlier hint showed, ${nameOf(isle, square)} is firm.`;
}

export function wordHint(isle: Isle, { notes, square, reason, rules = [] }: Lesson, stage: number): string {
  const sources =
    [...(notes ? [nameNotes(isle, notes)] : []), ...rules].join(', with ') ||
    'the island’s rule and its total';
  if (stage === 1) return `Hint 1 of 3: look at ${sources}.`;
  return stage === 2 ? `Hint 2 of 3: ${nameOf(isle, square)} is settled by ${sources}.` : reason;
}

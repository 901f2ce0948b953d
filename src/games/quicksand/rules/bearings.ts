// What follows from the squares that a player has opened, pencilled or been shown. It looks at nothing hidden.
import type { Crossing } from './crossing';
import { without } from './jottings';
import { isAboutTreasure } from './notes';
import { isSpent, knowing, type Known, type Sight } from './puzzle';
import { countOf, has, setOf } from './squares';

type Ground = Pick<Sight, 'isle' | 'opened'>;
type Marks = Pick<Crossing, 'pencil' | 'shown' | 'granted'>;

/** The fog that is left is as much as the total, and so is all quicksand. */
export function isFogUsedUp({ isle, opened }: Ground): boolean {
  return countOf(isle.land & ~opened) === isle.total;
}

/** The fog that is settled. A mark that a hint only took as read stays in pencil, since marks are never checked. */
export function provenIn(sight: Ground, { pencil, shown, granted }: Marks): Known {
  const { isle, opened } = sight;
  return isFogUsedUp(sight)
    ? { sand: isle.land & ~opened, firm: 0 }
    : without(shown, opened | (granted & pencil.sand));
}

/** What the player takes the map to be: their pencil, wherever nothing is proven. */
export function believedIn(sight: Sight, marks: Marks): Known {
  const settled = knowing(provenIn(sight, marks), { sand: 0, firm: sight.opened });
  return knowing(settled, without(marks.pencil, settled.sand | settled.firm));
}

/** Only the dig is left. With no total, that is once the player takes all the fog for quicksand. */
export function isTimeToDig(sight: Sight, believed: Known): boolean {
  const { isle, opened } = sight;
  return isle.total === null ? (believed.sand | opened) === isle.land : isFogUsedUp(sight);
}

/** The squares of the notes with nothing left to tell. One that the map makes false is never among them. */
export function spentNotes({ isle, notes }: Sight, believed: Known): number {
  return setOf(notes.filter(({ note }) => isSpent(isle, note, believed)).map(({ at }) => at));
}

export function goldenNotes({ notes }: Sight): number {
  return setOf(notes.filter(({ note }) => isAboutTreasure(note)).map(({ at }) => at));
}

/** Where the treasure may lie, for all that the player has crossed off. */
export function uncrossedIn({ puzzle: { isle }, opened, crossed }: Crossing): number {
  return opened & ~crossed & ~setOf([isle.landing]);
}

/** Where a hint has said that the treasure is. */
export function hintedDig({ hint, opened }: Crossing): number | undefined {
  return hint && hint.stage > 1 && has(opened, hint.square) ? hint.square : undefined;
}

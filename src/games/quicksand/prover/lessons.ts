import { minBy } from '../../../core/lists';
import { remembering } from '../../../core/remembering';
import { capitalised, sentences } from '../../../core/words';
import type { Pointer } from '../rules/crossing';
import { nameOf } from '../rules/isle';
import {
  isAboutSand,
  isAboutTreasure,
  kindOfNote,
  type Placed,
  reachOf,
  regionsOf,
  type SandNote,
} from '../rules/notes';
import { caughtLiar, knowing, type Known, type Sight, unknownIn } from '../rules/puzzle';
import { countOf, firstIn, has, only, setOf, squaresIn, subsetsOf } from '../rules/squares';
import { type Argument, lengthOf, plainestArgument, premisesOf } from './argument';
import { claimOf, type Deduction, deductionsAt, proverFor } from './deductions';
import { everyLayout, narrow, notesOf, treasureSpots } from './layouts';
import { describeBreak } from './premises';
import { describeProof, giveDigReason, giveReason } from './reasons';

export interface Lesson extends Pointer {
  /** As much as its reason says is proved. */
  proved: Known;
  reason: string;
  /** The names of the total and the law, where it leans on them. */
  rules?: string[];
}

export const NOTHING: Known = { sand: 0, firm: 0 };

/** Added to an argument's length, for a square that is not wanted yet, and taken off for one that catches the liar. */
const DETOUR = 15;
const UNARGUED = 1000;

/** No deduction that a puzzle needs is wider. */
const WIDEST_ARGUED = 3;

function squaresOf(notes: readonly Placed[]): number {
  return setOf(notes.map(({ at }) => at));
}

/** Defined once the map as it is known, with the notes about the treasure, leaves one square for it. */
export function lessonOnTreasure({ isle, notes: read, opened }: Sight, known: Known): Lesson | undefined {
  const notes = read.filter(({ note }) => isAboutTreasure(note));
  const layouts = narrow(everyLayout(isle), known);
  const spots = treasureSpots(isle, layouts, notesOf(notes), 2);
  if (countOf(spots) !== 1 || (spots & opened) === 0) return undefined;
  const reason = giveDigReason(isle, known, layouts, notes);
  return { notes: squaresOf(notes), square: firstIn(spots), proved: NOTHING, reason };
}

const argued = new WeakMap<Deduction, (square: number) => Argument | undefined>();

/** A lesson is chosen, compared and worded by the same arguments, and one can take a long search. */
function argumentAt(deduction: Deduction, square: number): Argument | undefined {
  if (!argued.has(deduction))
    argued.set(
      deduction,
      remembering((each) => plainestArgument(claimOf(deduction, each))),
    );
  return argued.get(deduction)!(square);
}

/** The squares for which one argument serves as well as for this one. */
function twinsOf(deduction: Deduction, square: number): number {
  const { isle, notes, proved } = deduction;
  if (isle.law) {
    // A law tells squares apart by where they lie, so only the words can show that an argument is the same.
    const proofAt = (other: number): string =>
      describeProof(claimOf(deduction, other), argumentAt(deduction, other)).replaceAll(
        nameOf(isle, other),
        '',
      );
    const proof = proofAt(square);
    return setOf(squaresIn(proved.sand | proved.firm).filter((other) => proofAt(other) === proof));
  }
  if (notes.some(({ note }) => isAboutSand(note) && kindOfNote(note).isAboutOrder)) return only(square);
  return notes
    .flatMap(({ note }) => regionsOf(isle, note))
    .reduce((twins, region) => twins & (has(region, square) ? region : ~region), isle.land);
}

/** Says which note lies and why, as soon as that is known. */
function describeLiar(sight: Sight, known: Known): string | undefined {
  const liar = caughtLiar(sight, known);
  if (!liar) return undefined;
  const { isle } = sight;
  const rests = subsetsOf(reachOf(isle, liar.note) & unknownIn(isle, known));
  const how = describeBreak(
    isle,
    liar.note as SandNote,
    Array.from(rests, (rest) => rest | known.sand),
  );
  return `note ${nameOf(isle, liar.at)} is false${how ? `, with ${how}` : ''}, so the rest are true.`;
}

export function lessonFrom(sight: Sight, deduction: Deduction, square: number): Lesson {
  const { known, notes, proved: all } = deduction;
  const twins = twinsOf(deduction, square);
  const proved = has(all.sand, square)
    ? { sand: all.sand & twins, firm: 0 }
    : { sand: 0, firm: all.firm & twins };
  const [before, after] = [describeLiar(sight, known), describeLiar(sight, knowing(known, proved))];
  const argument = argumentAt(deduction, square);
  const reason = sentences([
    before && notes.length > 0 && capitalised(before),
    giveReason(sight.opened, { ...deduction, proved }, square, argument),
    !before && after && `That catches the liar: ${after}`,
  ]);
  const rules = (argument ? premisesOf(argument) : []).flatMap(({ source, name }) =>
    source === 'note' ? [] : [name],
  );
  return { notes: squaresOf(notes), square, proved, reason, rules: [...new Set(rules)] };
}

function catchesLiar(sight: Sight, { isle, known, proved }: Deduction, square: number): boolean {
  const settled = { sand: proved.sand & only(square), firm: proved.firm & only(square) };
  return isle.hasLiar && caughtLiar(sight, knowing(known, settled)) !== undefined;
}

/**
 * Of the narrowest deductions, the easiest to follow, leaning towards one that proves a wanted square firm. Where none of
 * them can be argued step by step, a wider one that can is better.
 */
export function nextLesson(sight: Sight, known: Known, wanted: number): Lesson | undefined {
  const { isle, notes } = sight;
  const options: { deduction: Deduction; square: number; effort: number }[] = [];
  for (const deduction of deductionsAt(proverFor(everyLayout(isle)), { isle, known }, notes, notes.length)) {
    const width = options.at(-1)?.deduction.notes.length ?? Infinity;
    const isEnough = width >= WIDEST_ARGUED || options.some(({ effort }) => effort < UNARGUED);
    if (deduction.notes.length > width && isEnough) break;
    for (const square of squaresIn(deduction.proved.sand | deduction.proved.firm)) {
      const argument = argumentAt(deduction, square);
      const detour = catchesLiar(sight, deduction, square)
        ? -DETOUR
        : has(deduction.proved.firm & wanted, square)
          ? 0
          : DETOUR;
      options.push({ deduction, square, effort: (argument ? lengthOf(argument) : UNARGUED) + detour });
    }
  }
  const best = minBy(options, ({ effort }) => effort);
  return best && lessonFrom(sight, best.deduction, best.square);
}

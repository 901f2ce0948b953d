import { capitalised, plural } from '../../../core/words';
import { type Note, type Placed, reachOf, type SandNote } from '../rules/notes';
import type { Known } from '../rules/puzzle';
import { countOf, EVERYWHERE, has, nameOf, only, QUICKSANDS, setOf } from '../rules/squares';
import { namesOf, whereIs } from '../rules/wording';
import { type Argument, type Fact, plainestArgument, type Premise, usesTotal } from './argument';
import type { Deduction } from './deductions';
import { type Layouts, notesOf, treasureSpots } from './layouts';
// Puts a deduction into words.

function nameOfPremise(premise: Premise): string {
  return premise === 'total' ? `the count of ${QUICKSANDS}` : `note ${nameOf(premise.at)}`;
}

export function nameNotes(squares: number): string {
  return `${countOf(squares) === 1 ? 'note' : 'notes'} ${namesOf(squares)}`;
}

function isUnbroken(counts: number[]): boolean {
  return counts.at(-1)! - counts[0]! === counts.length - 1;
}

function amountOf(counts: number[]): string {
  return counts.length > 2 && isUnbroken(counts) ? `${counts[0]} to ${counts.at(-1)}` : counts.join(' or ');
}

/** The bound that keeps the counts from the one wanted. */
function missing(counts: number[], wanted: number): string {
  if (counts.length > 1 && counts[0]! > wanted) return `at least ${counts[0]}`;
  return counts.length > 1 && counts.at(-1)! < wanted ? `at most ${counts.at(-1)}` : amountOf(counts);
}

function describeFacts(facts: Fact[]): string {
  const single = (count: number): number =>
    facts.reduce(
      (set, { squares, counts }) => (countOf(squares) === 1 && counts[0] === count ? set | squares : set),
      0,
    );
  const spreads = facts
    .filter(({ squares }) => countOf(squares) > 1)
    .map(({ squares, counts }) => {
      const [least, most] = [counts[0]!, counts.at(-1)!];
      const bound =
        least === 0 ? `at most ${most}` : most === countOf(squares) ? `at least ${least}` : undefined;
      const amount =
        counts.length === 1
          ? `exactly ${least}`
          : ((isUnbroken(counts) ? bound : undefined) ?? amountOf(counts));
      return `put ${amount} quicksand among ${namesOf(squares)}`;
    });
  return [
    single(0) && `make ${namesOf(single(0))} firm`,
    single(1) && `put quicksand on ${namesOf(single(1))}`,
    ...spreads,
  ]
    .filter(Boolean)
    .join(', and ');
}

/** Completes "note C3 would fail, with …". */
function describeBreak({ broken, amounts }: Argument): string {
  const [inA, inB, inAOnly] = amounts as [number[], number[], number[]];
  if (broken === 'total') return `${missing(inA, QUICKSANDS)} in all`;
  const note = broken.note as SandNote;
  const there = whereIs(note.a);
  switch (note.kind) {
    case 'count':
      return `${missing(inA, note.n)} ${there}`;
    case 'odd':
    case 'even':
      return `${amountOf(inA)} ${there}`;
    case 'run':
      return inA.at(-1)! < 2 ? `${missing(inA, 2)} ${there}` : `a gap in the quicksand ${there}`;
    case 'split':
      return `no gap in the quicksand ${there}`;
    case 'more':
      return `${missing(inA, Infinity)} ${there} and ${missing(inB, -1)} ${whereIs(note.b)}`;
    case 'same':
      return `${amountOf(inA)} ${there} against ${amountOf(inB)} ${whereIs(note.b)}`;
    case 'share':
      if (!inA.includes(note.n)) return `${missing(inA, note.n)} ${there}`;
      if (!inB.includes(note.part)) return `${missing(inB, note.part)} both ${there} and ${whereIs(note.b)}`;
      return `${missing(inAOnly, note.n - note.part)} ${there} but not ${whereIs(note.b)}`;
  }
}

function describeArgument(argument: Argument, square: number, isSand: boolean): string {
  const steps = argument.steps.map(
    ({ premise, facts }) => `${nameOfPremise(premise)} would ${describeFacts(facts)}`,
  );
  const end = `${nameOfPremise(argument.broken)} would fail, with ${describeBreak(argument)}`;
  return `if ${nameOf(square)} were ${isSand ? 'firm' : 'quicksand'}, ${[...steps, steps.length > 0 ? `then ${end}` : end].join('; ')}`;
}

interface Quota {
  region: number;
  n: number;
  there: string;
}

/** The exact count that a note gives for some squares that include this one, if it gives one. */
function quotaFor(note: Note, square: number): Quota | undefined {
  if (note.kind === 'count') return { region: note.a, n: note.n, there: whereIs(note.a) };
  if (note.kind !== 'share') return undefined;
  const [from, to] = [whereIs(note.a), whereIs(note.b)];
  return has(note.b, square)
    ? { region: note.a & note.b, n: note.part, there: `both ${from} and ${to}` }
    : { region: note.a & ~note.b, n: note.n - note.part, there: `${from} but not ${to}` };
}

/** Counting needs no supposing. */
function describeCount(
  premise: Premise,
  { region, n, there }: Quota,
  { sand }: Known,
  isSand: boolean,
): string {
  const needed = n - countOf(sand & region);
  const more = needed < n ? 'more ' : '';
  return isSand
    ? `${nameOfPremise(premise)} needs ${needed} ${more}quicksand ${there}, and only ${plural(needed, 'square')} can hold it`
    : `${nameOfPremise(premise)} allows no ${more}quicksand ${there}`;
}

/** What the argument leans on that is not open ground. */
function describeKnown({ sand, firm }: Known, opened: number, reach: number): string {
  const [sunk, solid] = [sand & reach, firm & reach & ~opened];
  const parts = [sunk && `quicksand at ${namesOf(sunk)}`, solid && `firm ground at ${namesOf(solid)}`].filter(
    Boolean,
  );
  return parts.length > 0 ? `with ${parts.join(', and ')}, ` : '';
}

function describeConclusion({ sand, firm }: Known, square: number): string {
  const isSand = has(sand, square);
  const alike = (isSand ? sand : firm) & ~only(square);
  return `So${alike ? `, like ${namesOf(alike)},` : ''} ${nameOf(square)} is ${isSand ? 'quicksand' : 'firm'}.`;
}

export function giveReason(
  opened: number,
  known: Known,
  { notes, proved }: Deduction,
  square: number,
): string {
  const isSand = has(proved.sand, square);
  const argument =
    notes.length > 0 ? plainestArgument(known, { notes, proved }, only(square)).argument : undefined;
  const [first] = notes;
  const reach =
    !argument || usesTotal(argument) ? EVERYWHERE : notes.reduce((set, { note }) => set | reachOf(note), 0);

  let reason = `every way to place the rest that fits ${nameNotes(setOf(notes.map(({ at }) => at)))} agrees on ${nameOf(square)}`;
  const quota =
    first && argument?.steps.length === 0 && argument.broken === first && quotaFor(first.note, square);
  if (!first)
    reason = describeCount(
      'total',
      { region: EVERYWHERE, n: QUICKSANDS, there: 'on the island' },
      known,
      isSand,
    );
  else if (quota) reason = describeCount(first, quota, known, isSand);
  else if (argument) reason = describeArgument(argument, square, isSand);
  return `${capitalised(describeKnown(known, opened, reach) + reason)}. ${describeConclusion(proved, square)}`;
}

/** Each note in turn narrows the squares, the most telling first. */
export function giveDigReason(layouts: Layouts, notes: Placed[]): string {
  const spotsOf = (some: Placed[]): number => treasureSpots(layouts, notesOf(some));
  const order = notes.toSorted((a, b) => countOf(spotsOf([a])) - countOf(spotsOf([b])));
  const steps = order.map(({ at }, index) => {
    const left = namesOf(spotsOf(order.slice(0, index + 1)));
    return index === 0
      ? `Counting on the map, note ${nameOf(at)} leaves ${left} for the treasure`
      : `of those, note ${nameOf(at)} leaves only ${left}`;
  });
  return `${steps.join('; ')}. So the treasure is at ${namesOf(spotsOf(notes))}.`;
}

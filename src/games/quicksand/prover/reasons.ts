// Puts a deduction into words.
import { capitalised, plural } from '../../../core/words';
import { amountOf, isUnbroken } from '../rules/amounts';
import { type Isle, nameOf, namesOf } from '../rules/isle';
import { LAWS } from '../rules/laws';
import { isAboutSand, kindOfNote, type Placed, reachOf } from '../rules/notes';
import type { Quota } from '../rules/notes/kind';
import { type Known, unknownIn } from '../rules/puzzle';
import { countOf, has, only, setOf, squaresIn, unionOf } from '../rules/squares';
import { type Argument, type Claim, leansOn } from './argument';
import { claimOf, type Deduction } from './deductions';
import type { Fact } from './facts';
import { type Layouts, notesOf, treasureSpots } from './layouts';

export function nameNotes(isle: Isle, squares: number): string {
  return `${countOf(squares) === 1 ? 'note' : 'notes'} ${namesOf(isle, squares)}`;
}

function describeSpread(fact: Fact): string {
  const counts = squaresIn(fact.counts);
  const [least, most] = [counts[0]!, counts.at(-1)!];
  if (counts.length === 1) return least === 0 ? 'no quicksand' : `exactly ${least} quicksand`;
  if (isUnbroken(counts) && least === 0) return `at most ${most} quicksand`;
  if (isUnbroken(counts) && most === countOf(fact.squares)) return `at least ${least} quicksand`;
  const isParity =
    least < 2 && counts.length > 2 && counts.every((count, index) => count === least + 2 * index);
  return isParity
    ? `an ${least === 0 ? 'even' : 'odd'} amount of quicksand`
    : `${amountOf(counts)} quicksand`;
}

function describeFacts(isle: Isle, facts: Fact[]): string {
  const single = (count: number): number =>
    unionOf(
      facts.flatMap(({ squares, counts }) => (countOf(squares) === 1 && has(counts, count) ? [squares] : [])),
    );
  const spreads = facts
    .filter(({ squares }) => countOf(squares) > 1)
    .map((fact) => `put ${describeSpread(fact)} among ${namesOf(isle, fact.squares)}`);
  return [
    single(0) && `make ${namesOf(isle, single(0))} firm`,
    single(1) && `put quicksand on ${namesOf(isle, single(1))}`,
    ...spreads,
  ]
    .filter(Boolean)
    .join(', and ');
}

function describeSteps(isle: Isle, { steps, failure, lie }: Argument): string {
  const told = steps.map(({ premise, facts }) => `${premise.name} would ${describeFacts(isle, facts)}`);
  const chain = [...told, told.length > 0 ? `then ${failure}` : failure].join('; ');
  return lie ? `${describeSteps(isle, lie)}. That would be the one false note, yet ${chain}` : chain;
}

/** Counting needs no supposing, so it is used where one note, or the total, gives an exact count that is enough. */
function quotaFor({ isle, notes, square }: Claim, { steps, broken, lie }: Argument): Quota | undefined {
  if (steps.length > 0 || lie || broken.source === 'law') return undefined;
  if (broken.source === 'total') return { region: isle.land, n: isle.total!, there: 'on the island' };
  const note = notes[0]?.note;
  return note && isAboutSand(note) ? kindOfNote(note).quota?.(note, square, isle) : undefined;
}

function describeCount(claim: Claim, argument: Argument): string | undefined {
  const quota = quotaFor(claim, argument);
  if (!quota) return undefined;
  const [{ known, isSand }, { broken }] = [claim, argument];
  const needed = quota.n - countOf(known.sand & quota.region);
  const more = needed < quota.n ? 'more ' : '';
  return isSand
    ? `${broken.name} needs ${needed} ${more}quicksand ${quota.there}, and only ${plural(needed, 'square')} can hold it`
    : `${broken.name} allows no ${more}quicksand ${quota.there}`;
}

/** What the argument leans on that is not open ground. */
function describeKnown(claim: Claim, opened: number, argument?: Argument): string {
  const { isle, known, notes, isSand } = claim;
  const quota = argument && quotaFor(claim, argument);
  const isWhole = !argument || leansOn(argument, 'total');
  const reach =
    quota?.region ?? (isWhole ? isle.land : unionOf(notes.map(({ note }) => reachOf(isle, note))));
  const sunk = known.sand & reach;
  // A count that is already full owes nothing to firm ground.
  const solid = quota && !isSand ? 0 : known.firm & reach & ~opened;
  const parts = [
    sunk && `quicksand at ${namesOf(isle, sunk)}`,
    solid && `firm ground at ${namesOf(isle, solid)}`,
  ].filter(Boolean);
  return parts.length > 0 ? `with ${parts.join(', and ')}, ` : '';
}

export function describeProof(claim: Claim, argument?: Argument): string {
  const { isle, notes, square, isSand } = claim;
  const name = nameOf(isle, square);
  const supposing = `if ${name} were ${isSand ? 'firm' : 'quicksand'}`;
  if (argument)
    return (
      describeCount(claim, argument) ??
      `${supposing}, ${describeSteps(isle, argument).replace(new RegExp(`^${name}`), 'it')}`
    );
  const cited = [
    notes.length > 0 && nameNotes(isle, setOf(notes.map(({ at }) => at))),
    isle.law && LAWS[isle.law].name,
  ]
    .filter(Boolean)
    .join(' and ');
  return `every way to place the rest that fits ${cited}${isle.hasLiar ? ', or all but one of them,' : ''} agrees on ${name}`;
}

export function giveReason(
  opened: number,
  deduction: Deduction,
  square: number,
  argument?: Argument,
): string {
  const { isle, proved } = deduction;
  const claim = claimOf(deduction, square);
  const alike = (has(proved.sand, square) ? proved.sand : proved.firm) & ~only(square);
  const proof = capitalised(describeKnown(claim, opened, argument) + describeProof(claim, argument));
  const verdict = `${nameOf(isle, square)} is ${claim.isSand ? 'quicksand' : 'firm'}`;
  const others = alike ? `, as ${countOf(alike) === 1 ? 'is' : 'are'} ${namesOf(isle, alike)}` : '';
  return `${proof}. So ${verdict}${others}.`;
}

/** The dig can be proven while fog is left, and then the map alone does not show the counts. */
function describeUnplaced(isle: Isle, known: Known): string {
  const more = isle.total === null ? 0 : isle.total - countOf(known.sand);
  if (more === 0 || more === countOf(unknownIn(isle, known))) return 'Counting on the map';
  const law = isle.law ? `, placed by ${LAWS[isle.law].name}` : '';
  return `The fog hides ${more} more quicksand${law}. Wherever it lies`;
}

/** Each note in turn narrows the squares, the most telling first. */
export function giveDigReason(isle: Isle, known: Known, layouts: Layouts, notes: Placed[]): string {
  const spotsOf = (some: Placed[]): number => treasureSpots(isle, layouts, notesOf(some));
  const order = notes.toSorted((a, b) => countOf(spotsOf([a])) - countOf(spotsOf([b])));
  const steps = order.map(({ at }, index) => {
    const [note, left] = [nameOf(isle, at), namesOf(isle, spotsOf(order.slice(0, index + 1)))];
    return index === 0
      ? `${describeUnplaced(isle, known)}, note ${note} leaves ${left} for the treasure`
      : `of those, note ${note} leaves only ${left}`;
  });
  return `${steps.join('; ')}. So the treasure is at ${namesOf(isle, spotsOf(notes))}.`;
}

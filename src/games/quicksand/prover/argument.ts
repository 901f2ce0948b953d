// Finds a short proof by contradiction that a person can follow: suppose the square were otherwise, let each
// premise in turn say something of the squares that the rest speak of, and the last cannot be true.
import { minBy, sum } from '../../../core/lists';
import type { Isle } from '../rules/isle';
import { isAboutSand, type Placed, reachOf } from '../rules/notes';
import { type Known, unknownIn } from '../rules/puzzle';
import { countOf, only, squaresIn, subsetsOf, unionOf } from '../rules/squares';
import { agrees, countsIn, type Fact } from './facts';
import { lawAsPremise, noteAsPremise, type Premise, totalAsPremise } from './premises';

export interface Argument {
  steps: { premise: Premise; facts: Fact[] }[];
  broken: Premise;
  failure: string;
  /** While a liar is at large, another note must fail first, and so be the one lie. */
  lie?: Argument;
}

/** That a square is quicksand, or firm, given what is known and these notes. */
export interface Claim {
  isle: Isle;
  known: Known;
  notes: Placed[];
  square: number;
  isSand: boolean;
}

/** An argument with more is too tangled to give in a sentence, and has too many orders to try. */
const MOST_SQUARES = 16;
const MOST_PREMISES = 5;

function* orders<T>(items: readonly T[]): Generator<T[]> {
  if (items.length <= 1) return yield [...items];
  for (const item of items)
    for (const rest of orders(items.filter((each) => each !== item))) yield [item, ...rest];
}

/** Each world is ruled out by the first step whose facts it goes against, or else by the broken premise. */
function isSound(worlds: number[], steps: Argument['steps'], broken: Premise): boolean {
  return worlds.every((world) => {
    for (const { premise, facts } of steps) if (!agrees(world, facts)) return !premise.allows(world);
    return !broken.allows(world);
  });
}

function allFacts(worlds: number[], near: number, order: Premise[]): Argument['steps'] {
  let left = worlds;
  return order.slice(0, -1).map((premise, index) => {
    const possible = left.filter(premise.allows);
    const wanted = order.slice(index + 1).flatMap(({ regions }) => {
      const [a, b = 0] = regions as [number, number?];
      return [a, b, a & ~b, b & ~a];
    });
    const overlaps = wanted.flatMap((set) => [set, ...premise.regions.map((own) => own & set)]);
    const sets = new Set([...squaresIn(near).map(only), ...overlaps.map((set) => set & near)]);
    const facts = [...sets]
      .map((squares) => ({ squares, counts: countsIn(possible, squares) }))
      .filter(({ squares, counts }) => squares !== 0 && counts !== 0 && countOf(counts) <= countOf(squares))
      .toSorted((a, b) => countOf(b.squares) - countOf(a.squares));
    left = left.filter((world) => agrees(world, facts));
    return { premise, facts };
  });
}

function argue(worlds: number[], near: number, order: Premise[]): Argument | undefined {
  const broken = order.at(-1)!;
  let steps = allFacts(worlds, near, order);
  if (!isSound(worlds, steps, broken)) return undefined;
  // Whatever the argument can do without goes, the wordiest first.
  for (let index = steps.length - 1; index >= 0; index--) {
    // Only a world that this step rules out can be let through by its saying less.
    const atStake = worlds.filter((world) => steps.findIndex(({ facts }) => !agrees(world, facts)) === index);
    for (const fact of steps[index]!.facts) {
      const facts = steps[index]!.facts.filter((each) => each !== fact);
      const shorter = steps.with(index, { ...steps[index]!, facts });
      if (isSound(atStake, shorter.slice(index), broken)) steps = shorter;
    }
  }
  const failure = broken.failure(worlds.filter((world) => steps.every(({ facts }) => agrees(world, facts))));
  return failure ? { steps: steps.filter(({ facts }) => facts.length > 0), broken, failure } : undefined;
}

function* trustingArguments({ isle, known, notes, square, isSand }: Claim): Generator<Argument> {
  const cited = notes.flatMap(({ at, note }) => (isAboutSand(note) ? [noteAsPremise(isle, at, note)] : []));
  const unknown = unknownIn(isle, known) & ~only(square);
  const near = unionOf(notes.map(({ note }) => reachOf(isle, note))) & unknown;
  if (cited.length < notes.length || countOf(near) > MOST_SQUARES) return;
  const supposed = known.sand | (isSand ? 0 : only(square));
  const worlds = Array.from(subsetsOf(near), (subset) => subset | supposed);

  const law = isle.law ? [lawAsPremise(isle, unknown & ~near, square)] : [];
  const total = isle.total === null ? [] : [totalAsPremise(isle, unknown & ~near)];
  const premises = [[], total, law, [...law, ...total]]
    .map((more) => [...cited, ...more])
    .find((some) => !worlds.some((world) => some.every(({ allows }) => allows(world))));
  if (!premises || premises.length > MOST_PREMISES) return;
  for (const order of orders(premises)) {
    const argument = argue(worlds, near, order);
    if (argument) yield argument;
  }
}

/** Gives none where the notes need more than that, such as trying cases. */
export function* argumentsFor(claim: Claim): Generator<Argument> {
  const { isle, notes } = claim;
  if (!isle.hasLiar || notes.length === 0) return yield* trustingArguments(claim);
  for (const suspect of notes) {
    const lie = minBy([...trustingArguments({ ...claim, notes: [suspect] })], lengthOf);
    const others = notes.filter((placed) => placed !== suspect);
    if (lie?.broken.source !== 'note') continue;
    for (const argument of trustingArguments({ ...claim, notes: others })) yield { ...argument, lie };
  }
}

/** Roughly how long it is to say, and so how hard to follow. */
export function lengthOf({ steps, broken, failure, lie }: Argument): number {
  const facts = steps.flatMap((step) => step.facts);
  const listing = sum(facts.map(({ squares }) => (countOf(squares) === 1 ? 1 : 3 + countOf(squares))));
  const unexplained = [
    ...steps.map(({ premise }) => premise),
    ...(failure === broken.anyFlaw ? [broken] : []),
  ];
  const obscurity = sum(unexplained.map((premise) => premise.obscurity ?? 0));
  return 3 * steps.length + listing + obscurity + (lie ? 3 + lengthOf(lie) : 0);
}

export function premisesOf({ steps, broken, lie }: Argument): Premise[] {
  return [...(lie ? premisesOf(lie) : []), ...steps.map(({ premise }) => premise), broken];
}

export function leansOn(argument: Argument, source: Premise['source']): boolean {
  return premisesOf(argument).some((premise) => premise.source === source);
}

export function plainestArgument(claim: Claim): Argument | undefined {
  return minBy([...argumentsFor(claim)], lengthOf);
}

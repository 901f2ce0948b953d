import type { Island } from '../../../island/rules/island';

export const HUNT_SIZE = 5;
export const HUNT_TURNS = 20;

/** What a hunt's three obstacles ask, and the clue that each gives. Its fairness proof and its links depend on both. */
export const HUNT_OBSTACLES = [
  { kind: 'number', clue: 'distance' },
  { kind: 'arithmetic', clue: 'distance' },
  { kind: 'python', clue: 'bearing' },
] as const;

/** Whether a map from outside is one that a hunt could have dealt. */
export function isClassic({ size, turns, obstacles, guardian }: Island): boolean {
  const challenges = obstacles.map(({ challenge }) => challenge);
  const answerable = [guardian, ...challenges].every(
    ({ questions }) => Number(questions[0]!.answer.value) >= 0,
  );
  const kindsOf = (all: readonly { kind: string }[]): string => all.map(({ kind }) => kind).join();
  return (
    size === HUNT_SIZE &&
    turns === HUNT_TURNS &&
    kindsOf(challenges) === kindsOf(HUNT_OBSTACLES) &&
    answerable
  );
}

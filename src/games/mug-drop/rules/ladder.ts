// The puzzles, and which comes next.
import { type Day, daysBetween } from '../../../core/days';
import { hash } from '../../../core/hash';
import { minBy } from '../../../core/lists';
import listing from './puzzles.json' with { type: 'json' };

export const THEMES = {
  fork: 'Two threats',
  chase: 'Forcing moves',
  knock: 'Knock-outs',
  sacrifice: 'Sacrifices',
  quiet: 'Quiet moves',
  save: 'Only saves',
};
export type Theme = keyof typeof THEMES;

export const RUNGS = 10;

/** So many solved in a row climb a rung. */
export const STEPS_TO_A_RUNG = 3;

export interface ListedPuzzle {
  text: string;
  theme: Theme;
  rung: number;
}

/** The easiest first. Mining them afresh changes each day's puzzle, and breaks links to the old ones. */
export const PUZZLES = (listing as [string, Theme, number][]).map(([text, theme, rung]): ListedPuzzle => ({
  text,
  theme,
  rung,
}));

/** Of first tries, in the order that they were made. A solve is a step up, unless the puzzle was far too easy, and a miss two down, unless it was far too hard. */
export function stepsAfter(tries: { text: string; isSolved: boolean }[]): number {
  return tries.reduce((steps, { text, isSolved }) => {
    const above = (PUZZLES.find((puzzle) => puzzle.text === text)?.rung ?? 1) - rungAt(steps);
    const change = isSolved ? Number(above >= -1) : above > 1 ? 0 : -2;
    return Math.max(0, Math.min(RUNGS * STEPS_TO_A_RUNG - 1, steps + change));
  }, 0);
}

export function rungAt(steps: number): number {
  return 1 + Math.floor(steps / STEPS_TO_A_RUNG);
}

/** The untried one nearest the rung, or when all are tried, one that is still unsolved. */
export function nextPuzzle(
  rung: number,
  tried: Set<string>,
  solved: Set<string>,
  theme?: Theme,
): ListedPuzzle {
  const pool = PUZZLES.filter((puzzle) => !theme || puzzle.theme === theme);
  return minBy(
    pool,
    (each) =>
      100 * Number(solved.has(each.text)) +
      20 * Number(tried.has(each.text)) +
      Math.abs(each.rung - rung) +
      (hash(each.text + tried.size) % 100) / 101,
  )!;
}

/** They come round in a fixed shuffle, from the middle of the ladder. */
export function puzzleOn(day: Day): ListedPuzzle {
  const pool = PUZZLES.filter(({ rung }) => rung >= 4 && rung <= 9).toSorted(
    (a, b) => hash(a.text) - hash(b.text),
  );
  return pool.at(daysBetween('2027-01-01', day) % pool.length)!;
}

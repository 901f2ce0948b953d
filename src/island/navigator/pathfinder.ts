// The Navigator's greedy rule, for islands with too many layouts to look ahead over.
import { groupBy, minBy, sum } from '../../core/lists';
import { type Gauge, readingAt } from '../rules/clues';
import { DIRECTIONS, hasPoint, type Point, stepFrom } from '../rules/grid';
import { possibleSquares, type View } from '../rules/view';
import { walkingFrom } from '../rules/walking';
import type { Strategy } from './strategy';

/** With this few squares left, fog is no longer worth lifting for the clues under it. */
const FEW_SQUARES = 6;
const WORTH_OF_FOG = 0.35;

export function groupByReading(gauge: Gauge, squares: readonly Point[]): Point[][] {
  return [...groupBy(squares, (square) => readingAt(gauge, square)).values()];
}

function squaresRuledOut(gauge: Gauge, possible: Point[]): number {
  return (
    possible.length - sum(groupByReading(gauge, possible).map(({ length }) => length ** 2)) / possible.length
  );
}

function fogCounter({ size, seen, terrain }: View): (square: Point) => number {
  const key = (x: number, y: number): number => x * 32 + y;
  const known = new Set([...seen, ...terrain.map(({ at }) => at)].map(({ x, y }) => key(x, y)));
  const edge = (size - 1) / 2;
  return (square) => {
    let count = 0;
    for (let x = Math.max(-edge, square.x - 1); x <= Math.min(edge, square.x + 1); x++) {
      for (let y = Math.max(-edge, square.y - 1); y <= Math.min(edge, square.y + 1); y++)
        count += Number(!known.has(key(x, y)));
    }
    return count;
  };
}

/** Heads for whatever rules out the most squares for each step that it takes to get there. */
export const findPath: Strategy = (view) => {
  const possible = possibleSquares(view);
  const fromHere = walkingFrom(view, view.player);
  const fogAround = fogCounter(view);
  const fogWorth = possible.length > FEW_SQUARES ? WORTH_OF_FOG : 0;

  const goals = [
    ...possible.map((at) => ({ at, worth: 1 + fogWorth * fogAround(at) })),
    ...view.obstacles.flatMap(({ at, gauge, solved }) =>
      gauge && !solved ? [{ at, worth: squaresRuledOut(gauge, possible) }] : [],
    ),
  ];
  const goal = minBy(goals, ({ at, worth }) => -worth / fromHere(at))!.at;
  const toGoal = walkingFrom(view, goal);

  return minBy(DIRECTIONS, (direction) => {
    const next = stepFrom(view.player, direction);
    return toGoal(next) * 100 - (hasPoint(possible, next) ? 10 : 0) - fogAround(next);
  })!;
};

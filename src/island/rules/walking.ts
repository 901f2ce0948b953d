import { DIRECTIONS, edgeOf, isOnMap, type Point, stepFrom } from './grid';
import { type Ground, terrainAt } from './terrain';

export function isLand(ground: Ground, square: Point): boolean {
  return isOnMap(square, ground.size) && !terrainAt(ground, square);
}

const BLOCKED = -1;

/** Gives the steps on foot from a square to any other: Infinity where there is no way. */
export function walkingFrom({ size, terrain }: Ground, from: Point): (to: Point) => number {
  const edge = edgeOf(size);
  const indexOf = ({ x, y }: Point): number => (y + edge) * size + x + edge;
  const steps = new Float64Array(size * size).fill(Infinity);
  for (const { at } of terrain) steps[indexOf(at)] = BLOCKED;
  steps[indexOf(from)] = 0;
  const queue = [from];
  for (const square of queue) {
    for (const direction of DIRECTIONS) {
      const next = stepFrom(square, direction);
      if (!isOnMap(next, size) || steps[indexOf(next)] !== Infinity) continue;
      steps[indexOf(next)] = steps[indexOf(square)]! + 1;
      queue.push(next);
    }
  }
  return (to) => (isOnMap(to, size) && steps[indexOf(to)] !== BLOCKED ? steps[indexOf(to)]! : Infinity);
}

// The 25 squares of a classic map as bits of one number, in reading order.
import { type Gauge, readingAt } from '../../../island/rules/clues';
import {
  allSquares,
  DIRECTIONS,
  type Point,
  samePoint,
  squaresAround,
  stepFrom,
  stepsBetween,
} from '../../../island/rules/grid';
import { HUNT_SIZE } from '../rules/classic';

const SQUARES = allSquares(HUNT_SIZE);

/** −1 off the map. */
export function indexOf(point: Point): number {
  return SQUARES.findIndex((square) => samePoint(square, point));
}

export function setOf(points: readonly Point[]): number {
  return points.reduce((set, point) => set | (1 << indexOf(point)), 0);
}

export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function sizeOf(set: number): number {
  let count = 0;
  for (let left = set; left !== 0; left &= left - 1) count++;
  return count;
}

export const EVERY_SQUARE = setOf(SQUARES);
export const NEIGHBOURS = SQUARES.map((square) =>
  DIRECTIONS.map((way) => indexOf(stepFrom(square, way))).filter((index) => index >= 0),
);
export const IN_SIGHT = SQUARES.map((square) => setOf(squaresAround(square, 1, HUNT_SIZE)));
export const STEPS = SQUARES.map((from) => SQUARES.map((to) => stepsBetween(from, to)));

/** For each square, the sets that a clue read there tells apart. */
function readings(kind: 'distance' | 'bearing'): number[][] {
  return SQUARES.map((from) => {
    const gauge: Gauge = { kind, from };
    const values = new Set(SQUARES.map((square) => readingAt(gauge, square)));
    return [...values].map((value) => setOf(SQUARES.filter((square) => readingAt(gauge, square) === value)));
  });
}

export const DISTANCE_SETS = readings('distance');
export const BEARING_SETS = readings('bearing');

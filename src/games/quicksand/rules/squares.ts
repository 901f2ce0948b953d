// A square is a number from 0 to 24 in reading order, and a set of squares has those bits.
import { range } from '../../../core/lists';
import {
  allSquares,
  type Point,
  samePoint,
  squareName,
  squaresAround,
  stepsBetween,
  toCell,
} from '../../../island/rules/grid';

export const SIZE = 5;
export const SQUARES = range(0, SIZE * SIZE - 1);
export const EVERYWHERE = 2 ** SQUARES.length - 1;
export const LANDING = 12;
export const QUICKSANDS = 8;

export function only(square: number): number {
  return 1 << square;
}

export function has(set: number, square: number): boolean {
  return (set & only(square)) !== 0;
}

export function countOf(set: number): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function squaresIn(set: number): number[] {
  return SQUARES.filter((square) => has(set, square));
}

export function setOf(squares: readonly number[]): number {
  return squares.reduce((set, square) => set | only(square), 0);
}

export function pointOf(square: number): Point {
  return allSquares(SIZE)[square]!;
}

/** −1 off the map. */
export function squareAt(point: Point): number {
  return allSquares(SIZE).findIndex((each) => samePoint(each, point));
}

export function nameOf(square: number): string {
  return squareName(pointOf(square), SIZE);
}

export function squareNamed(name: string): number | undefined {
  return SQUARES.find((square) => nameOf(square) === name);
}

function where(test: (point: Point) => boolean): number {
  return setOf(SQUARES.filter((square) => test(pointOf(square))));
}

export function stepsFrom(square: number, steps: number): number {
  return where((point) => stepsBetween(point, pointOf(square)) === steps);
}

export const ROWS = range(0, SIZE - 1).map((row) => where((point) => toCell(point, SIZE).row === row));
export const COLUMNS = range(0, SIZE - 1).map((column) =>
  where((point) => toCell(point, SIZE).column === column),
);
export const LINES = [...ROWS, ...COLUMNS];
export const SHORE = where(({ x, y }) => Math.abs(x) === 2 || Math.abs(y) === 2);
export const CORNERS = where(({ x, y }) => Math.abs(x * y) === 4);
export const AROUND = SQUARES.map(
  (square) => setOf(squaresAround(pointOf(square), 1, SIZE).map(squareAt)) ^ only(square),
);

/** Every set that a note can speak of. Puzzle codes depend on the order. */
export const REGIONS = [...LINES, SHORE, CORNERS, ...AROUND];

/** The squares that share a side with the set. */
export function beside(set: number): number {
  const sideways = ((set & ~COLUMNS[0]!) >> 1) | ((set & ~COLUMNS[SIZE - 1]!) << 1);
  return (sideways | (set >> SIZE) | (set << SIZE)) & EVERYWHERE & ~set;
}

/** The set, with all of the ground that can be walked to from it. */
export function spread(from: number, ground: number): number {
  const next = beside(from) & ground;
  return next === 0 ? from : spread(from | next, ground);
}

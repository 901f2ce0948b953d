import { range } from '../../core/lists';
import { remembering } from '../../core/remembering';

/** (0,0) is the centre; x grows to the east and y to the north. */
export interface Point {
  x: number;
  y: number;
}

export const START: Point = { x: 0, y: 0 };

export const DIRECTIONS = ['N', 'E', 'S', 'W'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES: Record<Direction, string> = { N: 'North', E: 'East', S: 'South', W: 'West' };

const OFFSETS: Record<Direction, Point> = {
  N: { x: 0, y: 1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: -1 },
  W: { x: -1, y: 0 },
};

export function stepFrom(from: Point, direction: Direction): Point {
  return { x: from.x + OFFSETS[direction].x, y: from.y + OFFSETS[direction].y };
}

export function directionBetween(from: Point, to: Point): Direction | undefined {
  return DIRECTIONS.find((direction) => samePoint(stepFrom(from, direction), to));
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function hasPoint(points: readonly Point[], point: Point): boolean {
  return points.some((other) => samePoint(other, point));
}

export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The largest coordinate on a map of this size. */
export function edgeOf(size: number): number {
  return (size - 1) / 2;
}

export function isOnMap({ x, y }: Point, size: number): boolean {
  return Math.abs(x) <= edgeOf(size) && Math.abs(y) <= edgeOf(size);
}

export function toCell({ x, y }: Point, size: number): { row: number; column: number } {
  return { row: edgeOf(size) - y, column: x + edgeOf(size) };
}

export function fromCell({ row, column }: { row: number; column: number }, size: number): Point {
  return { x: column - edgeOf(size), y: edgeOf(size) - row };
}

/** In reading order. */
export const allSquares = remembering((size: number): readonly Point[] => {
  const indexes = range(0, size - 1);
  return indexes.flatMap((row) => indexes.map((column) => fromCell({ row, column }, size)));
});

export function squaresAround(centre: Point, reach: number, size: number): Point[] {
  return allSquares(size).filter(
    ({ x, y }) => Math.abs(x - centre.x) <= reach && Math.abs(y - centre.y) <= reach,
  );
}

export const COLUMN_LETTERS = 'ABCDEFGHI';

export function squareName(point: Point, size: number): string {
  const { row, column } = toCell(point, size);
  return `${COLUMN_LETTERS[column]}${row + 1}`;
}

export function parseSquare(name: string, size: number): Point | undefined {
  return allSquares(size).find((point) => squareName(point, size) === name);
}

import { hasPoint, type Point, stepsBetween } from './grid';
import type { Terrain } from './terrain';

/** How far a `within` clue reaches. */
export const NEAR = 3;

function bearing(from: Point, to: Point): string {
  const northSouth = to.y > from.y ? 'N' : to.y < from.y ? 'S' : '';
  const eastWest = to.x > from.x ? 'E' : to.x < from.x ? 'W' : '';
  return northSouth + eastWest;
}

/** A clue before it is read: what is measured, and from where. */
export type Gauge =
  | { kind: 'distance' | 'bearing' | 'parity' | 'within'; from: Point }
  | { kind: 'coast'; shore: Point[] }
  | { kind: 'nearer'; first: Terrain; second: Terrain };

export type Clue = Gauge & { reading: string | number };

/** What the gauge would say if the treasure lay on this square. */
export function readingAt(gauge: Gauge, square: Point): string | number {
  switch (gauge.kind) {
    case 'distance':
      return stepsBetween(gauge.from, square);
    case 'bearing':
      return bearing(gauge.from, square);
    case 'parity':
      return stepsBetween(gauge.from, square) % 2 === 0 ? 'even' : 'odd';
    case 'within':
      return stepsBetween(gauge.from, square) <= NEAR ? 'within' : 'beyond';
    case 'coast':
      return hasPoint(gauge.shore, square) ? 'coast' : 'inland';
    case 'nearer':
      return Math.sign(stepsBetween(gauge.second.at, square) - stepsBetween(gauge.first.at, square));
  }
}

export function readClue(gauge: Gauge, treasure: Point): Clue {
  return { ...gauge, reading: readingAt(gauge, treasure) };
}

export function fitsClue(clue: Clue, square: Point): boolean {
  return readingAt(clue, square) === clue.reading;
}

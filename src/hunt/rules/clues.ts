import { type Point, stepsBetween } from './grid';

function bearing(from: Point, to: Point): string {
  const northSouth = to.y > from.y ? 'N' : to.y < from.y ? 'S' : '';
  const eastWest = to.x > from.x ? 'E' : to.x < from.x ? 'W' : '';
  return northSouth + eastWest;
}

/** A clue before it is read: what is measured, and from where. */
export interface Gauge {
  kind: 'distance' | 'bearing';
  from: Point;
}

export type Clue = Gauge & { reading: string | number };

/** What the gauge would say if the treasure lay on this square. */
export function readingAt(gauge: Gauge, square: Point): string | number {
  switch (gauge.kind) {
    case 'distance':
      return stepsBetween(gauge.from, square);
    case 'bearing':
      return bearing(gauge.from, square);
  }
}

export function readClue(gauge: Gauge, treasure: Point): Clue {
  return { ...gauge, reading: readingAt(gauge, treasure) };
}

export function fitsClue(clue: Clue, square: Point): boolean {
  return readingAt(clue, square) === clue.reading;
}

import type { Challenge } from './challenge';
import type { Gauge } from './clues';
import { type Point, samePoint } from './grid';
import type { Ground } from './terrain';

/** What it asks and what it gives are chosen apart. */
export interface Obstacle {
  at: Point;
  challenge: Challenge;
  /** The clue that solving it gives, if any. */
  gauge: Gauge | null;
}

/** Everything about a game that is fixed before the first move. */
export interface Island extends Ground {
  turns: number;
  treasure: Point;
  guardian: Challenge;
  obstacles: Obstacle[];
}

export function obstacleAt(island: Island, square: Point): Obstacle | undefined {
  return island.obstacles.find(({ at }) => samePoint(at, square));
}

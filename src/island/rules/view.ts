import { type Clue, fitsClue, type Gauge } from './clues';
import { type Game, isSolved } from './game';
import { allSquares, hasPoint, type Point } from './grid';
import type { Ground } from './terrain';

interface SeenObstacle {
  at: Point;
  kind: string;
  name: string;
  gauge: Gauge | null;
  solved: boolean;
}

/** What the player knows. The map and all advice are drawn from this, so they cannot leak the rest. */
export interface View extends Ground {
  player: Point;
  path: Point[];
  turnsLeft: number;
  seen: Point[];
  obstacles: SeenObstacle[];
  clues: Clue[];
  /** Null until it is stepped on or the game ends. */
  treasure: Point | null;
}

export function viewOf(game: Game): View {
  const { island, player, path, turnsLeft, clues, outcome } = game;
  const seen = outcome ? [...allSquares(island.size)] : game.seen;
  return {
    size: island.size,
    terrain: island.terrain,
    player,
    path,
    turnsLeft,
    seen,
    clues,
    obstacles: island.obstacles
      .filter(({ at }) => hasPoint(seen, at))
      .map(({ at, challenge: { kind, name }, gauge }) => ({
        at,
        kind,
        name,
        gauge,
        solved: isSolved(game, at),
      })),
    treasure: outcome || hasPoint(path, island.treasure) ? island.treasure : null,
  };
}

/** Where the treasure can still be. */
export function possibleSquares(view: View): Point[] {
  if (view.treasure) return [];
  const ruledOut = [...view.path, ...[...view.obstacles, ...view.terrain].map(({ at }) => at)];
  return allSquares(view.size).filter(
    (square) => view.clues.every((clue) => fitsClue(clue, square)) && !hasPoint(ruledOut, square),
  );
}

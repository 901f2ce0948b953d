import { sum } from '../../core/lists';
import { isRefusal } from '../../core/result';
import type { Challenge } from '../rules/challenge';
import { type Game, isSolved, openEncounter, startGame, turnsTaken } from '../rules/game';
import { type Direction, type Point, samePoint, stepFrom } from '../rules/grid';
import { obstacleAt } from '../rules/island';
import { applyMove } from '../rules/moves';
import type { Turn } from '../rules/review';
import { possibleSquares, type View, viewOf } from '../rules/view';
import { findPath, groupByReading } from './pathfinder';
import { judgeAgainst, type Judgement, type Outlook, PASS } from './strategy';

/** More than any search takes. */
export const AMPLE_TURNS = 199;

/** Stands in for a challenge where only the walking matters. */
export const ANY_CHALLENGE: Challenge = { kind: '', name: '', text: '', questions: [] };

/**
 * The Navigator's turn count for each square that the treasure could be on, through the real rules.
 * The searches run as one for as long as they look alike, and part where a clue tells them apart.
 */
export function survey(game: Game, suspects: Point[], direction = findPath(viewOf(game))): number[] {
  const to = stepFrom(game.player, direction);
  const rest = suspects.filter((square) => !samePoint(square, to));
  const found = rest.length < suspects.length ? [turnsTaken(game) + 1] : [];
  const gauge = isSolved(game, to) ? null : obstacleAt(game.island, to)?.gauge;
  const groups = gauge ? groupByReading(gauge, rest) : rest.length > 0 ? [rest] : [];

  return found.concat(
    groups.flatMap((group) => {
      const supposed = { ...game, island: { ...game.island, treasure: group[0]! } };
      const moved = applyMove(supposed, { kind: 'step', direction });
      const next = !isRefusal(moved) && openEncounter(moved.state) ? applyMove(moved.state, PASS) : moved;
      return isRefusal(next) || next.state.outcome ? [Infinity] : survey(next.state, group);
    }),
  );
}

/** A game with nothing in it that the view does not show. */
function imagined({ size, terrain, player, path, seen, clues, obstacles }: View): Game {
  const waiting = obstacles
    .filter(({ solved }) => !solved)
    .map(({ at, gauge }) => ({ at, gauge, challenge: ANY_CHALLENGE }));
  const treasure = { x: size, y: size };
  return {
    ...startGame({
      size,
      terrain,
      turns: AMPLE_TURNS,
      treasure,
      guardian: ANY_CHALLENGE,
      obstacles: waiting,
    }),
    player,
    path,
    seen,
    clues,
  };
}

export function judgeTurn({ view, played }: Turn): Judgement {
  const advised = findPath(view);
  if (advised === played) return { advised, cost: 0 };
  const suspects = possibleSquares(view);
  const outlook = (direction: Direction): Outlook => ({
    direction,
    turns: sum(survey(imagined(view), suspects, direction)) / suspects.length,
  });
  return judgeAgainst(advised, played, [outlook(advised), outlook(played)]);
}

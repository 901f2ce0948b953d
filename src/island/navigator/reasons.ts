import { minBy } from '../../core/lists';
import { plural } from '../../core/words';
import { type Direction, hasPoint, type Point, samePoint, squareName, stepFrom } from '../rules/grid';
import { possibleSquares, type View } from '../rules/view';
import { walkingFrom } from '../rules/walking';

/** Defined once no square where the treasure can be is within the turns left. */
export function whyOutOfReach(view: View): string | undefined {
  const possible = possibleSquares(view);
  const steps = walkingFrom(view, view.player);
  const nearest = minBy(possible, steps);
  if (!nearest || steps(nearest) <= view.turnsLeft) return undefined;
  const where = possible.length === 1 ? 'It can only be at' : 'The nearest that it can be is';
  return `the treasure is out of reach. ${where} ${squareName(nearest, view.size)}, ${plural(steps(nearest), 'step')} away, with ${plural(view.turnsLeft, 'turn')} left`;
}

/** Completes "Go North: …". */
export function reasonFor(view: View, direction: Direction): string {
  const to = stepFrom(view.player, direction);
  const possible = possibleSquares(view);
  const name = (square: Point): string => squareName(square, view.size);
  const [fromHere, fromThere] = [walkingFrom(view, view.player), walkingFrom(view, to)];
  const isAhead = (square: Point): boolean => fromThere(square) < fromHere(square);
  if (possible.length === 1) return `the treasure can only be at ${name(possible[0]!)}`;

  const obstacle = minBy(
    view.obstacles.filter(({ at, solved, gauge }) => gauge && !solved && isAhead(at)),
    ({ at }) => fromThere(at),
  );
  const obstacleName = obstacle && `the ${obstacle.name} at ${name(obstacle.at)}`;
  if (obstacle && samePoint(obstacle.at, to))
    return `${obstacleName} gives a clue, with ${possible.length} squares still possible`;

  const searches = hasPoint(possible, to) ? `searches ${name(to)} and ` : '';
  if (obstacle && possible.length > 3 && fromThere(obstacle.at) === 1)
    return `it ${searches}brings you next to ${obstacleName}`;
  const ahead = possible.filter(isAhead).length;
  if (searches && ahead === 1) return `${name(to)} is one of the ${possible.length} possible squares`;
  if (ahead === 0) return 'it opens a better route through the possible squares';
  return `it ${searches}leads towards ${ahead} of the ${possible.length} possible squares`;
}

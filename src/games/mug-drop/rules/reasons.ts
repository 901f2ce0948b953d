// Why a move is good, in a player's words. It looks one move ahead, and no further.
import { range } from '../../../core/lists';
import { listed } from '../../../core/words';
import {
  type Drop,
  dropPiece,
  type Landing,
  legalDrops,
  opponentOf,
  pieceAt,
  type Position,
  type Side,
  type Spot,
} from './position';

export interface Threat extends Spot {
  side: Side;
}

/** Where this side could make three in a row, if it were to move. */
export function threatsOf(position: Position, side: Side): Threat[] {
  const toMove = { ...position, turn: side };
  const wins = legalDrops(toMove).flatMap((drop) => {
    const { result, last } = dropPiece(toMove, drop) as Position;
    return result === side ? [{ column: last!.column, height: last!.height, side }] : [];
  });
  return [...new Map(wins.map((threat) => [`${threat.column} ${threat.height}`, threat])).values()];
}

function columnsOf(threats: Threat[]): string {
  const columns = [...new Set(threats.map(({ column }) => String(column)))];
  return `${columns.length > 1 ? 'columns' : 'column'} ${listed(columns)}`;
}

function describeThreats(threats: Threat[], canBeMet: boolean): string | false {
  if (threats.length > 1)
    return `makes ${threats.length > 2 ? 'several' : 'two'} threats, in ${columnsOf(threats)}`;
  return (
    threats.length > 0 &&
    `threatens three in a row in ${columnsOf(threats)}${canBeMet ? '' : ', which cannot be stopped'}`
  );
}

function hasNeighbour(after: Position, { column, height, piece }: Landing): boolean {
  return range(-1, 1).some((across) =>
    range(-1, 1).some(
      (up) =>
        (across || up) &&
        pieceAt(after, { column: column + across, height: height + up })?.side === piece.side,
    ),
  );
}

/** What follows "it". The mover is "you" unless `isTheirs`. */
export function reasonFor(position: Position, drop: Drop, isTheirs = false): string {
  const [side, other] = [position.turn, opponentOf(position.turn)];
  const [movers, others] = isTheirs ? ['their', 'your'] : ['your', 'their'];
  const after = dropPiece(position, drop) as Position;
  if (after.result === side) return 'makes three in a row';

  const { removed } = after.last!;
  const taken = removed.filter((piece) => piece.side === other).map(({ size }) => String(size));
  const [dangers, remaining, threats] = [
    threatsOf(position, other),
    threatsOf(after, other),
    threatsOf(after, side),
  ];
  const canBeMet = legalDrops(after).some((reply) => {
    const next = dropPiece(after, reply) as Position;
    return next.result === other || threatsOf(next, side).length === 0;
  });
  const [kept = 0, against = 0] = [after.hands[side].at(-1), after.hands[other].at(-1)];
  const beaten = after.hands[other].findLast((size) => size < kept);
  const reasons = [
    taken.length > 0 && `knocks out ${others} ${listed(taken)}`,
    dangers.length > 0 &&
      remaining.length === 0 &&
      `${taken.length > 0 ? 'ends' : 'blocks'} ${others} threat in ${columnsOf(dangers)}`,
    describeThreats(threats, canBeMet),
  ].filter((reason) => reason !== false);
  if (remaining.length > 0)
    return dangers.length > 0 ? 'cannot stop every threat' : 'opens a line, as any move would';
  if (reasons.length > 0) return listed(reasons);

  const quiet = [
    hasNeighbour(after, after.last!) && `joins up with another of ${movers} pieces`,
    against <= drop.size && 'cannot be knocked out',
    kept > drop.size && beaten && `keeps ${movers} ${kept} to answer ${others} ${beaten}`,
  ].filter((reason) => typeof reason === 'string');
  return listed(quiet.slice(0, 2)) || 'gives no line away';
}

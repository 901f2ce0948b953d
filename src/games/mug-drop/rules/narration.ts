import { capitalised, listed, sentences } from '../../../core/words';
import { describeDropRefusal } from './drop-refusal';
import type { Match, MatchEvent, MatchRefusal } from './match';
import {
  type Drop,
  type Landing,
  opponentOf,
  type Piece,
  pieceAt,
  type Position,
  type Result,
  type Spot,
} from './position';

export function describePiece({ side, size }: Piece): string {
  return `${side === 'cups' ? 'cup' : 'mug'} ${size}`;
}

export function describeDrop({ column, size }: Drop): string {
  return `the ${size} in column ${column}`;
}

/** Players count rows from the top. */
function describeSpot({ setup }: Position, { column, height }: Spot): string {
  return `column ${column}, row ${setup.board - height}`;
}

export function describeCell(position: Position, spot: Spot): string {
  const piece = pieceAt(position, spot);
  const winning = position.winningLine.some(
    ({ column, height }) => column === spot.column && height === spot.height,
  );
  return `${describeSpot(position, spot)}, ${piece ? describePiece(piece) : 'empty'}${winning ? ', winning line' : ''}`;
}

export function describeLanding(position: Position, landing: Landing): string {
  const removing =
    landing.removed.length > 0 ? `, removing ${listed(landing.removed.map(describePiece))}` : '';
  return `${describeSpot(position, landing)}${removing}`;
}

export function describeResult(result: Result): string {
  return result === 'draw' ? 'Draw' : `${capitalised(result)} win`;
}

export function describeLastDrop(position: Position): string {
  const { last } = position;
  return last
    ? `${capitalised(last.piece.side)} dropped ${last.piece.size} in ${describeLanding(position, last)}.`
    : '';
}

export function describeMatchRefusal(refused: MatchRefusal): string {
  return refused.refusal === 'no-such-move'
    ? 'There is no such move to go to.'
    : describeDropRefusal(refused);
}

export function narrateMatch(events: MatchEvent[], { resigned, positions, made }: Match): string {
  if (resigned) return `${capitalised(resigned)} resigned. ${describeResult(opponentOf(resigned))}.`;
  return sentences([events[0]?.kind === 'taken-back' && 'Taken back.', narrate(positions[made]!)]);
}

export function narrate(position: Position): string {
  const { passed, result, turn } = position;
  return sentences([
    describeLastDrop(position),
    passed && `${capitalised(passed)} cannot move and must pass.`,
    result ? `${describeResult(result)}.` : `${capitalised(turn)} to move.`,
  ]);
}

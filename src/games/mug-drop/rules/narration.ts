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
  type Side,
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

/** The players' own names, where they are known. */
export type Names = Partial<Record<Side, string>>;

export function describeResult(result: Result, names: Names = {}): string {
  if (result === 'draw') return 'Draw';
  return names[result] ? `${names[result]} wins` : `${capitalised(result)} win`;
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

export function narrateMatch(
  events: MatchEvent[],
  { resigned, positions, made }: Match,
  names: Names = {},
): string {
  if (resigned)
    return `${names[resigned] || capitalised(resigned)} resigned. ${describeResult(opponentOf(resigned), names)}.`;
  return sentences([events[0]?.kind === 'taken-back' && 'Taken back.', narrate(positions[made]!, names)]);
}

export function narrate(position: Position, names?: Names): string {
  const { passed, result, turn } = position;
  return sentences([
    describeLastDrop(position),
    passed && `${capitalised(passed)} cannot move and must pass.`,
    result ? `${describeResult(result, names)}.` : `${capitalised(turn)} to move.`,
  ]);
}

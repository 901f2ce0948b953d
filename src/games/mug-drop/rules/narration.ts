import { capitalised, listed } from '../../../core/words';
import { type Landing, type Piece, pieceAt, type Position, type Result, type Spot } from './position';

export function describePiece({ side, size }: Piece): string {
  return `${side === 'cups' ? 'cup' : 'mug'} ${size}`;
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

export function narrate(position: Position): string {
  const { passed, result, turn } = position;
  return [
    describeLastDrop(position),
    passed && `${capitalised(passed)} cannot move and must pass.`,
    result ? `${describeResult(result)}.` : `${capitalised(turn)} to move.`,
  ]
    .filter(Boolean)
    .join(' ');
}

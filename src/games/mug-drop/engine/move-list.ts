import { type Board, COUNT, FIRST, lowestBit, MOST_PLIES, STRIDE } from './board';

const ROOM = 96;

// Tuned to shrink the proofs of 6 pieces on 7×7 and 7 on 5×5. They change the speed, never an answer.
const CAPTURE = 160;
const OWN_LOSS = -54;
const PAIR = 20;
const CENTRE = 18;
const SMALLER_IN_HAND = -22;
const UNBEATABLE = 20;
const ROW = -16;

export function columnOf(move: number): number {
  return (move >> 4) & 15;
}

export function sizeOf(move: number): number {
  return move & 15;
}

/** The moves worth trying at each ply, handed out likeliest first. */
export class MoveList {
  private readonly moves = new Int32Array(MOST_PLIES * ROOM);
  private readonly counts = new Int32Array(MOST_PLIES);

  fill(board: Board, side: number, ply: number): void {
    const enemy = side ^ 1;
    const threatened = board.winningColumn(enemy);
    const from = threatened ? Math.max(FIRST, threatened - 2) : FIRST;
    const to = threatened ? Math.min(board.end, threatened + 3) : board.end;
    let count = 0;

    for (let column = from; column < to; column++) {
      const ownRows = board.rows[side * STRIDE + column]!;
      const enemyRows = board.rows[enemy * STRIDE + column]!;
      const pairing = board.pairingRows(side, column);
      const fromEdge = Math.min(column - FIRST, board.end - 1 - column, 2);

      for (let hand = board.hands[side]!, smaller = 0; hand !== 0; hand &= hand - 1, smaller++) {
        const size = lowestBit(hand);
        const row = board.landingRow(column, size);
        const captured = COUNT[enemyRows >> row]!;
        // A threat is met only in its own column, or by knocking out one of its pieces.
        if (row === board.size || (threatened && column !== threatened && captured === 0)) continue;
        const score =
          CAPTURE * captured +
          OWN_LOSS * COUNT[ownRows >> row]! +
          PAIR * ((pairing >> row) & 1) +
          CENTRE * fromEdge +
          SMALLER_IN_HAND * smaller +
          (board.hands[enemy]! >> (size + 1) === 0 ? UNBEATABLE : 0) +
          ROW * row;
        this.moves[ply * ROOM + count++] = (score << 8) | (column << 4) | size;
      }
    }
    this.counts[ply] = count;
  }

  /** The likeliest move not yet handed out, or 0. Most plies need only the first, so nothing is sorted. */
  take(ply: number): number {
    const { moves } = this;
    const first = ply * ROOM;
    const last = first + --this.counts[ply]!;
    if (last < first) return 0;
    let best = last;
    for (let at = first; at < last; at++) if (moves[at]! > moves[best]!) best = at;
    const move = moves[best]!;
    moves[best] = moves[last]!;
    return move;
  }
}

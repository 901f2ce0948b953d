import { type Board, COUNT, FIRST, lowestBit, MOST_PLIES, STRIDE } from './board';

const ROOM = 96;

// Tuned to shrink the proofs of some middle games. They change the speed, never an answer.
const DEFENDING = {
  capture: 160,
  ownLoss: -54,
  pair: 20,
  spoil: 0,
  centre: 18,
  smallerInHand: -22,
  unbeatable: 20,
  largerAgainst: 0,
  row: -16,
  killer: 0,
};
const ATTACKING = {
  capture: 150,
  ownLoss: -230,
  pair: 45,
  spoil: 130,
  centre: 30,
  smallerInHand: -22,
  unbeatable: 20,
  largerAgainst: -36,
  row: -3,
  killer: 60,
};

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

  /** By ply: the move that last succeeded there. */
  readonly killers = new Int32Array(MOST_PLIES);

  fill(board: Board, side: number, ply: number, attacking: boolean): void {
    const weights = attacking ? ATTACKING : DEFENDING;
    const killer = this.killers[ply]! & 255;
    const enemy = side ^ 1;
    const threatened = board.winningColumn(enemy);
    const from = threatened ? Math.max(FIRST, threatened - 2) : FIRST;
    const to = threatened ? Math.min(board.end, threatened + 3) : board.end;
    let count = 0;

    for (let column = from; column < to; column++) {
      const ownRows = board.rows[side * STRIDE + column]!;
      const enemyRows = board.rows[enemy * STRIDE + column]!;
      const pairing = board.pairingRows(side, column);
      const spoiling = attacking ? board.pairingRows(enemy, column) : 0;
      const fromEdge = Math.min(column - FIRST, board.end - 1 - column, 2);

      for (let hand = board.hands[side]!, smaller = 0; hand !== 0; hand &= hand - 1, smaller++) {
        const size = lowestBit(hand);
        const row = board.landingRow(column, size);
        const captured = COUNT[enemyRows >> row]!;
        // A threat is met only in its own column, or by knocking out one of its pieces.
        if (row === board.size || (threatened && column !== threatened && captured === 0)) continue;
        const move = (column << 4) | size;
        const larger = COUNT[board.hands[enemy]! >> (size + 1)]!;
        const score =
          weights.capture * captured +
          weights.ownLoss * COUNT[ownRows >> row]! +
          weights.pair * ((pairing >> row) & 1) +
          weights.spoil * ((spoiling >> row) & 1) +
          weights.centre * fromEdge +
          weights.smallerInHand * smaller +
          (larger === 0 ? weights.unbeatable : weights.largerAgainst * larger) +
          weights.row * row +
          (move === killer ? weights.killer : 0);
        this.moves[ply * ROOM + count++] = (score << 8) | move;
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

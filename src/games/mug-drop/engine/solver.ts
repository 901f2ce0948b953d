import { type Position, type Side, SIDES } from '../rules/position';
import { Board, FIRST, lowestBit } from './board';
import { columnOf, MoveList, sizeOf } from './move-list';
import { type Table, UNKNOWN, WINS } from './table';

export class OverBudget extends Error {}

const POSITIONS_BETWEEN_REPORTS = 500_000;

/**
 * Answers one question exactly: can this side force a win within so many of its own moves?
 * That is alpha-beta with a null window; values, distances and every level of play are built from it.
 */
export class Solver {
  /** Drops made so far. */
  positions = 0;
  private nextCheck: number;
  private board!: Board;
  private attacker = 0;
  private readonly list = new MoveList();

  /** The budget is in positions, so that a slow device gives the same answer later. */
  constructor(
    private readonly table: Table,
    private readonly budget = Infinity,
    private readonly onProgress?: (positions: number) => void,
  ) {
    this.nextCheck = Math.min(budget, POSITIONS_BETWEEN_REPORTS);
  }

  /** Throws OverBudget once the budget is spent. */
  forcesWin(position: Position, side: Side, moves = Infinity): boolean {
    if (position.result) return position.result === side;
    const limit = Math.min(moves, position.hands[side].length);
    if (limit === 0) return false;
    this.board = new Board(position);
    this.attacker = SIDES.indexOf(side);
    const mover = SIDES.indexOf(position.turn);
    const moverSucceeds = this.board.winningColumn(mover) !== 0 || this.succeeds(mover, limit, 0);
    return moverSucceeds === (mover === this.attacker);
  }

  /** Whether the side to move, which has no win on the spot, wins as attacker or holds out as defender. */
  private succeeds(side: number, moves: number, ply: number): boolean {
    const { board, table, list } = this;
    const attacking = side === this.attacker;
    // The short cuts for the last two moves rely on the attacker never having to pass.
    const ending = moves <= 2 && !board.couldFillUp();
    if (ending && moves === 1) return !attacking && this.survivesLastMove(side);
    if (attacking && moves === 1 && board.canMove(side)) return false;
    if (this.positions >= this.nextCheck) this.checkBudget();

    table.locate(board, side, this.attacker, ply);
    const known = table.recall(ply, moves);
    if (known !== UNKNOWN) return (known === WINS) === attacking;

    let success = false;
    if (!board.canMove(side)) {
      success = board.canMove(side ^ 1) ? this.opponentFails(side, moves, ply) : !attacking;
    } else if (attacking && ending) {
      success = this.winsInTwo(side);
    } else {
      list.fill(board, side, ply, attacking);
      while (!success) {
        const move = list.take(ply);
        if (move === 0) break;
        this.positions++;
        board.drop(side, columnOf(move), sizeOf(move));
        success = this.opponentFails(side, attacking ? moves - 1 : moves, ply);
        board.undo(side, columnOf(move), sizeOf(move));
        if (success) list.killers[ply] = move;
      }
    }
    table.remember(ply, moves, success === attacking);
    return success;
  }

  private opponentFails(side: number, moves: number, ply: number): boolean {
    return this.board.winningColumn(side ^ 1) === 0 && !this.succeeds(side ^ 1, moves, ply + 1);
  }

  /** Most of the tree is here, so drops that threaten nothing are not even made. */
  private winsInTwo(side: number): boolean {
    const { board } = this;
    const mayWait = this.quietColumns() >= 2;
    for (let column = FIRST; column < board.end; column++) {
      const useful = mayWait && board.winningRows(side, column) === 0 ? board.pairingRows(side, column) : -1;
      for (let hand = useful === 0 ? 0 : board.hands[side]!; hand !== 0; hand &= hand - 1) {
        const size = lowestBit(hand);
        const row = board.landingRow(column, size);
        if (row === board.size || ((useful >> row) & 1) === 0) continue;
        this.positions++;
        board.drop(side, column, size);
        const wins = !this.survivesLastMove(side ^ 1) && board.winningColumn(side ^ 1) === 0;
        board.undo(side, column, size);
        if (wins) return true;
      }
    }
    return false;
  }

  /** Up to two columns where the defender can drop anything without opening a win. */
  private quietColumns(): number {
    const { board } = this;
    let count = 0;
    for (let column = FIRST; column < board.end && count < 2; column++) {
      if (board.winningRows(this.attacker, column) === 0 && board.landingRow(column, 0) < board.size) count++;
    }
    return count;
  }

  private survivesLastMove(side: number): boolean {
    const { board, attacker } = this;
    const threatened = board.winningColumn(attacker);
    if (!threatened && this.quietColumns() > 0) return true;
    if (!board.canMove(side)) return !threatened;

    // The threatened column first, since a block there usually does.
    if (threatened && this.defendsIn(side, threatened)) return true;
    const from = threatened ? Math.max(FIRST, threatened - 2) : FIRST;
    const to = threatened ? Math.min(board.end, threatened + 3) : board.end;
    for (let column = from; column < to; column++) {
      if (column !== threatened && this.defendsIn(side, column)) return true;
    }
    return false;
  }

  private defendsIn(side: number, column: number): boolean {
    const { board } = this;
    for (let hand = board.hands[side]!; hand !== 0;) {
      const size = 31 - Math.clz32(hand);
      hand ^= 1 << size;
      if (board.landingRow(column, size) === board.size) break;
      this.positions++;
      board.drop(side, column, size);
      const safe = board.winningColumn(side ^ 1) === 0;
      board.undo(side, column, size);
      if (safe) return true;
    }
    return false;
  }

  private checkBudget(): void {
    if (this.positions >= this.budget) throw new OverBudget();
    this.onProgress?.(this.positions);
    this.nextCheck = Math.min(this.budget, this.positions + POSITIONS_BETWEEN_REPORTS);
  }
}

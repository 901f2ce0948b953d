import { isRefusal } from '../../../core/result';
import { type Drop, dropPiece, legalDrops, opponentOf, type Position } from '../rules/position';
import { OverBudget, type Solver } from './solver';

/** What a drop is worth to the side that makes it. */
export interface Verdict {
  value: 'win' | 'draw' | 'loss';
  /** The winner's own moves to the end; for a draw, how many moves each side was searched. */
  moves: number;
  /** Wins and losses always are. A draw is an estimate until the search has reached the last piece. */
  proven: boolean;
}

export interface Option {
  drop: Drop;
  after: Position;
}

export interface Mark {
  drop: Drop;
  verdict: Verdict;
}

export function optionsIn(position: Position): Option[] {
  return legalDrops(position).flatMap((drop) => {
    const after = dropPiece(position, drop);
    return isRefusal(after) ? [] : [{ drop, after }];
  });
}

/** No game outlasts this many moves by either side. */
export function horizonOf({ hands }: Position): number {
  return Math.max(hands.cups.length, hands.mugs.length);
}

/** Whether it cannot lose, though a win may have been missed. */
export function isSafe({ value, moves }: Verdict, position: Position): boolean {
  return value === 'win' || (value === 'draw' && moves === horizonOf(position));
}

/** Runs a search until it ends or its budget is spent; what it had written down by then stands. */
export function withinBudget(search: () => void): void {
  try {
    search();
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
  }
}

export function markDrops(position: Position, solver: Solver, options = optionsIn(position)): Mark[] {
  const { turn } = position;
  const horizon = horizonOf(position);
  const marks = options.map((option): Option & Mark => ({
    ...option,
    verdict: { value: 'draw', moves: 0, proven: false },
  }));

  withinBudget(() => {
    for (let moves = 1; moves <= horizon; moves++) {
      for (const mark of marks.filter(({ verdict }) => !verdict.proven)) {
        if (solver.forcesWin(mark.after, turn, moves - 1))
          mark.verdict = { value: 'win', moves, proven: true };
        else if (solver.forcesWin(mark.after, opponentOf(turn), moves))
          mark.verdict = { value: 'loss', moves, proven: true };
        else mark.verdict = { value: 'draw', moves, proven: moves === horizon };
      }
    }
  });
  return marks.map(({ drop, verdict }) => ({ drop, verdict }));
}

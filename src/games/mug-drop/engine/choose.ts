import type { Random } from '../../../core/random';
import type { Level } from '../rules/match';
import { legalDrops, opponentOf, type Position } from '../rules/position';
import { isProvable } from './budget';
import { byPromise, byTraps } from './ranking';
import type { Solver } from './solver';
import { horizonOf, type Mark, type Option, optionsIn, withinBudget } from './verdict';

/** How many of its own moves ahead a level sees a win, and how many of its opponent's a loss. */
const SIGHT: Record<Level, { wins: number; losses: number }> = {
  deckhand: { wins: 1, losses: 0 },
  sailor: { wins: 1, losses: 1 },
  captain: { wins: 3, losses: 2 },
  master: { wins: Infinity, losses: Infinity },
};

/** Where nothing can be proven yet, a trap is a risk, and so is whim. */
const CAUTIOUS_FROM_HAND = 7;
const CAUTIOUS_WHIM = 3;

export function rankForMaster(position: Position, solver: Solver, random: Random): Option[] {
  const isCautious =
    !isProvable(position.setup) && position.hands[position.turn].length >= CAUTIOUS_FROM_HAND;
  return isCautious ? byPromise(position, random, CAUTIOUS_WHIM) : byTraps(position, solver, random);
}

/**
 * Looks one move further each round, so that it has the quickest win or the longest defence whenever its budget
 * runs out. With no budget, Master's choice is always proven.
 */
export function chooseDrop(position: Position, level: Level, solver: Solver, random: Random): Mark {
  const { turn } = position;
  const sight = SIGHT[level];
  const horizon = horizonOf(position);
  let choice: Mark = { drop: legalDrops(position)[0]!, verdict: { value: 'draw', moves: 0, proven: false } };

  withinBudget(() => {
    const standing =
      level === 'master' ? rankForMaster(position, solver, random) : random.shuffle(optionsIn(position));
    choice.drop = standing[0]!.drop;
    for (let moves = 1; moves <= Math.min(horizon, sight.wins); moves++) {
      const winner =
        solver.forcesWin(position, turn, moves) &&
        standing.find(({ after }) => solver.forcesWin(after, turn, moves - 1));
      if (winner) {
        choice = { drop: winner.drop, verdict: { value: 'win', moves, proven: true } };
        return;
      }
      if (moves > sight.losses) continue;

      // A refuted choice gives way at once to one that lasts as long, in case the budget runs out on this round.
      const holds = ({ drop, after }: Option): boolean => {
        if (solver.forcesWin(after, opponentOf(turn), moves - 1)) return false;
        choice = { drop, verdict: { value: 'draw', moves: moves - 1, proven: false } };
        return !solver.forcesWin(after, opponentOf(turn), moves);
      };
      const first = standing.findIndex(holds);
      choice.verdict =
        first < 0
          ? { value: 'loss', moves, proven: true }
          : { value: 'draw', moves, proven: moves === horizon };
      if (first < 0) return;
      standing.splice(0, first);
    }
  });
  return choice;
}

import type { Random } from '../../../core/random';
import type { Level } from '../rules/match';
import { opponentOf, type Position } from '../rules/position';
import { bookMarks } from './book';
import type { Solver } from './solver';
import { horizonOf, type Mark, type Option, optionsIn, whileTimeLasts } from './verdict';

/** How many of its own moves ahead a level sees a win, and how many of its opponent's a loss. */
const SIGHT: Record<Level, { wins: number; losses: number }> = {
  deckhand: { wins: 1, losses: 0 },
  sailor: { wins: 1, losses: 1 },
  captain: { wins: 3, losses: 2 },
  master: { wins: Infinity, losses: Infinity },
};

const WHIM = 5;

/** Between drops that the search cannot tell apart: knock pieces out, stay central, save the big ones. */
function appeal({ drop, after }: Option): number {
  const { removed, piece } = after.last!;
  const taken = removed.filter(({ side }) => side !== piece.side).length;
  const fromEdge = Math.min(drop.column - 1, after.setup.board - drop.column, 2);
  return 6 * taken - 6 * (removed.length - taken) + 2 * fromEdge - drop.size / 2;
}

/** The likeliest-looking drops first, with enough whim that no two games go alike. */
export function rankOptions(position: Position, random: Random): Option[] {
  return random
    .shuffle(optionsIn(position))
    .map((option) => ({ option, score: appeal(option) + random.int(0, WHIM) }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ option }) => option);
}

/** Looks one move further each round, so that it has the quickest win or the longest defence whenever it is stopped. */
export function chooseDrop(position: Position, level: Level, solver: Solver, random: Random): Mark {
  const { turn } = position;
  const sight = SIGHT[level];
  const horizon = horizonOf(position);
  const standing = level === 'master' ? rankOptions(position, random) : random.shuffle(optionsIn(position));

  const fromBook = level === 'master' ? bookMarks(position) : [];
  if (fromBook.length > 0) return random.pick(fromBook);

  let choice: Mark = { drop: standing[0]!.drop, verdict: { value: 'draw', moves: 0, proven: false } };
  whileTimeLasts(() => {
    for (let moves = 1; moves <= Math.min(horizon, sight.wins); moves++) {
      const winner = standing.find(({ after }) => solver.forcesWin(after, turn, moves - 1));
      if (winner) {
        choice = { drop: winner.drop, verdict: { value: 'win', moves, proven: true } };
        return;
      }
      if (moves > sight.losses) continue;
      // A refuted choice gives way at once to one that lasts as long, in case time runs out on this round.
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

// All of Mug Drop's rules and engine that another game may use.
import type { Random } from '../../../core/random';
import { makeDrop } from '../rules/notation';
import { dropPiece, type Position, startPosition } from '../rules/position';
import { makeMugPuzzle, parseMugPuzzle, playMugAttempt } from '../rules/puzzle';
import { chooseDrop } from './choose';
import { Solver } from './solver';
import { Table } from './table';
import { optionsIn } from './verdict';

const SETUP = { board: 5, pieces: 6 };
const MOST_WINNING_DROPS = 4;

/** Plays careless games until Cups can force a win in exactly this many moves, and in few ways. */
function deal(winIn: number, random: Random): string {
  const solver = new Solver(new Table(12));
  for (;;) {
    let position = startPosition(SETUP);
    const moves: string[] = [];
    while (!position.result) {
      if (position.turn === 'cups' && moves.length >= 4 && solver.forcesWin(position, 'cups', winIn)) {
        const ways = optionsIn(position).filter(({ after }) =>
          solver.forcesWin(after, 'cups', winIn - 1),
        ).length;
        if (ways > MOST_WINNING_DROPS || solver.forcesWin(position, 'cups', winIn - 1)) break;
        return makeMugPuzzle({ setup: SETUP, moves, winIn });
      }
      const { drop } = chooseDrop(position, 'sailor', solver, random);
      moves.push(makeDrop(drop));
      position = dropPiece(position, drop) as Position;
    }
  }
}

/** Whether a reply has shown that the win is gone, so that there is no point in playing on. It searches. */
function isHopeless(text: string, drops: string[]): boolean {
  const { position, movesLeft, passed } = playMugAttempt(parseMugPuzzle(text)!, drops)!;
  return (
    passed === null &&
    position.turn === 'cups' &&
    !new Solver(new Table(8)).forcesWin(position, 'cups', movesLeft)
  );
}

export const MUG_PUZZLES = {
  deal,
  isHopeless,
  isPuzzle: (text: string): boolean => parseMugPuzzle(text) !== undefined,
  /** Null while the attempt goes on, and undefined if a drop is against the rules. */
  judge: (text: string, drops: string[]): boolean | null | undefined =>
    playMugAttempt(parseMugPuzzle(text)!, drops)?.passed,
};

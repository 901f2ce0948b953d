// All of Mug Drop's rules and engine that another game may use.
import type { Random } from '../../../core/random';
import { PUZZLES } from '../rules/ladder';
import { parseMugPuzzle, playMugAttempt } from '../rules/puzzle';
import { Solver } from './solver';
import { Table } from './table';

/** Larger boards do not fit a dialog on a phone. */
const LARGEST_BOARD = 5;

/** One of the puzzles, won in exactly this many moves. */
function deal(winIn: number, random: Random): string {
  const pool = PUZZLES.filter(
    ({ text, rung }) => text.includes(`w${winIn}:`) && Number(text[1]) <= LARGEST_BOARD && rung <= 2 * winIn,
  );
  return random.pick(pool).text;
}

/** Whether a reply has shown that the win is gone. Version 1 worked this out at each load, and stored nothing. */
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

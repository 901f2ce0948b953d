import { splitMoves } from '../../../core/move-list';
import { isRefusal, type Refusal } from '../../../core/result';
import { Solver } from '../../mug-drop/engine/solver';
import { Table } from '../../mug-drop/engine/table';
import { playThrough } from '../../mug-drop/rules/notation';
import type { Position } from '../../mug-drop/rules/position';
import type { PuzzleOf } from './plan';

export interface MugAttempt {
  position: Position;
  /** How many more drops the player, always Cups, may make. */
  movesLeft: number;
  /** Null while the attempt goes on. */
  passed: boolean | null;
}

export function playMugAttempt(
  { setup, moves, winIn }: PuzzleOf<'mug'>,
  drops: string[],
): MugAttempt | Refusal {
  const positions = playThrough(setup, [...splitMoves(moves), ...drops]);
  if (isRefusal(positions)) return positions;
  const position = positions.at(-1)!;
  const played = positions
    .slice(positions.length - drops.length)
    .filter(({ last }) => last?.piece.side === 'cups').length;
  const movesLeft = winIn - played;
  if (position.result || movesLeft === 0) return { position, movesLeft, passed: position.result === 'cups' };
  // Once the reply has shown that the win is gone, there is no point in playing on.
  const hopeless =
    position.turn === 'cups' && !new Solver(new Table(8)).forcesWin(position, 'cups', movesLeft);
  return { position, movesLeft, passed: hopeless ? false : null };
}

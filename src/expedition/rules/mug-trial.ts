import { splitMoves } from '../../core/move-list';
import { isRefusal, type Refusal } from '../../core/result';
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
  return {
    position,
    movesLeft,
    passed: position.result || movesLeft === 0 ? position.result === 'cups' : null,
  };
}

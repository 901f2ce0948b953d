import { isProblem } from '../../../core/result';
import { playThrough } from './notation';
// What Mug Drop lends to other games: a position in which Cups can force a win.
import type { Position, Setup } from './position';

export interface MugPuzzle {
  setup: Setup;
  /** The drops that lead to it. */
  moves: string[];
  winIn: number;
}

export interface MugAttempt {
  position: Position;
  /** How many more drops the player, always Cups, may make. */
  movesLeft: number;
  /** Null while there are moves left to make. */
  passed: boolean | null;
}

/** `m5x6w2:35-55-22-26` is 6 pieces on 5×5, won in 2 after those drops. */
export function makeMugPuzzle({ setup, moves, winIn }: MugPuzzle): string {
  return `m${setup.board}x${setup.pieces}w${winIn}:${moves.join('-')}`;
}

export function parseMugPuzzle(text: string): MugPuzzle | undefined {
  const parts = /^m([4-9])x([4-9])w([1-9]):([\d-]{0,60})$/.exec(text);
  if (!parts) return undefined;
  const setup = { board: Number(parts[1]), pieces: Number(parts[2]) };
  const puzzle = { setup, winIn: Number(parts[3]), moves: parts[4]!.split('-').filter(Boolean) };
  return playMugAttempt(puzzle, [])?.passed === null ? puzzle : undefined;
}

/** Undefined if a drop is against the rules. */
export function playMugAttempt({ setup, moves, winIn }: MugPuzzle, drops: string[]): MugAttempt | undefined {
  const positions = playThrough(setup, [...moves, ...drops]);
  if (isProblem(positions)) return undefined;
  const position = positions.at(-1)!;
  const movesLeft =
    winIn - positions.slice(moves.length + 1).filter(({ last }) => last?.piece.side === 'cups').length;
  return {
    position,
    movesLeft,
    passed: position.result || movesLeft === 0 ? position.result === 'cups' : null,
  };
}

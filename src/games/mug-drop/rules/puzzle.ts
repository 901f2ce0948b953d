// A position in which the side to move can force a win, or has one move that saves the game.
import { isProblem } from '../../../core/result';
import { capitalised, plural } from '../../../core/words';
import { makeDrop, parseDrop, playThrough } from './notation';
import { type Drop, isSymmetric, mirrored, type Position, type Setup } from './position';

export const PUZZLES_PATH = '/mug-drop/puzzles';

export interface MugPuzzle {
  setup: Setup;
  /** The drops that lead to it. */
  moves: string[];
  start: Position;
  /** A save has one move. */
  winIn: number;
  /** The only drop that does not lose, where that is the task. */
  save?: Drop;
}

export interface MugAttempt {
  position: Position;
  /** How many more drops the player may make. */
  movesLeft: number;
  /** Null while there are moves left to make. */
  passed: boolean | null;
}

/** `m5x6w2:35-55-22-26` is 6 pieces on 5×5, won in 2 after those drops. With `s34` for `w2`, that drop is the only save. */
export function parseMugPuzzle(text: string): MugPuzzle | undefined {
  const [, board, pieces, winIn = 1, save = '', drops] =
    /^m([4-9])x([4-9])(?:w([1-9])|s(\d\d)):([\d-]{0,60})$/.exec(text) ?? [];
  if (drops === undefined) return undefined;
  const [setup, moves] = [{ board: Number(board), pieces: Number(pieces) }, drops.split('-').filter(Boolean)];
  const positions = playThrough(setup, moves);
  if (isProblem(positions) || positions.at(-1)!.result) return undefined;
  return { setup, moves, start: positions.at(-1)!, winIn: Number(winIn), save: parseDrop(save) };
}

/** Undefined if a drop is against the rules. */
export function playMugAttempt(
  { setup, moves, start, winIn, save }: MugPuzzle,
  drops: string[],
): MugAttempt | undefined {
  const positions = playThrough(setup, [...moves, ...drops]);
  if (isProblem(positions)) return undefined;
  const position = positions.at(-1)!;
  const movesLeft =
    winIn - positions.slice(moves.length + 1).filter(({ last }) => last?.piece.side === start.turn).length;
  if (save && drops.length > 0) {
    const isSaved = [save, ...(isSymmetric(start) ? [mirrored(setup, save)] : [])]
      .map(makeDrop)
      .includes(drops[0]!);
    // A wrong one is not over until the reply has shown why.
    return { position, movesLeft, passed: isSaved || (position.result || drops.length > 1 ? false : null) };
  }
  return {
    position,
    movesLeft,
    passed: position.result || movesLeft === 0 ? position.result === start.turn : null,
  };
}

export function describeTask({ start, save }: MugPuzzle, movesLeft: number): string {
  const side = capitalised(start.turn);
  return save ? `Find the only move that saves ${side}.` : `Win as ${side} in ${plural(movesLeft, 'move')}.`;
}

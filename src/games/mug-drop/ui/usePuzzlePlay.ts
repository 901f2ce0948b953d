import { hash } from '../../../core/hash';
import { useAnswer } from '../../../ui/useAnswer';
import { bestDrop, reply } from '../engine-client';
import { forcedLine } from '../engine/turning-point';
import { type Frame, framesOf } from '../rules/frames';
import type { Drop, Position } from '../rules/position';
import type { MugPuzzle } from '../rules/puzzle';

interface Options {
  puzzle: MugPuzzle;
  drops: string[];
  position: Position;
  movesLeft: number;
  isOver: boolean;
  /** Whether the last drop was made in another tab. */
  isFollowing: boolean;
  onReply: (drop: Drop) => void;
  onHopeless: () => void;
}

/** Plays the defence, and says when its reply has shown that the win is gone. Gives whether the player may move. */
export function usePuzzlePlay({
  puzzle,
  drops,
  position,
  movesLeft,
  isOver,
  isFollowing,
  onReply,
  onHopeless,
}: Options): boolean {
  const isPlayers = position.turn === puzzle.start.turn;
  const moment = `${puzzle.moves.join()} ${drops.join()}`;
  const isAlive = useAnswer(isOver || drops.length === 0 ? null : moment, async (signal) => {
    if (!isPlayers) {
      const { drop } = await reply(position, 'master', { seed: hash(drops.join()), isFollowing }, { signal });
      if (!signal.aborted) onReply(drop);
      return false;
    }
    const { value, moves } = (await bestDrop(position, { signal })).verdict;
    const canWin = value === 'win' && moves <= movesLeft;
    if (!canWin && !signal.aborted) onHopeless();
    return canWin;
  });
  return !isOver && isPlayers && (drops.length === 0 || isAlive === true);
}

/** The puzzle's one move, and for a win, the best play that follows it. */
export function useSolution(puzzle: MugPuzzle | null): Frame[] | undefined {
  return useAnswer(puzzle && puzzle.moves.join(), async (signal) => {
    const { start, save, winIn } = puzzle!;
    if (save) return framesOf(start, [save], start.turn, 'The only save is');
    return framesOf(
      start,
      await forcedLine(start, (position) => bestDrop(position, { signal })),
      start.turn,
      `The win in ${winIn} begins with`,
    );
  });
}

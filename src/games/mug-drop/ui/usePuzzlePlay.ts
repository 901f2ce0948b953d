import { hash } from '../../../core/hash';
import { capitalised } from '../../../core/words';
import { useAnswer } from '../../../ui/useAnswer';
import { bestDrop, reply } from '../engine-client';
import { makeCommand } from '../rules/notation';
import { type Drop, dropPiece, type Position } from '../rules/position';
import type { MugPuzzle } from '../rules/puzzle';
import { reasonFor, type Threat, threatsOf } from '../rules/reasons';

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

/** The puzzle's one move, played, and why it works. */
export function useSolution(
  puzzle: MugPuzzle | null,
): { position: Position; threats: Threat[]; text: string } | undefined {
  return useAnswer(puzzle && puzzle.moves.join(), async (signal) => {
    const { start, save } = puzzle!;
    const { drop, verdict } = await bestDrop(start, { signal });
    const position = dropPiece(start, drop) as Position;
    const worth = save ? 'is the only save' : `wins in ${verdict.moves}`;
    return {
      position,
      threats: threatsOf(position, start.turn),
      text: `${capitalised(makeCommand(drop))} ${worth}. It ${reasonFor(start, drop)}.`,
    };
  });
}

import type { Position, Side } from '../rules/position';
import type { Mark, Verdict } from './verdict';

export interface TurningPoint {
  /** How many drops came before it. */
  index: number;
  better: Mark;
  /** What the drop that was played was worth instead. */
  played: Verdict;
}

const WORTH = { loss: -1, draw: 0, win: 1 };
const REVERSED = { loss: 'win', draw: 'draw', win: 'loss' } as const;

function seenFromOtherSide(verdict: Verdict): Verdict {
  return { ...verdict, value: REVERSED[verdict.value] };
}

/** The last drop by one of these sides that turned a win or a draw into something worse. */
export async function findTurningPoint(
  positions: Position[],
  sides: readonly Side[],
  bestDrop: (position: Position) => Promise<Mark>,
): Promise<TurningPoint | null> {
  const end = positions.at(-1)!;
  // Working backwards meets the small, certain searches first.
  let later: Verdict = end.result
    ? { value: end.result === 'draw' ? 'draw' : 'win', moves: 0, proven: true }
    : (await bestDrop(end)).verdict;

  for (let index = positions.length - 2; index >= 0; index--) {
    const position = positions[index]!;
    const played = position.turn === positions[index + 1]!.turn ? later : seenFromOtherSide(later);
    const better = await bestDrop(position);
    if (WORTH[better.verdict.value] > WORTH[played.value] && sides.includes(position.turn))
      return { index, better, played };
    later = better.verdict;
  }
  return null;
}

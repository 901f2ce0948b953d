import { type Drop, dropPiece, opponentOf, type Position, type Result, type Side } from '../rules/position';
import { isSafe, type Mark, type Verdict } from './verdict';

export interface TurningPoint {
  /** How many drops came before it. */
  index: number;
  better: Mark;
  /** What the drop that was played was worth instead. */
  played: Verdict['value'];
  /** Best play on both sides, as far as it is proven: after the drop that was played if it lost, and after the better one if that won. */
  punishment: Drop[];
  reward: Drop[];
}

export type Finding =
  | ({ kind: 'found' } & TurningPoint)
  | { kind: 'none' }
  /** The side that resigned still had this. */
  | { kind: 'resigned'; worth: 'win' | 'draw' }
  /** The drops after this many were sound, and the search could not settle the one before. */
  | { kind: 'unsettled'; index: number };

type BestDrop = (position: Position) => Promise<Mark>;

const WORTH = { loss: -1, draw: 0, win: 1 };

function worthTo(side: Side, result: Result): Verdict['value'] {
  return result === 'draw' ? 'draw' : result === side ? 'win' : 'loss';
}

function resultFor({ turn }: Position, { value }: Verdict): Result {
  return value === 'draw' ? 'draw' : value === 'win' ? turn : opponentOf(turn);
}

export async function forcedLine(from: Position, bestDrop: BestDrop): Promise<Drop[]> {
  if (from.result) return [];
  const { drop, verdict } = await bestDrop(from);
  return verdict.value === 'draw'
    ? []
    : [drop, ...(await forcedLine(dropPiece(from, drop) as Position, bestDrop))];
}

/** The last drop by one of these sides that turned a win or a draw into something worse. It rests only on proofs. */
export async function findTurningPoint(
  positions: Position[],
  sides: readonly Side[],
  bestDrop: BestDrop,
  resigned?: Side | null,
): Promise<Finding> {
  const end = positions.at(-1)!;
  const last = end.result ? undefined : await bestDrop(end);
  if (last && !last.verdict.proven) return { kind: 'unsettled', index: positions.length - 1 };
  // Working backwards meets the small searches first. This is the result of best play from the next position.
  let later = end.result ?? resultFor(end, last!.verdict);

  const worth = resigned && worthTo(resigned, later);
  if (worth && worth !== 'loss') return { kind: 'resigned', worth };

  for (let index = positions.length - 2; index >= 0; index--) {
    const position = positions[index]!;
    const played = worthTo(position.turn, later);
    if (played === 'win') continue;
    const better = await bestDrop(position);
    const { verdict } = better;
    const isBetter = WORTH[verdict.value] > WORTH[played] && isSafe(verdict, position);
    if (isBetter && sides.includes(position.turn)) {
      const punishment = played === 'loss' ? await forcedLine(positions[index + 1]!, bestDrop) : [];
      const reward =
        verdict.value === 'win'
          ? await forcedLine(dropPiece(position, better.drop) as Position, bestDrop)
          : [];
      return { kind: 'found', index, better, played, punishment, reward };
    }
    if (!verdict.proven) return { kind: 'unsettled', index: index + 1 };
    later = resultFor(position, verdict);
  }
  return { kind: 'none' };
}

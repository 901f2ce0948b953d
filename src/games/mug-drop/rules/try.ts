// One try at a puzzle, as a game of its own.
import * as v from 'valibot';
import { groupBy } from '../../../core/lists';
import { beginsMoves, replayMoves } from '../../../core/move-list';
import { isRefusal, type Played } from '../../../core/result';
import { type Deal, type Kind, recordFields } from '../../../logbook/rules/kind';
import { stepsAfter } from './ladder';
import type { MatchRefusal } from './match';
import { makeDrop, parseDrop } from './notation';
import { type Drop, dropPiece } from './position';
import { type MugAttempt, type MugPuzzle, parseMugPuzzle, playMugAttempt } from './puzzle';

export interface Try {
  puzzle: MugPuzzle;
  drops: string[];
  attempt: MugAttempt;
  outcome: 'solved' | 'missed' | null;
}

/** `concede` is also played for the player, once a search has shown that the win is gone. */
export type TryMove = { kind: 'drop'; drop: Drop } | { kind: 'concede' };

export function applyTryMove(state: Try, move: TryMove): Played<Try, never> | MatchRefusal {
  if (state.outcome) return { refusal: 'over' };
  if (move.kind === 'concede') return { state: { ...state, outcome: 'missed' }, events: [] };
  const next = dropPiece(state.attempt.position, move.drop);
  if (isRefusal(next)) return next;
  const drops = [...state.drops, makeDrop(move.drop)];
  const attempt = playMugAttempt(state.puzzle, drops)!;
  return {
    state: {
      ...state,
      drops,
      attempt,
      outcome: attempt.passed === null ? null : attempt.passed ? 'solved' : 'missed',
    },
    events: [],
  };
}

const Fields = v.object({
  ...recordFields('mug-puzzle', 1),
  puzzle: v.pipe(v.string(), v.maxLength(80)),
  /** Both sides' drops, and `Q` to concede. */
  moves: v.string(),
  result: v.optional(v.picklist(['solved', 'missed'])),
});
export type TryRecord = v.InferOutput<typeof Fields>;

export function replayTry({ puzzle: text, moves }: Deal<TryRecord>): Try | undefined {
  const puzzle = parseMugPuzzle(text);
  if (!puzzle) return undefined;
  const parse = (word: string): TryMove | undefined => {
    const drop = parseDrop(word);
    return word === 'Q' ? { kind: 'concede' } : drop && { kind: 'drop', drop };
  };
  const first: Try = { puzzle, drops: [], attempt: playMugAttempt(puzzle, [])!, outcome: null };
  return replayMoves(first, moves, parse, applyTryMove)?.at(-1);
}

export const TRIES: Kind<TryRecord> = {
  name: 'mug-puzzle',
  version: 1,
  schema: v.pipe(
    Fields,
    v.check((record) => record.result !== undefined || replayTry(record) !== undefined),
  ),
  begins: (first, second) =>
    first.puzzle === second.puzzle &&
    (first.result ? first.moves === second.moves : beginsMoves(first.moves, second.moves)),
  file: ({ puzzle, moves, result }) => ({ place: puzzle, stage: result ? 'done' : moves ? 'open' : 'dealt' }),
};

export interface Progress {
  steps: number;
  tried: Set<string>;
  solved: Set<string>;
}

/** Only a puzzle's first try moves the ladder. */
export function progressFrom(records: TryRecord[]): Progress {
  const inOrder = records.toSorted((a, b) => a.playedAt - b.playedAt);
  const firsts = [...groupBy(inOrder, ({ puzzle }) => puzzle).values()].map(([first]) => first!);
  return {
    steps: stepsAfter(firsts.map(({ puzzle, result }) => ({ text: puzzle, isSolved: result === 'solved' }))),
    tried: new Set(firsts.map(({ puzzle }) => puzzle)),
    solved: new Set(records.filter(({ result }) => result === 'solved').map(({ puzzle }) => puzzle)),
  };
}

// One try at a puzzle, as a game of its own.
import * as v from 'valibot';
import { replayMoves } from '../../../core/move-list';
import { isRefusal, type Played } from '../../../core/result';
import { type Deal, type Kind, recordFields } from '../../../logbook/rules/kind';
import { beginsWithSame } from '../../../logbook/rules/merge';
import type { Tally } from '../../../logbook/rules/tally';
import { PUZZLES, stepsAfter } from './ladder';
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
  ...recordFields('mug-puzzle'),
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

/** The tally's name for when a puzzle first ended so. */
function firstTime(result: 'solved' | 'missed', puzzle: string): string {
  return `${result} ${puzzle}`;
}

export const TRIES: Kind<TryRecord> = {
  name: 'mug-puzzle',
  version: 1,
  schema: v.pipe(
    Fields,
    v.check((record) => record.result !== undefined || replayTry(record) !== undefined),
  ),
  begins: beginsWithSame(({ puzzle }) => puzzle),
  file: ({ puzzle, moves, result }) => ({
    place: puzzle,
    stage: result ? 'done' : moves ? 'open' : 'dealt',
    earliest: result && [firstTime(result, puzzle)],
  }),
};

export interface Progress {
  steps: number;
  tried: Set<string>;
  solved: Set<string>;
}

/** Only a puzzle's first try moves the ladder. */
export function progressFrom(tally: Tally): Progress {
  const firsts = PUZZLES.flatMap(({ text }) => {
    const [solved = Infinity, missed = Infinity] = [
      tally[firstTime('solved', text)],
      tally[firstTime('missed', text)],
    ];
    const at = Math.min(solved, missed);
    return at === Infinity ? [] : [{ text, at, isSolved: solved < missed, wasEverSolved: solved < Infinity }];
  });
  return {
    steps: stepsAfter(firsts.toSorted((a, b) => a.at - b.at)),
    tried: new Set(firsts.map(({ text }) => text)),
    solved: new Set(firsts.filter(({ wasEverSolved }) => wasEverSolved).map(({ text }) => text)),
  };
}

import { appendMove } from '../../core/move-list';
import { Reader } from '../../logbook/reader';
import { createRunner } from '../../logbook/runner';
import { readTally } from '../../logbook/tallies';
import { nextPuzzle, rungAt, type Theme } from './rules/ladder';
import type { MatchRefusal } from './rules/match';
import { describeLastDrop, describeMatchRefusal } from './rules/narration';
import { makeDrop } from './rules/notation';
import { PUZZLES_PATH } from './rules/puzzle';
import {
  applyTryMove,
  type Progress,
  progressFrom,
  replayTry,
  TRIES,
  type Try,
  type TryMove,
  type TryRecord,
} from './rules/try';

export const usePuzzle = createRunner<TryRecord, Try, TryMove, never, MatchRefusal>({
  kind: TRIES,
  replay: replayTry,
  apply: applyTryMove,
  write: (record, move, { outcome }) => ({
    ...record,
    moves: appendMove(record.moves, move.kind === 'drop' ? makeDrop(move.drop) : 'Q'),
    result: outcome ?? undefined,
  }),
  narrate: (_, { attempt }) => describeLastDrop(attempt.position) || ' ',
  explain: describeMatchRefusal,
  soundOf: (_, { outcome, attempt }) =>
    outcome
      ? outcome === 'solved'
        ? 'won'
        : 'wrong'
      : attempt.position.last?.removed.length
        ? 'knock'
        : 'clink',
});

export async function readProgress(reader: Reader): Promise<Progress> {
  return progressFrom(await readTally(reader, TRIES));
}

export function puzzleAddress(text: string, theme?: Theme): string {
  return `${PUZZLES_PATH}?p=${text}${theme ? `&theme=${theme}` : ''}`;
}

export function nextAddress({ steps, tried, solved }: Progress, theme?: Theme): string {
  return puzzleAddress(nextPuzzle(rungAt(steps), tried, solved, theme).text, theme);
}

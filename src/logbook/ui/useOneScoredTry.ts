import { useEffect } from 'react';
import type { Deal, Kind } from '../rules/kind';
import { listAt } from '../rules/lists';
import type { Scorable } from '../rules/scored';
import type { RunnerStore, Running } from '../runner';
import { useLogbook } from './useLogbook';

/**
 * For a place that has one scored try. If another tab or device has begun it, an untouched game gives way to
 * that one; if one has finished it, a game under way here goes on as practice.
 */
export function useOneScoredTry<R extends Scorable, State, Move>(
  store: RunnerStore<R, State, Move>,
  kind: Kind<R>,
  game: Running<R, State> | null | undefined,
): void {
  const filing = game && !game.record.practice ? kind.file(game.record) : undefined;
  const place = filing?.place;
  const first = useLogbook(place, async (reader) =>
    place ? (await reader.list(kind, listAt(place), 1))[0] : undefined,
  );
  const rival =
    first && first.record.id !== game?.record.id && kind.file(first.record).place === place
      ? first
      : undefined;
  const stage = filing?.stage;

  useEffect(() => {
    if (!rival) return;
    const { annotate, resume } = store.getState();
    const theirs = kind.file(rival.record);
    if (stage === 'dealt' && theirs.stage !== 'dealt') resume(rival);
    else if (stage === 'open' && theirs.first) annotate({ practice: true } as Partial<Deal<R>>, true);
  }, [rival, stage, store, kind]);
}

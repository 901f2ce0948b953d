import { useLayoutEffect } from 'react';
import { useAnswer } from '../../ui/useAnswer';
import type { Deal, GameRecord } from '../rules/kind';
import { type RunnerStore, type Running, settledIn } from '../runner';

/** The game at a place: undefined while it is being read, and null if there is none and nothing deals one. */
export function useGame<R extends GameRecord, State, Move>(
  store: RunnerStore<R, State, Move>,
  place: string,
  deal?: () => Promise<Deal<R>>,
  unsaved?: boolean,
): Running<R, State> | null | undefined {
  const game = store((runner) => (runner.place === place ? settledIn(runner) : undefined));
  useLayoutEffect(() => void store.getState().open(place), [store, place]);
  useAnswer(game === null && deal ? place : null, async (signal) => {
    const dealt = await deal!();
    if (!signal.aborted) store.getState().begin(dealt, unsaved);
  });

  return game;
}

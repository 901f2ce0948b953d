import { useAnswer } from '../../../ui/useAnswer';
import { type Hunt, useHunt } from '../store';

/** Notes the par in the record. Doing so after the first step also has the worker warm before a hint is wanted. */
export function usePar({ record }: Hunt): void {
  useAnswer(record.par === undefined && record.moves !== '' ? record.id : null, async (signal) => {
    // If the Navigator cannot be fetched, only par is missing.
    const par = await import('../navigator-client')
      .then(({ askNavigator }) => askNavigator((navigator) => navigator.par(record.island)))
      .catch(() => undefined);
    if (par !== undefined && !signal.aborted) useHunt.getState().annotate({ par });
  });
}

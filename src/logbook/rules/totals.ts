import { groupBy, minBy } from '../../core/lists';
import { addCounts, type Tally, WITHIN_A_TRY } from './tally';

/** A stored tally, with the best try at each thing counted once. */
export function totalsIn(stored: Tally): Tally {
  const totals = { ...stored };
  const tries = Object.keys(stored).filter((name) => name.includes(WITHIN_A_TRY));
  for (const name of tries) delete totals[name];
  const parsed = tries.toSorted().map((name) => name.split(WITHIN_A_TRY));
  for (const rivals of groupBy(parsed, ([thing]) => thing).values())
    addCounts(totals, minBy(rivals, ({ length }) => -length)!.slice(1));
  return totals;
}

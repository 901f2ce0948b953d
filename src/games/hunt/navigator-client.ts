import { inBackground } from '../../platform/background';
import type { navigatorService } from './navigator/service';
import { parseIsland } from './rules/notation';
import { finishedHunts } from './saves';

export const askNavigator = inBackground<typeof navigatorService>(
  () => new Worker(new URL('./navigator.worker.ts', import.meta.url), { type: 'module' }),
);

let latest: { island: string; par: number } | undefined;

/** A game's par: from its record, or worked out now and stored there if the game is finished. */
export async function parOf(id: string, island: string): Promise<number> {
  const known = finishedHunts.get(id)?.par ?? (latest?.island === island ? latest.par : undefined);
  const par = known ?? (await askNavigator((navigator) => navigator.par(parseIsland(island)!)));
  latest = { island, par };
  const finished = finishedHunts.get(id);
  if (finished?.par === null) finishedHunts.add({ ...finished, par });
  return par;
}

import { seededRandom } from '../../core/random';
import { freshId, freshSeed } from '../../platform/entropy';
import { chooseStatements } from '../../questions/python/choose';
import { dealIsland } from './rules/deal';
import { makeIsland } from './rules/notation';
import { finishedHunts } from './saves';
import { isUnderWay, useHunt } from './store';

/** Enough to meet the whole bank, and few enough to read at once however long the history is. */
const HUNTS_REMEMBERED = 1000;

export function dealHunt(): void {
  const random = seededRandom(freshSeed());
  const history = finishedHunts.latest(HUNTS_REMEMBERED).map(({ python }) => python);
  const island = makeIsland(dealIsland(random, chooseStatements(random, history)));
  useHunt.getState().begin({ id: freshId(), island, moves: '' });
}

/** Leaves a daily or a shared map for the ordinary hunt: the one in progress, or else a new one. */
export function goToOrdinaryHunt(): void {
  if (!isUnderWay(useHunt.getState().hunt)) dealHunt();
  location.hash = '/';
}

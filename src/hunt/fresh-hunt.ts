import { seededRandom } from '../core/random';
import { freshId, freshSeed } from '../platform/entropy';
import { chooseStatements } from './questions/choose';
import { dealIsland } from './rules/deal';
import { makeIsland } from './rules/notation';
import type { HuntRecord } from './rules/record';
import { finishedHunts } from './saves';

/** Enough to meet the whole bank, and few enough to read at once however long the history is. */
const HUNTS_REMEMBERED = 1000;

export function freshHunt(): HuntRecord {
  const random = seededRandom(freshSeed());
  const history = finishedHunts.latest(HUNTS_REMEMBERED).map(({ python }) => python);
  return {
    id: freshId(),
    island: makeIsland(dealIsland(random, chooseStatements(random, history))),
    moves: '',
  };
}

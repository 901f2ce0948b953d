// What a voyage's seed decides before any island is drawn, and the port tells.
import type { Day } from '../../../core/days';
import { hash } from '../../../core/hash';
import { seededRandom } from '../../../core/random';
import { RELIC_NAMES, type RelicName, RELICS } from '../relics/list';
import { type Route, ROUTE_RULES, STAGES } from './stages';

const RELICS_OFFERED = 3;

export interface Forecast {
  hoards: number;
  /** Of those. */
  guards: number;
  /** The gold in one more hoard, which only a compass finds; 0 if there is none. */
  buried: number;
  /** About the best that can be had bare-handed. */
  haul: number;
  /** For a search with no step wasted. */
  wage: number;
}

export function forecastFor(seed: number, stage: number, route: Route): Forecast {
  const random = seededRandom(hash(`forecast ${seed} ${stage} ${route}`));
  const { hoards, haul } = STAGES[stage]!;
  const { guards, richness, wage } = ROUTE_RULES[route];
  return {
    hoards,
    guards: stage === 0 ? 0 : random.pick(guards),
    buried: stage === 0 ? 0 : random.pick([0, 8, 12, 16]),
    haul: Math.round(haul * richness),
    wage,
  };
}

/** In the port after this island. No relic is offered twice on a voyage. */
export function offerAfter(seed: number, stage: number, week?: Day): RelicName[] {
  const names = RELIC_NAMES.filter((name) => !week || week >= (RELICS[name].firstWeek ?? week));
  const shuffled = seededRandom(hash(`relics ${seed}`)).shuffle(names);
  return stage === STAGES.length - 1
    ? []
    : shuffled.slice(stage * RELICS_OFFERED, (stage + 1) * RELICS_OFFERED);
}

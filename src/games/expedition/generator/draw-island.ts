import type { Day } from '../../../core/days';
import { hash } from '../../../core/hash';
import { range } from '../../../core/lists';
import { type Random, seededRandom } from '../../../core/random';
import { GUARDIAN } from '../../../island/obstacles/guardian/rules';
import type { ObstacleKind } from '../../../island/rules/challenge';
import { squareName } from '../../../island/rules/grid';
import { GUARD_KINDS } from '../obstacles/kinds';
import { forecastFor, offerAfter } from '../rules/forecast';
import { islandOf } from '../rules/island';
import type { Plan, TidePlan } from '../rules/plan';
import type { Route } from '../rules/stages';
import type { Kit } from '../tide/kit';
import type { Shore } from '../tide/shore';
import { drawSearch } from './draw-search';
import { drawTide } from './draw-tide';

export interface Order {
  /** The voyage's. */
  seed: number;
  week?: Day;
  stage: number;
  route: Route;
  boatsLost: number;
  /** Left out where the island has to be the same for everyone. */
  kit?: Kit;
}

function spellOut(shore: Shore, stage: number, random: Random): Omit<TidePlan, 'wage' | 'offer'> {
  const { size, points, heights, timetable, openingTime, headStart } = shore;
  const name = (square: number): string => squareName(points[square]!, size);
  const kinds = random.shuffle(Object.values<ObstacleKind>(GUARD_KINDS));
  const guard = ({ deal, needsPython }: ObstacleKind): string[] =>
    needsPython ? [deal(random, stage), GUARDIAN.deal(random)] : [deal(random, stage)];
  return {
    heights: range(0, size - 1).map((row) => heights.slice(row * size, (row + 1) * size).join('')),
    timetable,
    openingTime,
    headStart,
    boat: name(shore.boat),
    hoards: shore.hoards.map(({ at, gold, lies }, index) => ({
      at: name(at),
      gold,
      ...(lies === 'guarded' && { guard: guard(kinds[index % kinds.length]!) }),
      ...(lies === 'buried' && { buried: true as const }),
    })),
  };
}

/** It depends on the order alone. The tide is drawn for the treasure, and is hidden until that is found. */
export function drawIsland({ seed, week, stage, route, boatsLost, kit }: Order): Plan {
  const random = seededRandom(hash(`island ${seed} ${stage} ${route} ${boatsLost}`));
  const forecast = forecastFor(seed, stage, route);
  for (;;) {
    const search = drawSearch(stage, route, random);
    const shore = drawTide(islandOf(search), stage, forecast, kit, random);
    const terms = { wage: forecast.wage, offer: offerAfter(seed, stage, week) };
    if (shore) return { ...search, tide: { ...spellOut(shore, stage, random), ...terms } };
  }
}

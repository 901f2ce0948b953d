import { hash } from '../src/core/hash';
import { range, sum } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import { drawIsland } from '../src/games/expedition/generator/draw-island';
import { RELIC_NAMES, type RelicName } from '../src/games/expedition/relics/list';
import { type Forecast, forecastFor } from '../src/games/expedition/rules/forecast';
import { islandOf, landOn } from '../src/games/expedition/rules/island';
import { type Item, ITEMS, TERMS, WARES } from '../src/games/expedition/rules/items';
import type { Plan } from '../src/games/expedition/rules/plan';
import { shoreOf } from '../src/games/expedition/rules/shore-plan';
import { type Route, ROUTES, STAGES } from '../src/games/expedition/rules/stages';
import { bestGreedyHaul } from '../src/games/expedition/tide/greedy';
import { type Kit, NO_KIT, tideFor } from '../src/games/expedition/tide/kit';
import { routeOf, type Run } from '../src/games/expedition/tide/run';
import { bestRun } from '../src/games/expedition/tide/solver';
import { findPath } from '../src/island/navigator/pathfinder';
import { playOut } from '../src/island/navigator/strategy';
import { chooseWares, costOf } from './expedition-players';
import { check, mean, median, percentile, processorTime } from './report';

const VOYAGES = Number(process.argv[2] ?? 100);
const SEEDS = process.argv[3] ?? 'bench';

const times = { drawing: [] as number[], solving: [] as number[] };
function timed<T>(job: keyof typeof times, work: () => T): T {
  const began = processorTime();
  const result = work();
  times[job].push(processorTime() - began);
  return result;
}

function best(plan: Plan, kit: Kit): Run | undefined {
  return bestRun(tideFor(shoreOf(plan), kit));
}

function greedOn(plan: Plan, kit: Kit): number {
  return bestGreedyHaul(tideFor(shoreOf(plan), kit)) / best(plan, kit)!.gold;
}

interface Landing {
  plan: Plan;
  kit: Kit;
  run: Run | undefined;
}

/** Each island is searched with no step wasted, and its best route is taken. */
function sail(
  forecasts: Forecast[],
  relics: RelicName[],
  isBuyer: boolean,
  draw: (stage: number, kit: Kit) => Plan,
): Landing[] {
  let [purse, wares] = [0, [] as Item[]];
  return forecasts.map((forecast, stage) => {
    const bought = isBuyer ? chooseWares(forecast, wares, purse) : [];
    const kit = {
      relics: relics.slice(0, stage),
      wares: ITEMS.filter((item) => [...wares, ...bought].includes(item)),
    };
    const plan = draw(stage, kit);
    const run = timed('solving', () => best(plan, kit));
    purse += forecast.wage - costOf(bought);
    wares = kit.wares.filter((item) => !run || !routeOf(run).some(({ by }) => by === item));
    return { plan, kit, run };
  });
}

function scoreOf(landings: Landing[]): number {
  return sum(landings.map(({ run }) => (run?.gold ?? 0) + TERMS.treasurePoints)) + TERMS.boatPoints;
}

/** How often each was on offer, and how often it was the best. A tie is shared. */
const contests = new Map<string, { offered: number; won: number }>();
function contest<Name extends string>(names: readonly Name[], merit: (name: Name) => number): Name {
  const merits = names.map(merit);
  const winners = names.filter((_, index) => merits[index] === Math.max(...merits));
  for (const name of names) {
    const { offered, won } = contests.get(name) ?? { offered: 0, won: 0 };
    contests.set(name, { offered: offered + 1, won: won + Number(winners.includes(name)) / winners.length });
  }
  return winners[0]!;
}

const voyages = range(1, VOYAGES).map((index) => {
  const seed = hash(`${SEEDS} ${index}`);
  const random = seededRandom(seed);
  const routes = STAGES.map((_, stage): Route => (stage === 0 ? 'calm' : random.pick(ROUTES)));
  const forecasts = routes.map((route, stage) => forecastFor(seed, stage, route));
  const draw = (stage: number, kit?: Kit): Plan =>
    drawIsland({ seed, stage, route: routes[stage]!, boatsLost: 0, kit });
  // Choices are compared on islands that do not depend on them, as the week's do not.
  const plans = STAGES.map((_, stage) => draw(stage));

  const relics: RelicName[] = [];
  for (const [stage, plan] of plans.slice(1).entries()) {
    const haulWith = (relic: RelicName): number =>
      sum(
        plans.slice(stage + 1).map((later) => best(later, { relics: [...relics, relic], wares: [] })!.gold),
      );
    relics.push(contest(plans[stage]!.tide!.offer, haulWith));
    const without = best(plan, { relics, wares: [] })!.gold;
    contest(ITEMS, (item) => (best(plan, { relics, wares: [item] })!.gold - without) / WARES[item].price);
  }
  return {
    miser: sail(forecasts, relics, false, (stage) => plans[stage]!),
    buyer: sail(forecasts, relics, true, (stage) => plans[stage]!),
    own: sail(forecasts, relics, true, (stage, kit) => timed('drawing', () => draw(stage, kit))),
  };
});

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const shareWon = (name: string): number => contests.get(name)!.won / contests.get(name)!.offered;
const later = (player: 'buyer' | 'own'): Landing[] => voyages.flatMap((voyage) => voyage[player].slice(1));

function reportGreed(who: string, shares: number[]): boolean {
  const over = shares.filter((share) => share > 0.85).length;
  console.log(
    `The best greedy player, ${who}: ${percent(mean(shares))} on average, ${percent(Math.max(...shares))} at most; over 85% on ${over} of ${shares.length}`,
  );
  return over === 0 && mean(shares) <= 0.78;
}
const [own, weekly] = [later('own'), later('buyer')];
for (const [who, shares] of Object.entries({
  'bare-handed': [...own, ...weekly].map(({ plan }) => greedOn(plan, NO_KIT)),
  'with relics and wares': own.map(({ plan, kit }) => greedOn(plan, kit)),
  'with relics and wares, on the week’s islands': weekly.map(({ plan, kit }) => greedOn(plan, kit)),
}))
  check(reportGreed(who, shares), `no greedy player, ${who}, passes 85% or averages 78%`);

console.log(
  `The best relic of its offer: ${RELIC_NAMES.map((name) => `${name} ${percent(shareWon(name))}`).join(', ')}`,
);
check(
  RELIC_NAMES.every((name) => shareWon(name) >= 0.1 && shareWon(name) <= 0.6),
  'each relic is the best in 10% to 60% of its offers',
);
console.log(
  `The most gold for its price: ${ITEMS.map((item) => `${item} ${percent(shareWon(item))}`).join(', ')}`,
);
check(
  ITEMS.every((item) => shareWon(item) >= 0.1),
  'each ware is the best buy in a tenth of ports',
);

const [misers, buyers] = (['miser', 'buyer'] as const).map((player) =>
  voyages.map((voyage) => scoreOf(voyage[player])),
) as [number[], number[]];
const spread = Math.sqrt(mean(buyers.map((score) => (score - mean(buyers)) ** 2)));
console.log(
  `Never buying scores ${mean(misers).toFixed(0)}, and careful buying ${mean(buyers).toFixed(0)} ± ${spread.toFixed(0)}: ${percent(mean(buyers) / mean(misers) - 1)} more`,
);
check(mean(buyers) >= 1.15 * mean(misers), 'a careful buyer scores 15% more');

const landings = voyages.flatMap(({ buyer, own }) => [...buyer, ...own]);
const lost = landings.filter(
  ({ plan, run }) => !run || playOut(landOn(islandOf(plan), plan.chartClue), findPath).outcome !== 'won',
);
console.log(`Careful play loses ${lost.length} boats on ${landings.length} islands`);
check(lost.length === 0, 'careful play never loses a boat');
for (const [job, all] of Object.entries(times))
  console.log(
    `${job}: median ${median(all).toFixed(0)} ms, 90th percentile ${percentile(all, 0.9).toFixed(0)} ms, slowest ${Math.max(...all).toFixed(0)} ms`,
  );

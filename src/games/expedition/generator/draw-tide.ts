import { minBy } from '../../../core/lists';
import type { Random } from '../../../core/random';
import type { Island } from '../../../island/rules/island';
import { isLand } from '../../../island/rules/walking';
import type { Forecast } from '../rules/forecast';
import { bestGreedyHaul } from '../tide/greedy';
import { type Kit, NO_KIT, tideFor } from '../tide/kit';
import { follow, hasTaken } from '../tide/plotting';
import { routeOf, type Run, startRun } from '../tide/run';
import { coastOf, type Hoard, type Shore, squareAt, squaresWhere } from '../tide/shore';
import { bestRun, goodRun } from '../tide/solver';
import { drawShore, freeSpots, movedTo } from './draw-shore';

/** The most of the best haul that a greedy player may get. The first decides the week's islands, and must not change. */
const GREEDY_SHARE = { bareHanded: 0.83, withKit: 0.8, withStrongKit: 0.85 };

/** A strong kit makes most tides easy, and the boat must still sail. After so many it is allowed more, and then the hardest is taken. */
const PATIENCE = { strict: 8, most: 20 };

/** The best haul is this near to what its island should hold, so that no draw is lucky. */
const TOLERANCE = 0.1;

// These were tuned for speed. They count tries and never time, so every device draws the same island.
const TIDES_TRIED = 1000;
const MOVES_TRIED = 40;
const LEAST_KEPT = 0.9;

/** A first tide teaches that there is a choice: any one hoard can be had, but not all. */
function isLesson(shore: Shore, best: Run): boolean {
  const canBeHad = (hoard: Hoard): boolean =>
    bestRun(tideFor({ ...shore, hoards: [hoard] }, NO_KIT), 1) !== undefined;
  return best.taken < 2 ** shore.hoards.length - 1 && shore.hoards.every(canBeHad);
}

function suitsBareHands(shore: Shore, stage: number, { haul }: Forecast): boolean {
  const tide = tideFor(shore, NO_KIT);
  const best = bestRun(tide, Math.ceil(haul * (1 - TOLERANCE)));
  if (!best || best.gold > haul * (1 + TOLERANCE)) return false;
  const allowed = GREEDY_SHARE.bareHanded * best.gold;
  return stage === 0 ? isLesson(shore, best) : bestGreedyHaul(tide, allowed) <= allowed;
}

interface Candidate {
  shore: Shore;
  /** The richest that is known with the kit. The best can only be better. */
  run: Run;
  /** The most that a greedy player gets. */
  greedy: number;
}

function shareOf({ run, greedy }: Candidate): number {
  return greedy / run.gold;
}

function withHoardMoved({ shore, run }: Candidate, random: Random): Shore {
  const index = random.int(0, shore.hoards.length - 1);
  const spots = freeSpots(shore);
  const route = routeOf(run);
  const onRoute = spots.filter((spot) => route.some(({ at }) => at === spot));
  const spot = random.pick(hasTaken(run, index) && onRoute.length > 0 ? onRoute : spots);
  return { ...shore, hoards: shore.hoards.with(index, movedTo(spot, shore.hoards[index]!, shore, random)) };
}

/** Moves hoards until the greedy players fall short with the kit too. Each move is judged by the route from before it. */
function outwitted(first: Shore, kit: Kit, suits: (shore: Shore) => boolean, random: Random): Candidate {
  const start = tideFor(first, kit);
  let held = { shore: first, run: goodRun(start), greedy: bestGreedyHaul(start) };
  for (let tried = 0; tried < MOVES_TRIED && shareOf(held) > GREEDY_SHARE.withKit; tried++) {
    const shore = withHoardMoved(held, random);
    const tide = tideFor(shore, kit);
    const run = follow(startRun(tide), tide, routeOf(held.run));
    if (!run.isAboard || run.gold < LEAST_KEPT * held.run.gold || !suits(shore)) continue;
    const allowed = shareOf(held) * run.gold;
    const greedy = bestGreedyHaul(tide, allowed);
    if (greedy <= allowed) held = { shore, run, greedy };
  }
  return held;
}

/** One that is worth plotting, bare-handed and with the kit. Undefined if this island will not yield one. */
export function drawTide(
  island: Island,
  stage: number,
  forecast: Forecast,
  kit: Kit | undefined,
  random: Random,
): Shore | undefined {
  const coast = coastOf(island);
  const land = squaresWhere(coast, (square) => isLand(island, coast.points[square]!));
  const suits = (shore: Shore): boolean => suitsBareHands(shore, stage, forecast);
  const candidates: Candidate[] = [];
  for (let tried = 0; tried < TIDES_TRIED; tried++) {
    const shore = drawShore(coast, land, squareAt(island.treasure, island.size), stage, forecast, random);
    if (!suits(shore)) continue;
    if (!kit) return shore;
    const made = candidates.push(outwitted(shore, kit, suits, random));
    const hardest = minBy(candidates, shareOf)!;
    const allowed = made < PATIENCE.strict ? GREEDY_SHARE.withKit : GREEDY_SHARE.withStrongKit;
    if (shareOf(hardest) <= allowed || made === PATIENCE.most) return hardest.shore;
  }
  return undefined;
}

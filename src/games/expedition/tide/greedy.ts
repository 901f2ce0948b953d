// Players who think one hoard ahead, and are never cut off. A tide that they do well on is not worth plotting.
import { groupBy } from '../../../core/lists';
import { remembering } from '../../../core/remembering';
import { type Run, startRun, type Tide } from './run';
import { quickWays, wayHome } from './solver';

type Greed = (gold: number, steps: number) => number;

/** What each would rather have, of the gold gained and the steps taken. */
const GREEDS = {
  nearest: (gold, steps) => gold / 1000 - steps,
  richest: (gold, steps) => gold - steps / 1000,
  'most gold for each step': (gold, steps) => gold / Math.max(0.5, steps),
} satisfies Record<string, Greed>;

/** The quickest way to each hoard, with each choice of gear. */
function choicesAfter(from: Run, tide: Tide): Run[] {
  const gained = ({ taken, before }: Run): number => taken & ~from.taken & ~(before?.taken ?? 0);
  const ways = [...quickWays(from, tide, (run) => gained(run) !== 0)];
  return [...groupBy(ways, (run) => `${gained(run)} ${run.used} ${run.at}`).values()].map(
    ([soonest]) => soonest!,
  );
}

/** What each gets, in turn. For as long as they choose alike, they share their searches. */
export function* greedyHauls(tide: Tide): Generator<number> {
  const start = startRun(tide);
  const choices = remembering((from: Run) => choicesAfter(from, tide));
  const getsHome = remembering((run: Run) => wayHome(run, tide));
  function haulAfter(from: Run, greed: Greed): number {
    const appeal = ({ gold, clock }: Run): number => greed(gold - from.gold, clock - from.clock);
    const next = choices(from)
      .toSorted((a, b) => appeal(b) - appeal(a))
      .find(getsHome);
    return next ? haulAfter(next, greed) : from.gold;
  }
  for (const greed of Object.values(GREEDS)) yield haulAfter(start, greed);
}

/** For whichever of them does best, or for the first that gets more than is `allowed`. */
export function bestGreedyHaul(tide: Tide, allowed = Infinity): number {
  let most = 0;
  for (const haul of greedyHauls(tide)) if ((most = Math.max(most, haul)) > allowed) break;
  return most;
}

// Searches through the rules alone, so it knows no relic and no ware.
import { groupBy, minBy } from '../../../core/lists';
import { hoardsInReach, STEPS } from './reach';
import { type Run, runsAfter, startRun, type Tide } from './run';

interface Quest {
  /** Runs are tried from the lowest rank, a whole number from 0. */
  rank: (run: Run) => number;
  lastRank?: number;
  /** Which of those that wait at a rank are tried, if not all. */
  choose?: (runs: Run[]) => Run[];
  /** Two runs on one square are alike if this is. */
  outlook: (run: Run) => number;
  isGoal: (run: Run) => boolean;
}

/** Gives the goals, a rank at a time. A run is passed over if one alike was there no later, with no more used up. */
function* search(
  from: Run,
  tide: Tide,
  { rank, lastRank = Infinity, choose, outlook, isGoal }: Quest,
): Generator<Run[]> {
  const leaders = new Map<number, Run[]>();
  const keyOf = (run: Run): number => outlook(run) * tide.hoardOn.length + run.at;
  function isOutdone(run: Run, key: number): boolean {
    const alike = leaders.get(key);
    if (alike)
      for (const { used, clock, gold } of alike)
        if ((used & ~run.used) === 0 && (clock - run.clock || run.gold - gold) <= 0) return true;
    return false;
  }

  const ranks = [[from]];
  for (let now = 0; now < ranks.length; now++) {
    if (!ranks[now]) continue;
    if (choose) ranks[now] = choose(ranks[now]!);
    const goals: Run[] = [];
    for (const run of ranks[now]!) {
      if (isGoal(run)) goals.push(run);
      const key = keyOf(run);
      if (run.isAboard || isOutdone(run, key)) continue;
      if (!leaders.get(key)?.push(run)) leaders.set(key, [run]);
      for (const next of runsAfter(run, tide)) {
        const place = Math.max(now, rank(next));
        if (place <= lastRank && (isGoal(next) || !isOutdone(next, keyOf(next))))
          (ranks[place] ??= []).push(next);
      }
    }
    if (goals.length > 0) yield goals;
  }
}

/**
 * The richest run that gets aboard with the `least` gold or more, and of those the one that uses least.
 * It tries first the runs that have let least gold go.
 */
export function bestRun(tide: Tide, least = 0): Run | undefined {
  const { shore, laws } = tide;
  const left = hoardsInReach(tide);
  function mostPossible(run: Run): number {
    if (run.isAboard) return run.gold;
    let hoards = left(run);
    if (hoards === undefined) return -1;
    let { gold } = run;
    for (let index = 0; hoards !== 0; hoards >>= 1, index++)
      if ((hoards & 1) !== 0) gold += Math.ceil(laws.worth(shore.hoards[index]!, run));
    return gold;
  }
  const start = startRun(tide);
  const ceiling = Math.max(...[start, ...runsAfter(start, tide)].map(mostPossible));
  const [richest = []] = search(start, tide, {
    lastRank: (ceiling - least + 1) * STEPS - 1,
    rank: (run) =>
      (ceiling - mostPossible(run)) * STEPS + (run.isAboard ? STEPS - 1 : run.clock + shore.headStart),
    outlook: (run) => 2 * (left(run) ?? 0) + Number(run.taken === 0),
    isGoal: ({ isAboard }) => isAboard,
  });
  return minBy(richest, ({ used, clock }) => used * STEPS + clock);
}

/** On each square at each step. */
const RUNS_FOLLOWED = 8;
/** In gold, what it is worth to have a use of some gear still in hand. */
const WORTH_OF_USE = 3;

/** A run that is the best or nearly so, for a fixed amount of work. With a strong kit, `bestRun` can take seconds. */
export function goodRun(tide: Tide): Run {
  const promise = ({ gold, used }: Run): number => gold - WORTH_OF_USE * countOf(used);
  function likeliest(runs: Run[]): Run[] {
    const unlike = new Map(runs.map((run) => [run.used * 2 ** tide.shore.hoards.length + run.taken, run]));
    return [...unlike.values()].toSorted((a, b) => promise(b) - promise(a)).slice(0, RUNS_FOLLOWED);
  }
  const goals = search(startRun(tide), tide, {
    rank: ({ clock }) => clock + tide.shore.headStart,
    choose: (runs) => [...groupBy(runs, ({ at }) => at).values()].flatMap(likeliest),
    outlook: ({ taken }) => taken,
    isGoal: ({ isAboard }) => isAboard,
  });
  return minBy([...goals].flat(), ({ gold }) => -gold)!;
}

function countOf(bits: number): number {
  return bits === 0 ? 0 : 1 + countOf(bits & (bits - 1));
}

/** The quickest ways on from a run to goals: the soonest first, then the richest, then the thriftiest. */
export function* quickWays(from: Run, tide: Tide, isGoal: (run: Run) => boolean): Generator<Run> {
  for (const goals of search(from, tide, {
    rank: ({ clock }) => clock - from.clock,
    outlook: () => 0,
    isGoal,
  }))
    yield* goals.toSorted((a, b) => a.clock - b.clock || b.gold - a.gold || a.used - b.used);
}

export function quickest(from: Run, tide: Tide, isGoal: (run: Run) => boolean): Run | undefined {
  const [first] = quickWays(from, tide, isGoal);
  return first;
}

/** Undefined if the water has cut the run off from the boat. */
export function wayHome(from: Run, tide: Tide): Run | undefined {
  return quickest(from, tide, ({ isAboard }) => isAboard);
}

// Which hoards could still be brought aboard. It supposes that gear is never used up, so it may hope for too many.
import { type Run, runsAfter, startRun, type Tide } from './run';

/** More than any tide has. */
export const STEPS = 40;

/** Every act from every square, each made as early as can be. */
function everyAct(tide: Tide): Run[] {
  const acts: Run[] = [];
  for (let square = 0; square < tide.hoardOn.length; square++) {
    const from = startRun(tide);
    from.at = square;
    from.clock = -tide.shore.headStart;
    if (from.clock <= tide.laws.standsUntil(square)) acts.push(...runsAfter(from, tide));
  }
  return acts;
}

/** Gives one bit for each hoard that a run has yet to take and may, or undefined if the run is cut off. */
export function hoardsInReach(tide: Tide): (run: Run) => number | undefined {
  const { shore, laws, hoardOn } = tide;
  const acts = everyAct(tide);
  const timeOf = ({ clock }: Run): number => Math.max(0, clock + shore.headStart);
  const arrivals = hoardOn.map((): Run[] => []);
  for (const act of acts) arrivals[act.at]!.push(act);

  /** For each square, the last step from which one of the goals can still be done by its deadline. */
  function lastChances(goals: Run[], deadline: (goal: Run) => number): Int8Array {
    const last = new Int8Array(hoardOn.length).fill(-STEPS);
    const changed: number[] = [];
    function allow(act: Run, until: number): void {
      const from = act.before!.at;
      const latest = Math.min(laws.standsUntil(from), until - timeOf(act));
      if (latest <= last[from]!) return;
      last[from] = latest;
      changed.push(from);
    }
    for (const goal of goals) allow(goal, deadline(goal));
    for (const square of changed) for (const act of arrivals[square]!) allow(act, last[square]!);
    return last;
  }

  const home = lastChances(
    acts.filter(({ isAboard }) => isAboard),
    () => STEPS,
  );
  const takings = acts.filter(({ taken }) => taken !== 0);
  const chances = shore.hoards.map(({ at }, index) =>
    lastChances(
      takings.filter(({ taken }) => taken === 1 << index),
      (act) => Math.min(home[act.at]!, laws.standsUntil(at) + timeOf(act)),
    ),
  );
  return ({ at, clock, taken }) => {
    if (clock > home[at]!) return undefined;
    let hoards = 0;
    for (let index = 0; index < chances.length; index++)
      if (clock <= chances[index]![at]!) hoards |= 1 << index;
    return hoards & ~taken;
  };
}

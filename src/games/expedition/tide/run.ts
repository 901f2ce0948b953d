// The run for the boat. The solver counts on three things, whatever the gear: being somewhere sooner is never worse,
// the clock goes back only in the first act, and what is on offer never grows.
import type { Hoard, Shore } from './shore';

/** Where things stand after one act. A record keeps these, so a route is never judged again. */
export interface Stop {
  /** The name of the action, and the square that it was aimed at. */
  by: string;
  target: number;
  at: number;
  /** The steps since the tide turned. */
  clock: number;
  /** One bit for each hoard. */
  taken: number;
  gold: number;
}

export interface Run extends Stop {
  /** One bit for each use of a limited action. */
  used: number;
  isAboard: boolean;
  before: Run | null;
}

/** What a relic can bend. */
export interface Laws {
  /** The last step on which the explorer can stand there, or −Infinity. */
  standsUntil: (square: number) => number;
  timeToWalk: (from: number, to: number) => number;
  timeToOpen: number;
  /** Of the run, it may ask only whether anything has been taken. */
  worth: (hoard: Hoard, run: Run) => number;
}

export interface Action {
  /** What its button says. */
  label: string;
  /** On each island; without it, there is no limit. */
  uses?: number;
  /** The squares that it could ever be aimed at from this one. */
  targets: (from: number, shore: Shore) => number[];
  /** Changes a copy of the run, and says whether the act was allowed. */
  act: (run: Run, tide: Tide) => boolean;
}

/** A relic or a ware, as the tide knows it. */
export interface Gear {
  bend?: (laws: Laws, shore: Shore) => Partial<Laws>;
  action?: Action;
}

export interface Offered extends Omit<Action, 'targets'> {
  name: string;
  targets: (from: number) => number[];
  /** The bits of a run's `used` that are its own. */
  bits: number;
}

/** One shore, for an explorer with some gear. */
export interface Tide {
  shore: Shore;
  laws: Laws;
  actions: Offered[];
  /** For each square, the index of its hoard, or −1. */
  hoardOn: number[];
}

export function dryUntil({ heights, timetable }: Shore, square: number): number {
  return timetable[heights[square]! - 1] ?? -Infinity;
}

/** Takes the hoard that the run is aimed at. False unless it lies that way, and is neither taken nor drowned. */
export function gather(run: Run, { shore, laws, hoardOn }: Tide, lies: Hoard['lies'], share = 1): boolean {
  const index = hoardOn[run.target]!;
  const hoard = index < 0 || (run.taken & (1 << index)) !== 0 ? undefined : shore.hoards[index]!;
  if (hoard?.lies !== lies || run.clock > laws.standsUntil(hoard.at)) return false;
  run.gold += Math.ceil(share * laws.worth(hoard, run));
  run.taken |= 1 << index;
  return true;
}

/** Goes to the square aimed at, and picks up what lies open there. False if the water is there first. */
export function arrive(run: Run, tide: Tide, time: number): boolean {
  run.at = run.target;
  run.clock += time;
  gather(run, tide, 'open');
  return run.clock <= tide.laws.standsUntil(run.at);
}

export function board(run: Run): boolean {
  run.isAboard = true;
  return true;
}

export function underfoot(from: number): number[] {
  return [from];
}

export function startRun({ shore: { start } }: Tide): Run {
  return {
    by: '',
    target: start,
    at: start,
    clock: 0,
    taken: 0,
    gold: 0,
    used: 0,
    isAboard: false,
    before: null,
  };
}

/** Every run that is one act on from this one. */
export function runsAfter(before: Run, tide: Tide): Run[] {
  const { at, clock, taken, gold } = before;
  const runs: Run[] = [];
  for (const { name, bits, targets, act } of before.isAboard ? [] : tide.actions) {
    const unused = bits & ~before.used;
    if (bits !== 0 && unused === 0) continue;
    const used = before.used | (unused & -unused);
    for (const target of targets(at)) {
      const run = { by: name, target, at, clock, taken, gold, used, isAboard: false, before };
      if (act(run, tide)) runs.push(run);
    }
  }
  return runs;
}

export function routeOf({ before, by, target, at, clock, taken, gold }: Run): Stop[] {
  return before ? [...routeOf(before), { by, target, at, clock, taken, gold }] : [];
}

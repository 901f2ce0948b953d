import type { Day } from '../../core/days';
import { minBy } from '../../core/lists';
import type { Refusal } from '../../core/result';
import { Reader } from '../../logbook/reader';
import { createRunner } from '../../logbook/runner';
import { freshSeed } from '../../platform/entropy';
import {
  canReplay,
  dealDaily,
  dealRun,
  PLACES,
  recordOf,
  type Rival,
  type RunRecord,
  RUNS,
} from './rules/record';
import { Tape } from './rules/tape';

/** The frame loop plays the run. To the runner, a move is a stretch of it: the tape as it now stands. */
interface Stretch {
  tape: Tape;
  isLast: boolean;
}

export const useLayers = createRunner<RunRecord, RunRecord, Stretch, never, Refusal<'over'>>({
  kind: RUNS,
  replay: (record) => record,
  apply: (run, { tape, isLast }) => {
    if (run.ending) return { refusal: 'over' };
    const next = canReplay(run) ? recordOf(run, tape) : run;
    if (!isLast && next.steps === run.steps && next.inputs === run.inputs) return { state: run, events: [] };
    return { state: isLast ? { ...next, ending: next.ending ?? 'quit' } : next, events: [] };
  },
  write: (record, _, run) => ({ ...record, ...run }),
  narrate: () => '',
  explain: () => 'This run is over.',
  soundOf: (_, { ending }) => (ending === 'won' ? 'won' : ending ? 'lost' : undefined),
});

export function startRunOn(level: number): void {
  useLayers.getState().begin(dealRun(freshSeed(), level), true);
}

/** It is stored at once, since the way to it from the logbook may load a new release. */
export function race({ id, seed, firstLevel }: RunRecord): void {
  useLayers.getState().begin(dealRun(seed, firstLevel, id));
}

export function startDaily(day: Day): void {
  useLayers.getState().begin(dealDaily(day), true);
}

/** Down the same shaft, against the same ghost if there was one. */
export function raceAgain({
  seed,
  firstLevel,
  ghost,
  rival,
  day,
}: Pick<RunRecord, 'seed' | 'firstLevel' | 'rival' | 'day'> & { ghost?: string | null }): void {
  useLayers.getState().begin({ ...dealRun(seed, firstLevel, ghost), rival, day }, !rival);
}

export async function bestIn(reader: Reader, list: string): Promise<RunRecord | undefined> {
  return (await reader.list(RUNS, list, 1))[0]?.record;
}

export async function topFive(reader: Reader, list: string): Promise<RunRecord[]> {
  return (await reader.list(RUNS, list, PLACES)).map(({ record }) => record);
}

/** The run that is being raced: a friend's, or one of the player's own. */
export async function ghostOf(reader: Reader, { ghost, rival }: RunRecord): Promise<Rival | undefined> {
  const copies = ghost ? await reader.copies(RUNS, ghost) : [];
  const own = minBy(
    copies.map(({ record }) => record).filter((record) => record.ending && canReplay(record)),
    ({ floors }) => -floors,
  );
  return rival ?? (own && { ...own, inputs: own.inputs!, name: 'Ghost' });
}

import { minBy } from '../../core/lists';
import type { Refusal } from '../../core/result';
import { logbook } from '../../logbook/logbook';
import { createRunner } from '../../logbook/runner';
import { freshSeed } from '../../platform/entropy';
import { bestOnLevel, canReplay, dealRun, PLACES, recordOf, type RunRecord, RUNS } from './rules/record';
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

export function race({ id, seed, firstLevel }: RunRecord): void {
  useLayers.getState().begin(dealRun(seed, firstLevel, id), true);
}

export async function topFive(level: number): Promise<RunRecord[]> {
  return (await logbook.list(RUNS, bestOnLevel(level), PLACES)).map(({ record }) => record);
}

export async function ghostOf({ kind, ghost }: RunRecord): Promise<RunRecord | null> {
  const copies = ghost ? await logbook.copies(RUNS, `${kind}/${ghost}/`) : [];
  return (
    minBy(
      copies.filter(({ record }) => record.ending),
      ({ record }) => -record.floors,
    )?.record ?? null
  );
}

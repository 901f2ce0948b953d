import * as v from 'valibot';
import { Count, GameId, wholeNumber } from '../../../core/fields';
import { InputLog, makeLog, parseLog } from './inputs';
import { LAST_FLOOR, RULES_VERSION, TOP_LEVEL } from './physics';
import { digShaft } from './shaft';
import { Tape } from './tape';

export const PLACES = 5;

const Level = wholeNumber(1, TOP_LEVEL);

export const RunRecordSchema = v.object({
  id: GameId,
  rules: Count,
  seed: wholeNumber(0, 2 ** 32 - 1),
  firstLevel: Level,
  /** Null once a run has ended without a place, since only those with one can be watched. */
  inputs: v.nullable(InputLog),
  steps: Count,
  floors: wholeNumber(0, LAST_FLOOR),
  presses: Count,
  lowestLevel: Level,
  lastLevel: Level,
  /** The run raced against. A race is never ranked. */
  ghost: v.nullable(GameId),
  ending: v.nullable(v.picklist(['caught', 'won', 'quit'])),
});

export type RunRecord = v.InferOutput<typeof RunRecordSchema>;

export function newRecord(id: string, seed: number, level: number, ghost: string | null = null): RunRecord {
  const progress = { inputs: '', steps: 0, floors: 0, presses: 0, lowestLevel: level, lastLevel: level };
  return { id, rules: RULES_VERSION, seed, firstLevel: level, ...progress, ghost, ending: null };
}

export function recordOf(record: RunRecord, { run, log }: Tape): RunRecord {
  const { step, floors, presses, lowestLevel, level, ending } = run;
  const inputs = makeLog(log.filter((entry) => entry.step <= step));
  return { ...record, inputs, steps: step, floors, presses, lowestLevel, lastLevel: level, ending };
}

export function canReplay({ rules, inputs }: RunRecord): boolean {
  return rules === RULES_VERSION && inputs !== null;
}

/** Wound back to the start. */
export function tapeOf({ seed, firstLevel, inputs }: RunRecord): Tape {
  return new Tape(digShaft(seed), firstLevel, parseLog(inputs ?? ''));
}

/** Of two equal runs, the earlier keeps its place. */
export function topFive(records: readonly RunRecord[], level: number): RunRecord[] {
  return records
    .filter(({ ending, ghost, lowestLevel }) => ending && !ghost && lowestLevel === level)
    .toSorted((a, b) => b.floors - a.floors || a.presses - b.presses || (a.id < b.id ? -1 : 1))
    .slice(0, PLACES);
}

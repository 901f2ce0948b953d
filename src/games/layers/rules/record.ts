import * as v from 'valibot';
import { type Day } from '../../../core/days';
import { Count, DayField, GameId, wholeNumber } from '../../../core/fields';
import { hash } from '../../../core/hash';
import { beginsMoves, splitMoves } from '../../../core/move-list';
import { type Deal, type Kind, recordFields } from '../../../logbook/rules/kind';
import { InputLog, makeLog, parseLog } from './inputs';
import { LAST_FLOOR, RULES_VERSION, TOP_LEVEL } from './physics';
import { digShaft } from './shaft';
import { Tape } from './tape';

export const PLACES = 5;

const Level = wholeNumber(1, TOP_LEVEL);

/** A friend's run down the same shaft, from their link. */
const RivalSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(100)),
  inputs: InputLog,
  steps: Count,
  floors: wholeNumber(0, LAST_FLOOR),
  presses: Count,
});
export type Rival = v.InferOutput<typeof RivalSchema>;

const RunSchema = v.object({
  ...recordFields('layers'),
  rules: Count,
  seed: wholeNumber(0, 2 ** 32 - 1),
  firstLevel: Level,
  /** Null for a run from version 1 that ended without a place, since that kept no more. */
  inputs: v.nullable(InputLog),
  steps: Count,
  floors: wholeNumber(0, LAST_FLOOR),
  presses: Count,
  lowestLevel: Level,
  lastLevel: Level,
  /** The id of the run raced against. A race is never ranked. */
  ghost: v.nullable(GameId),
  rival: v.optional(RivalSchema),
  /** Of a daily shaft. It can be learnt by heart, so it is never ranked either. */
  day: v.optional(DayField),
  ending: v.nullable(v.picklist(['caught', 'won', 'quit'])),
});

export type RunRecord = v.InferOutput<typeof RunSchema>;

export function dealRun(seed: number, level: number, ghost: string | null = null): Deal<RunRecord> {
  const progress = { inputs: '', steps: 0, floors: 0, presses: 0, lowestLevel: level, lastLevel: level };
  return { rules: RULES_VERSION, seed, firstLevel: level, ...progress, ghost, ending: null };
}

export const DAILY_LEVEL = 5;

export function dealDaily(day: Day): Deal<RunRecord> {
  return { ...dealRun(hash(`shaft ${day}`), DAILY_LEVEL), day };
}

export function isRanked({ ghost, rival, day }: Deal<RunRecord>): boolean {
  return !(ghost ?? rival ?? day);
}

/** By floors, then by fewest presses. */
export function leadOver(run: Pick<Rival, 'floors' | 'presses'>, other: typeof run): number {
  return run.floors - other.floors || other.presses - run.presses;
}

export function recordOf<R extends Deal<RunRecord>>(record: R, { run, log }: Tape): R {
  const { step, floors, presses, lowestLevel, level, ending } = run;
  const inputs = makeLog(log.filter((entry) => entry.step <= step));
  return { ...record, inputs, steps: step, floors, presses, lowestLevel, lastLevel: level, ending };
}

export function canReplay({ rules, inputs }: RunRecord): boolean {
  return rules === RULES_VERSION && inputs !== null;
}

/** Wound back to the start. */
export function tapeOf({
  seed,
  firstLevel,
  inputs,
}: Pick<RunRecord, 'seed' | 'firstLevel' | 'inputs'>): Tape {
  return new Tape(digShaft(seed), firstLevel, parseLog(inputs ?? ''));
}

/** A finished run, which stops where it did. */
export function replayOf(run: Pick<RunRecord, 'seed' | 'firstLevel' | 'inputs' | 'steps'>): Tape {
  return Object.assign(tapeOf(run), { lastStep: run.steps });
}

function beginsRun(first: RunRecord, second: RunRecord): boolean {
  if (first.seed !== second.seed || first.firstLevel !== second.firstLevel || first.steps > second.steps)
    return false;
  if (first.ending && (first.ending !== second.ending || first.steps < second.steps)) return false;
  if (first.inputs === null || second.inputs === null)
    return first.ending
      ? first.presses === second.presses && first.floors === second.floors
      : first.presses <= second.presses;
  // An input that the first lacks must come after the first stopped.
  const next = parseLog(second.inputs)![splitMoves(first.inputs).length];
  return beginsMoves(first.inputs, second.inputs) && (!next || next.step >= first.steps);
}

export const THE_SHAFT = 'shaft';

/** By floors, then by fewest presses. Of two equal runs, the earlier keeps its place. */
export function bestOnLevel(level: number): string {
  return `best on ${level}`;
}

export function bestInShaft({ seed, firstLevel }: Pick<RunRecord, 'seed' | 'firstLevel'>): string {
  return `best in ${seed} from ${firstLevel}`;
}

export const RUNS: Kind<RunRecord> = {
  name: 'layers',
  version: 2,
  schema: RunSchema,
  begins: beginsRun,
  file: (record) => {
    const { ending, steps, lowestLevel, floors, presses, playedAt } = record;
    const lists = ending
      ? [bestInShaft(record), ...(isRanked(record) ? [bestOnLevel(lowestLevel)] : [])]
      : [];
    return {
      place: THE_SHAFT,
      stage: ending ? 'done' : steps > 0 ? 'open' : 'dealt',
      lists: lists.map((list) => [list, -floors, presses, playedAt]),
    };
  },
};

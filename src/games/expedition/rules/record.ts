import * as v from 'valibot';
import { beganAt, Count, Moment } from '../../../core/fields';
import { beginsMoves, replayMoves } from '../../../core/move-list';
import { isRefusal } from '../../../core/result';
import { answersIn } from '../../../island/rules/game';
import { makeMove, parseMove } from '../../../island/rules/notation';
import { type Answered, type Kind, recordFields } from '../../../logbook/rules/kind';
import { answeredAt } from '../../../questions/rules/judge';
import {
  applyExpeditionMove,
  type Expedition,
  type ExpeditionMove,
  land,
  legsOf,
  phaseOf,
  scoreOf,
  treasuresFound,
} from './expedition';
import { ITEMS } from './items';
import { isPossible } from './leg';
import { PlanSchema } from './plan';
const VERSION = 2;

type WrittenMove = Exclude<ExpeditionMove, { kind: 'land' }>;

export function makeExpeditionMove(move: WrittenMove): string {
  if ('item' in move) return `${move.kind}:${move.item}`;
  if (move.kind === 'settle') return move.passed ? 'pass' : 'fail';
  return move.kind === 'try' ? `try:${move.step}` : makeMove(move);
}

export function parseExpeditionMove(word: string): WrittenMove | undefined {
  const [, kind, what = ''] = /^(use|buy|try):(.*)$/.exec(word) ?? [];
  const item = ITEMS.find((each) => each === what);
  if (kind === 'try') return { kind, step: what };
  if (kind === 'use' || kind === 'buy') return item && { kind, item };
  if (word === 'pass' || word === 'fail') return { kind: 'settle', passed: word === 'pass' };
  const move = parseMove(word);
  return move?.kind === 'hint' ? undefined : move;
}

const Fields = v.object({
  ...recordFields('expedition', VERSION),
  legs: v.pipe(
    v.array(v.object({ plan: PlanSchema, moves: v.string(), askedAt: v.optional(Moment) })),
    v.minLength(1),
    v.maxLength(6),
  ),
  result: v.optional(v.object({ score: Count, treasures: Count })),
});

export type ExpeditionRecord = v.InferOutput<typeof Fields>;

/** For each landing, every state in turn; undefined if the record breaks the rules. */
export function replayExpedition({ legs }: Pick<ExpeditionRecord, 'legs'>): Expedition[][] | undefined {
  const history: Expedition[][] = [];
  for (const { plan, moves } of legs) {
    const landed = isPossible(plan) && land(history.at(-1)?.at(-1) ?? null, plan);
    const states =
      landed &&
      !isRefusal(landed) &&
      replayMoves(landed.state, moves, parseExpeditionMove, applyExpeditionMove);
    if (!states) return undefined;
    history.push(states);
  }
  return history;
}

export function latestState(record: Pick<ExpeditionRecord, 'legs'>): Expedition | undefined {
  return replayExpedition(record)?.at(-1)?.at(-1);
}

export function expeditionResult(expedition: Expedition): ExpeditionRecord['result'] {
  if (phaseOf(expedition) !== 'over') return undefined;
  return { score: scoreOf(expedition), treasures: treasuresFound(expedition) };
}

/** Undefined also where the record and its moves disagree on whether it is over. */
export function resumeExpedition(record: ExpeditionRecord): Expedition | undefined {
  const state = latestState(record);
  return state && (phaseOf(state) === 'over') === (record.result !== undefined) ? state : undefined;
}

function beginsExpedition(first: ExpeditionRecord, second: ExpeditionRecord): boolean {
  return first.legs.every(({ plan, moves }, index) => {
    const other = second.legs[index];
    const isLast = index === first.legs.length - 1 && !first.result;
    return (
      other !== undefined &&
      (isLast ? beginsMoves(moves, other.moves) : moves === other.moves) &&
      JSON.stringify(v.parse(PlanSchema, plan)) === JSON.stringify(v.parse(PlanSchema, other.plan))
    );
  });
}

/** One that has met no Python need not be replayed. */
function answersOf(record: ExpeditionRecord): Answered[] {
  const state = record.legs.some(({ moves }) => /(^| )[TF"]/.test(moves)) && latestState(record);
  return (state ? legsOf(state) : []).flatMap(({ game }, index) =>
    answeredAt(
      record.legs[index]!.askedAt ?? beganAt(record.id).getTime(),
      game.encounters.flatMap(answersIn),
    ),
  );
}

export const AT_SEA = 'sea';

export const EXPEDITIONS: Kind<ExpeditionRecord> = {
  name: 'expedition',
  version: VERSION,
  schema: v.pipe(
    Fields,
    v.check((record) => record.result !== undefined || resumeExpedition(record) !== undefined),
  ),
  begins: beginsExpedition,
  answers: answersOf,
  file: ({ result, playedAt }) => ({
    place: AT_SEA,
    stage: result ? 'done' : 'open',
    lists: result && [['best', -result.score, playedAt]],
  }),
};

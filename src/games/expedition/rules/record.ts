import * as v from 'valibot';
import { Count, GameId } from '../../../core/fields';
import { replayMoves } from '../../../core/move-list';
import { isRefusal } from '../../../core/result';
import { makeMove, parseMove } from '../../hunt/rules/notation';
import { InputLog } from '../../layers/rules/inputs';
import { applyExpeditionMove, type Expedition, type ExpeditionMove, land } from './expedition';
import { ITEMS } from './items';
import { isPossible } from './leg';
import { PlanSchema } from './plan';

export function makeExpeditionMove(move: ExpeditionMove): string {
  if ('item' in move) return `${move.kind}:${move.item}`;
  return move.kind === 'drop' ? `drop:${move.drop}` : makeMove(move);
}

function parseExpeditionMove(text: string): ExpeditionMove | undefined {
  const [kind, what = ''] = text.split(':');
  const item = ITEMS.find((each) => each === what);
  if (kind === 'drop') return { kind, drop: what };
  if (kind === 'use' || kind === 'buy') return item && { kind, item };
  const move = parseMove(text);
  return move?.kind === 'hint' ? undefined : move;
}

const Fields = v.object({
  id: GameId,
  /** A descent in progress. The next move drops it. */
  descent: v.optional(v.object({ inputs: InputLog, steps: Count })),
  legs: v.pipe(
    v.array(
      v.object({
        plan: v.pipe(PlanSchema, v.check(isPossible)),
        moves: v.pipe(v.string(), v.maxLength(5000)),
      }),
    ),
    v.minLength(1),
    v.maxLength(6),
  ),
});
export type ExpeditionRecord = v.InferOutput<typeof Fields>;

/** For each landing, every state in turn; undefined if the record breaks the rules. */
export function replayExpedition({ legs }: ExpeditionRecord): Expedition[][] | undefined {
  const history: Expedition[][] = [];
  for (const { plan, moves } of legs) {
    const landed = land(history.at(-1)?.at(-1) ?? null, plan);
    const states = isRefusal(landed)
      ? undefined
      : replayMoves(landed, moves, parseExpeditionMove, applyExpeditionMove);
    if (!states) return undefined;
    history.push(states);
  }
  return history;
}

export const ExpeditionRecordSchema = v.pipe(
  Fields,
  v.check((record) => replayExpedition(record) !== undefined),
);

export const FinishedExpeditionSchema = v.object({ ...Fields.entries, score: Count, treasures: Count });
export type FinishedExpedition = v.InferOutput<typeof FinishedExpeditionSchema>;

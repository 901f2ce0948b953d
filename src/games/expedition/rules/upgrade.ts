// Version 2 left verdicts, prices and points to the rules of its day. These are those rules, and must never change.
import { rewriteMoves } from '../../../core/move-list';
import { isRefusal } from '../../../core/result';
import { withVerdict } from '../../../island/rules/upgrade';
import { verdictThen } from '../../../questions/upgrades/marking';
import { applyExpeditionMove, type Expedition, land } from './expedition';
import { isPossible } from './leg';
import { parseExpeditionMove } from './notation';
import type { Plan } from './plan';

export const TERMS_THEN = { rationTurns: 3, spyglassReach: 3, treasurePoints: 20, boatPoints: 10 };

const PRICES_THEN = new Map([
  ['buy:rations', 4],
  ['buy:spyglass', 2],
  ['buy:compass', 5],
  ['buy:key', 4],
]);

export function wordOfVersion3(word: string, { leg }: Expedition): string {
  return PRICES_THEN.has(word)
    ? `${word}:${PRICES_THEN.get(word)}`
    : withVerdict(word, leg.game, verdictThen);
}

export function withWhatWasDecided(record: { legs: { plan: Omit<Plan, 'terms'>; moves: string }[] }): object {
  let latest: Expedition | null | undefined = null;
  const legs = record.legs.map((leg) => {
    const plan = { ...leg.plan, terms: TERMS_THEN };
    const landed = latest !== undefined && isPossible(plan) && land(latest, plan);
    // A result stands even if its moves are damaged.
    if (!landed || isRefusal(landed)) return { ...leg, plan };
    const { moves, end } = rewriteMoves(
      landed.state,
      leg.moves,
      wordOfVersion3,
      parseExpeditionMove,
      applyExpeditionMove,
    );
    latest = end;
    return { ...leg, plan, moves };
  });
  return { ...record, legs };
}

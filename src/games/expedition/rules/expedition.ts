import { isRefusal, type Refusal } from '../../../core/result';
import { applyMove, type Move } from '../../../island/rules/game';
import { type Item, WARES } from './items';
import { answer, dropInTrial, EMPTY_PACK, type Leg, spendItem, startLeg, step } from './leg';
import type { Plan } from './plan';
import { STAGES } from './stages';

export const POINTS_PER_TREASURE = 20;
export const SPARE_BOAT_POINTS = 10;

export interface Expedition {
  /** Every landing before this one, the failed one included. */
  past: Leg[];
  leg: Leg;
  /** Turns saved and not yet spent. */
  purse: number;
  /** At this port, which stocks one of each. */
  bought: Item[];
  abandoned: boolean;
}

export type ExpeditionMove =
  | Exclude<Move, { kind: 'hint' }>
  | { kind: 'drop'; drop: string }
  | { kind: 'use' | 'buy'; item: Item };

export type Phase = 'ashore' | 'port' | 'wrecked' | 'over';

function legsOf({ past, leg }: Expedition): Leg[] {
  return [...past, leg];
}

export function treasuresFound(expedition: Expedition): number {
  return legsOf(expedition).filter(({ game }) => game.outcome === 'won').length;
}

export function failures(expedition: Expedition): number {
  return legsOf(expedition).filter(({ game }) => game.outcome && game.outcome !== 'won').length;
}

export function phaseOf(expedition: Expedition): Phase {
  if (expedition.abandoned || failures(expedition) > 1 || treasuresFound(expedition) === STAGES.length)
    return 'over';
  const { outcome } = expedition.leg.game;
  return !outcome ? 'ashore' : outcome === 'won' ? 'port' : 'wrecked';
}

export function isUnharmed(expedition: Expedition): boolean {
  return treasuresFound(expedition) === STAGES.length && failures(expedition) === 0;
}

export function scoreOf(expedition: Expedition): number {
  return (
    expedition.purse +
    POINTS_PER_TREASURE * treasuresFound(expedition) +
    (isUnharmed(expedition) ? SPARE_BOAT_POINTS : 0)
  );
}

/** Lands on the next island, or on the first. */
export function land(expedition: Expedition | null, plan: Plan): Expedition | Refusal {
  const free = !expedition || ['port', 'wrecked'].includes(phaseOf(expedition));
  if (!free || plan.stage !== (expedition ? treasuresFound(expedition) : 0))
    return { refusal: 'That island is not next.' };
  const leg = startLeg(plan, expedition?.leg.pack ?? EMPTY_PACK);
  return {
    past: expedition ? legsOf(expedition) : [],
    leg,
    purse: expedition?.purse ?? 0,
    bought: [],
    abandoned: false,
  };
}

function buy(expedition: Expedition, item: Item): Expedition | Refusal {
  const { leg, purse, bought } = expedition;
  const { price, name } = WARES[item];
  if (phaseOf(expedition) !== 'port') return { refusal: 'There is no shop here.' };
  if (bought.includes(item)) return { refusal: `The shop has no more ${name}.` };
  if (purse < price) return { refusal: `That costs ${price} turns, and you have saved ${purse}.` };
  return {
    ...expedition,
    purse: purse - price,
    bought: [...bought, item],
    leg: { ...leg, pack: { ...leg.pack, [item]: leg.pack[item] + 1 } },
  };
}

function withLeg(expedition: Expedition, leg: Leg | Refusal): Expedition | Refusal {
  if (isRefusal(leg)) return leg;
  return {
    ...expedition,
    leg,
    purse: expedition.purse + (leg.game.outcome === 'won' ? leg.game.turnsLeft : 0),
  };
}

export function applyExpeditionMove(expedition: Expedition, move: ExpeditionMove): Expedition | Refusal {
  if (phaseOf(expedition) === 'over') return { refusal: 'This expedition is over.' };
  const { leg } = expedition;
  switch (move.kind) {
    case 'step':
      return withLeg(expedition, step(leg, move.direction));
    case 'answer':
      return withLeg(expedition, answer(leg, move.attempt));
    case 'drop':
      return withLeg(expedition, dropInTrial(leg, move.drop));
    case 'use':
      return withLeg(expedition, spendItem(leg, move.item));
    case 'buy':
      return buy(expedition, move.item);
    case 'give-up': {
      const game = applyMove(leg.game, move);
      return { ...expedition, leg: isRefusal(game) ? leg : { ...leg, game }, abandoned: true };
    }
  }
}

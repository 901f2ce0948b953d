import { sum } from '../../../core/lists';
import { isRefusal, type Played, type Refusal } from '../../../core/result';
import { type Item } from './items';
import {
  applyLegMove,
  EMPTY_PACK,
  type Leg,
  type LegEvent,
  type LegMove,
  type LegRefusal,
  packWith,
  startLeg,
} from './leg';
import type { Plan } from './plan';
import { STAGES } from './stages';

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
  | LegMove
  | { kind: 'buy'; item: Item; price: number }
  | { kind: 'land'; plan: Plan };

export type ExpeditionEvent = LegEvent | { kind: 'landed' } | { kind: 'bought'; item: Item };

export type ExpeditionRefusal =
  | LegRefusal
  | Refusal<'not-next' | 'no-shop'>
  | { refusal: 'sold-out'; item: Item }
  | { refusal: 'too-dear'; price: number; purse: number };

type Result = Played<Expedition, ExpeditionEvent> | ExpeditionRefusal;

export type Phase = 'ashore' | 'port' | 'wrecked' | 'over';

export function legsOf({ past, leg }: Expedition): Leg[] {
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

/** For each treasure that was found, what its island offered. */
export function treasurePoints(expedition: Expedition): number[] {
  return legsOf(expedition).flatMap(({ plan, game }) =>
    game.outcome === 'won' ? [plan.terms.treasurePoints] : [],
  );
}

export function boatPoints(expedition: Expedition): number {
  return isUnharmed(expedition) ? expedition.leg.plan.terms.boatPoints : 0;
}

export function scoreOf(expedition: Expedition): number {
  return expedition.purse + sum(treasurePoints(expedition)) + boatPoints(expedition);
}

/** Lands on the next island, or on the first. */
export function land(expedition: Expedition | null, plan: Plan): Result {
  const free = !expedition || ['port', 'wrecked'].includes(phaseOf(expedition));
  if (!free || plan.stage !== (expedition ? treasuresFound(expedition) : 0)) return { refusal: 'not-next' };
  const leg = startLeg(plan, expedition?.leg.pack ?? EMPTY_PACK);
  const past = expedition ? legsOf(expedition) : [];
  return {
    state: { past, leg, purse: expedition?.purse ?? 0, bought: [], abandoned: false },
    events: [{ kind: 'landed' }],
  };
}

function buy(expedition: Expedition, item: Item, price: number): Result {
  const { leg, purse, bought } = expedition;
  if (phaseOf(expedition) !== 'port') return { refusal: 'no-shop' };
  if (bought.includes(item)) return { refusal: 'sold-out', item };
  if (purse < price) return { refusal: 'too-dear', price, purse };
  const stocked = { ...leg, pack: packWith(leg.pack, item, 1) };
  return {
    state: { ...expedition, purse: purse - price, bought: [...bought, item], leg: stocked },
    events: [{ kind: 'bought', item }],
  };
}

export function applyExpeditionMove(expedition: Expedition, move: ExpeditionMove): Result {
  if (phaseOf(expedition) === 'over') return { refusal: 'over' };
  if (move.kind === 'land') return land(expedition, move.plan);
  if (move.kind === 'buy') return buy(expedition, move.item, move.price);
  const abandoned = move.kind === 'give-up';
  if (abandoned && phaseOf(expedition) !== 'ashore')
    return { state: { ...expedition, abandoned }, events: [] };

  const played = applyLegMove(expedition.leg, move);
  if (isRefusal(played)) return played;
  const { state: leg, events } = played;
  const saved = leg.game.outcome === 'won' ? leg.game.turnsLeft : 0;
  return { state: { ...expedition, leg, abandoned, purse: expedition.purse + saved }, events };
}

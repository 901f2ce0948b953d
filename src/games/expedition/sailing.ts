import { freshSeed } from '../../platform/entropy';
import { askIslandGenerator } from './generator-client';
import type { Order } from './generator/draw-island';
import { failures, relicsOf, treasuresFound } from './rules/expedition';
import { itemsIn } from './rules/items';
import type { Plan } from './rules/plan';
import type { ExpeditionRecord } from './rules/record';
import type { Route } from './rules/stages';
import { seedOfWeek } from './rules/week';
import { withScheduledPython } from './scheduled';
import { useExpedition, type Voyage } from './store';

/** A week's island owes nothing to what is carried or to the learner's schedule, so it is the same for everyone. */
function orderFor({ record: { seed, week }, state: from }: Voyage, route: Route): Order | undefined {
  const kit = week ? undefined : { relics: relicsOf(from), wares: itemsIn(from.leg.pack) };
  return seed === undefined
    ? undefined
    : { seed, week, stage: treasuresFound(from), route, boatsLost: failures(from), kit };
}

let latest: { key: string; plan: Promise<Plan>; cancel: AbortController } | undefined;

/** The latest order is drawn only once, and takes the place of any that is under way. */
function draw(order: Order): Promise<Plan> {
  const key = JSON.stringify(order);
  if (latest?.key === key) return latest.plan;
  latest?.cancel.abort();
  const cancel = new AbortController();
  const plan = askIslandGenerator((generator) => generator.draw(order), cancel.signal);
  plan.catch(() => latest?.plan === plan && (latest = undefined));
  latest = { key, plan, cancel };
  return plan;
}

/** Begins on the island that the boat would sail to, while the player is still making up their mind. */
export function drawAhead(voyage: Voyage, route: Route): void {
  const order = orderFor(voyage, route);
  if (order) void draw(order);
}

async function nextIsland(voyage: Voyage, route: Route): Promise<Plan> {
  const order = orderFor(voyage, route);
  if (order) return voyage.record.week ? draw(order) : withScheduledPython(await draw(order));
  const stage = treasuresFound(voyage.state);
  const plan = await askIslandGenerator((generator) => generator.drawWithNoTide(stage, freshSeed()));
  return withScheduledPython({ ...plan, terms: voyage.state.leg.plan.terms });
}

/** Draws the next island and lands on it. */
export async function sailOn(route: Route, signal: AbortSignal): Promise<void> {
  const { game, play } = useExpedition.getState();
  const plan = await nextIsland(game!, route);
  if (!signal.aborted && useExpedition.getState().game?.state === game!.state) play({ kind: 'land', plan });
}

/** Begins an expedition, or a week's voyage. */
export async function setOut(
  terms: Pick<ExpeditionRecord, 'week' | 'practice'>,
  signal: AbortSignal,
): Promise<void> {
  const seed = terms.week ? seedOfWeek(terms.week) : freshSeed();
  const drawn = await draw({ seed, week: terms.week, stage: 0, route: 'calm', boatsLost: 0 });
  const plan = terms.week ? drawn : await withScheduledPython(drawn);
  if (!signal.aborted) useExpedition.getState().begin({ ...terms, seed, legs: [{ plan, moves: '' }] });
}

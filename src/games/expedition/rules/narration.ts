import { capitalised } from '../../../core/words';
import { hasPoint, squareName } from '../../../island/rules/grid';
import { narrate } from '../../../island/rules/narration';
import type { Expedition, ExpeditionMove } from './expedition';
import { type Item, RATION_TURNS, WARES } from './items';

const USES: Record<Item, string> = {
  rations: `ate the rations: ${RATION_TURNS} more turns.`,
  spyglass: 'raised the spyglass.',
  compass: 'read the compass.',
  key: 'turned the skeleton key.',
};

export function narrateExpedition(
  before: Expedition,
  after: Expedition,
  move: ExpeditionMove,
  name: string,
): string {
  if (move.kind === 'buy') return `${name} bought the ${WARES[move.item].name}.`;
  const [was, now] = [before.leg, after.leg];
  const ateUnasked = move.kind === 'step' && now.game.turnsLeft > was.game.turnsLeft;
  const found = was.loot.filter((loot) => !now.loot.includes(loot));
  const sighted = now.loot.filter(({ at }) => hasPoint(now.game.seen, at) && !hasPoint(was.game.seen, at));
  // A lost island need not be the end.
  const hunt = narrate(was.game, now.game, name).replace('Game over. ', '');
  return [
    move.kind === 'use' && `${name} ${USES[move.item]}`,
    hunt,
    ateUnasked && `${name} ${USES.rations}`,
    ...found.map(({ item }) => `Found the ${WARES[item].name}!`),
    ...sighted.map(
      ({ at, item }) => `${capitalised(WARES[item].name)} at ${squareName(at, now.game.island.size)}.`,
    ),
  ]
    .filter(Boolean)
    .join(' ');
}

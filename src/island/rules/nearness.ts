import type { Game } from './game';
import { walkingFrom } from './walking';

/** How near a lost game came. */
export function describeNearness({ island, player, path, outcome }: Game): string {
  if (outcome === 'won') return '';
  const stepsTo = walkingFrom(island, island.treasure);
  const [left, nearest] = [stepsTo(player), Math.min(...path.map(stepsTo))];
  if (left === 0) return 'You were standing on it!';
  if (nearest === 1 && left > 1) return `You walked right past it, and ended ${left} steps away.`;
  return left === 1 ? 'It was one step away!' : `It was ${left} steps away.`;
}

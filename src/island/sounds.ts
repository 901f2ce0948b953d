import type { Sound } from '../platform/sound';
import type { IslandEvent } from './rules/moves';

/** What a move can lead to, from the least telling to the most. */
const SOUNDS: Partial<Record<IslandEvent['kind'], Sound>> = {
  moved: 'step',
  met: 'question',
  attempted: 'wrong',
  solved: 'right',
};

/** The sound of the last event that has one. */
export function soundOf(events: readonly IslandEvent[]): Sound | undefined {
  return events
    .map((event) =>
      event.kind === 'ended' ? (event.outcome === 'won' ? 'won' : 'lost') : SOUNDS[event.kind],
    )
    .findLast(Boolean);
}

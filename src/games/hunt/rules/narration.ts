import { sentences } from '../../../core/words';
import type { Game } from '../../../island/rules/game';
import type { IslandEvent } from '../../../island/rules/moves';
import { describeEvent } from '../../../island/rules/narration';

export function describeHeadline(game: Game, name: string): string {
  return game.outcome === 'won' ? `Congratulations, ${name}!` : 'Game over';
}

export function narrateHunt(events: IslandEvent[], game: Game, name: string): string {
  const headline = game.outcome === 'won' ? describeHeadline(game, name) : 'Game over.';
  return sentences(
    events.flatMap((event) => [event.kind === 'ended' && headline, describeEvent(event, game, name)]),
  );
}

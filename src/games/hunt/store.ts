import { appendMove } from '../../core/move-list';
import { seededRandom } from '../../core/random';
import type { Game } from '../../island/rules/game';
import { applyMove, type IslandEvent, type IslandRefusal, type PlayerMove } from '../../island/rules/moves';
import { describeRefusal } from '../../island/rules/narration';
import { makeMove } from '../../island/rules/notation';
import { soundOf } from '../../island/sounds';
import type { Deal } from '../../logbook/rules/kind';
import { createRunner, type Running } from '../../logbook/runner';
import { freshSeed } from '../../platform/entropy';
import { useSettings } from '../../platform/settings';
import { notingAnswer, scheduledStatements } from '../../questions/log';
import { dealIsland } from './rules/deal';
import { narrateHunt } from './rules/narration';
import { type HuntRecord, huntResult, HUNTS, replayClassic } from './rules/record';
import { addToSitting } from './sitting';

export type Hunt = Running<HuntRecord, Game>;

/** Its `game.state` holds the player's, the treasure's and the obstacles' coordinates. */
export const useHunt = createRunner<HuntRecord, Game, PlayerMove, IslandEvent, IslandRefusal>({
  kind: HUNTS,
  replay: (record) => {
    const game = replayClassic(record)?.at(-1);
    return game?.outcome === (record.result?.outcome ?? null) ? game : undefined;
  },
  apply: applyMove,
  write: (record, move, game) => ({
    ...record,
    moves: appendMove(record.moves, makeMove(move)),
    ...notingAnswer(move),
    result: huntResult(game),
  }),
  narrate: (events, game) => narrateHunt(events, game, useSettings.getState().name),
  explain: describeRefusal,
  soundOf,
  // The first step puts the hunt under way.
  isPlain: (events, { record }) =>
    record.moves !== '' && events.every(({ kind }) => kind === 'moved' || kind === 'sighted'),
});

export function isUnderWay({ record }: Hunt): boolean {
  return HUNTS.file(record).stage === 'open';
}

export async function dealHunt(): Promise<Deal<HuntRecord>> {
  const random = seededRandom(freshSeed());
  return { island: dealIsland(random, await scheduledStatements(random)), moves: '' };
}

let dealing: Promise<void> | undefined;

/** A new ordinary hunt, on the front page. Asking twice in a moment deals one. */
export function playAgain(): void {
  dealing ??= dealHunt()
    .then((deal) => {
      useHunt.getState().begin(deal);
      location.hash = '/';
    })
    .finally(() => (dealing = undefined));
}

export function playHunt(move: PlayerMove): void {
  const { play } = useHunt.getState();
  const ended = play(move) && useHunt.getState().game;
  if (ended && ended.record.result) addToSitting(ended.key);
}

export function giveUp(): void {
  const { game } = useHunt.getState();
  if (game && isUnderWay(game)) playHunt({ kind: 'give-up' });
}

import { minBy } from '../../core/lists';
import { appendMove, beginsMoves } from '../../core/move-list';
import { Reader } from '../../logbook/reader';
import type { Deal } from '../../logbook/rules/kind';
import { createRunner, type Running } from '../../logbook/runner';
import type { Sound } from '../../platform/sound';
import {
  applyMatchMove,
  type Match,
  type MatchEvent,
  type MatchMove,
  type MatchRefusal,
  type MatchSettings,
  positionOf,
  resultOf,
  sideAtHand,
} from './rules/match';
import { describeMatchRefusal, narrateMatch } from './rules/narration';
import { parseDrop, type SharedGame } from './rules/notation';
import { DEFAULT_SETUP, type Drop, opponentOf } from './rules/position';
import {
  endingOf,
  listOfEnding,
  makeMatchMove,
  MATCHES,
  type MatchRecord,
  ownResult,
  replayMatch,
} from './rules/record';

export const FIRST_MATCH: MatchSettings = {
  setup: DEFAULT_SETUP,
  computer: { level: 'sailor', side: 'mugs' },
};

function soundOfMatch(events: MatchEvent[], { computer, mine }: Match): Sound {
  const event = events.at(-1);
  if (event?.kind === 'ended')
    return event.result === 'draw'
      ? 'question'
      : event.result === (mine ? opponentOf(mine) : computer?.side)
        ? 'lost'
        : 'won';
  return event?.kind === 'dropped' && event.landing.removed.length > 0 ? 'knock' : 'clink';
}

export const useMugDrop = createRunner<MatchRecord, Match, MatchMove, MatchEvent, MatchRefusal>({
  kind: MATCHES,
  replay: (record) => {
    const match = replayMatch(record);
    return match && (!record.result || resultOf(match)) ? match : undefined;
  },
  apply: applyMatchMove,
  write: (record, move, match) => ({
    ...record,
    moves: appendMove(record.moves, makeMatchMove(move)),
    assisted: move.kind === 'go-to' || record.assisted,
    result: ownResult(record, match),
  }),
  narrate: narrateMatch,
  explain: describeMatchRefusal,
  soundOf: soundOfMatch,
});

export type MatchInPlay = Running<MatchRecord, Match>;

export function dealMatch({ setup, computer }: MatchSettings, opening: string[] = []): Deal<MatchRecord> {
  return { setup, computer, opening: opening.join(' '), moves: '' };
}

/** Whether starting another would give this one up. A game between two people simply waits. */
export function isAtStake({ record, state }: MatchInPlay): boolean {
  return (
    state.computer !== null &&
    MATCHES.file(record).stage === 'open' &&
    state.line.join(' ') !== record.opening
  );
}

export function leaveMatch(): void {
  const { game, play } = useMugDrop.getState();
  if (game && isAtStake(game)) play({ kind: 'resign' });
}

export function startMatch(settings: MatchSettings): void {
  leaveMatch();
  useMugDrop.getState().begin(dealMatch(settings));
}

export function isMyTurn(match: Match): boolean {
  return !resultOf(match) && positionOf(match).turn === sideAtHand(match);
}

/** A person's move. */
export function dropByHand(drop: Drop): void {
  const { game, play, say } = useMugDrop.getState();
  if (game && !resultOf(game.state) && !isMyTurn(game.state))
    say(`Wait for ${game.state.mine ? 'your friend' : 'the computer'} to move.`);
  else play({ kind: 'drop', drop });
}

/** Goes to the position after this many drops. A result stands, so going back into a finished game starts another. */
export function goTo({ record, state }: Pick<MatchInPlay, 'record' | 'state'>, made: number): void {
  const { begin, play } = useMugDrop.getState();
  if (resultOf(state)) {
    const counted = [...new Set([...(record.counted ?? []), endingOf(state)])];
    begin({ ...dealMatch(state, state.line), counted }, true);
  }
  play({ kind: 'go-to', made });
}

export function markAssisted(): void {
  const { game, annotate } = useMugDrop.getState();
  if (game && !game.record.assisted && !game.record.result) annotate({ assisted: true });
}

/** A link carries on a game between two people that it begins with. Any other is a game of its own. */
export async function openSharedGame({ setup, moves }: SharedGame, signal: AbortSignal): Promise<void> {
  const deal = dealMatch({ setup, computer: null }, moves);
  const candidates = (await new Reader().list(MATCHES, 'open')).flatMap((entry) => {
    const { computer, mine, setup: its, line, made } = replayMatch(entry.record)!;
    const isSame = !computer && !mine && its.board === setup.board && its.pieces === setup.pieces && made > 0;
    return isSame && beginsMoves(line.slice(0, made).join(' '), deal.opening) ? [{ entry, made }] : [];
  });
  const [finished] = await new Reader().list(MATCHES, listOfEnding(setup, deal.opening), 1);
  if (signal.aborted) return;
  const best = minBy(candidates, ({ made }) => -made);
  const { begin, resume, play } = useMugDrop.getState();
  if (finished) return resume(finished);
  if (!best) return begin(deal);
  resume(best.entry);
  for (const word of moves.slice(best.made)) play({ kind: 'drop', drop: parseDrop(word)! });
}

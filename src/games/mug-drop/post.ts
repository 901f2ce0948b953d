// Games by message, in the logbook.
import { minBy } from '../../core/lists';
import { logbook } from '../../logbook/logbook';
import { Reader } from '../../logbook/reader';
import { entryOf } from '../../logbook/rules/keys';
import { freshId } from '../../platform/entropy';
import { useSettings } from '../../platform/settings';
import {
  compareWith,
  type Delivery,
  type Letter,
  makeStanding,
  movesForReceiver,
  rematchId,
  type Standing,
  standingIn,
} from './rules/letter';
import type { MatchMove } from './rules/match';
import { opponentOf, type Setup, type Side } from './rules/position';
import { MATCHES, type MatchRecord, replayMatch } from './rules/record';
import { dealMatch, leaveMatch, type MatchInPlay, useMugDrop } from './store';

type Post = NonNullable<MatchRecord['post']>;

/** Both friends' records have the link's id, and so do those on each one's other devices. */
function beginWithId(id: string, setup: Setup, post: Post): void {
  const record: MatchRecord = {
    kind: 'mug-drop',
    v: MATCHES.version,
    id,
    playedAt: Date.now(),
    ...dealMatch({ setup, computer: null }),
    post,
  };
  const entry = entryOf(record);
  logbook.save(MATCHES, entry);
  useMugDrop.getState().resume(entry);
}

export function beginByMessage(setup: Setup, side: Side, name: string): void {
  leaveMatch();
  beginWithId(freshId(), setup, { side, name, friend: '' });
}

async function copiesOf(id: string): Promise<MatchInPlay[]> {
  const entries = await new Reader().copies(MATCHES, id);
  return entries.flatMap((entry) => {
    const state = entry.record.post && replayMatch(entry.record);
    return state ? [{ ...entry, state }] : [];
  });
}

export interface Arrival {
  game: MatchInPlay;
  delivery: Delivery;
}

const BEST_FIRST: Delivery['kind'][] = ['news', 'ahead', 'old', 'crossed', 'altered'];

/** An import can bring other copies, a friend's among them. The one that the link fits best is taken. */
async function arrivalOf(standing: Standing): Promise<Arrival | undefined> {
  const copies = await copiesOf(standing.id);
  const received = copies.filter(({ state }) => state.mine !== standing.from);
  const own =
    received.length > 0
      ? received
      : copies.filter(({ record }) => record.post!.name === useSettings.getState().name);
  const arrivals = own.map((game) => ({ game, delivery: compareWith(game.state, standing) }));
  return minBy(arrivals, ({ delivery }) => BEST_FIRST.indexOf(delivery.kind));
}

/** The rematch of a game, if either friend has begun it. */
export async function rematchOf({ record, state }: MatchInPlay): Promise<MatchInPlay | undefined> {
  return (await copiesOf(rematchId(record.id))).find((game) => game.state.mine !== state.mine);
}

export async function offerRematch(game: MatchInPlay): Promise<void> {
  const { record, state } = game;
  const begun = await rematchOf(game);
  if (begun) return useMugDrop.getState().resume(begun);
  beginWithId(rematchId(record.id), record.setup, {
    ...record.post!,
    side: opponentOf(record.post!.side),
    after: makeStanding(standingIn(record, state)),
  });
}

function playAll(moves: MatchMove[]): void {
  for (const move of moves) useMugDrop.getState().play(move);
}

/** Takes a link as a game that is new to this device. */
export function joinGame(letter: Letter, side: Side, name: string): void {
  beginWithId(letter.id, letter.setup, { side, name, friend: letter.names[opponentOf(side)] });
  const delivery = compareWith(useMugDrop.getState().game!.state, letter);
  if ('moves' in delivery) playAll(delivery.moves);
}

export function takeNews(game: MatchInPlay, moves: MatchMove[], friend: string): void {
  const { resume, annotate } = useMugDrop.getState();
  resume(game);
  const post = game.record.post!;

  if (friend && !post.friend) annotate({ post: { ...post, friend } });
  playAll(moves);
}

/** Opens a link that needs no decision, or gives what must be decided. */
export async function deliver(
  letter: Letter,
  signal: AbortSignal,
): Promise<(Arrival & { isEarlier?: true }) | 'unknown' | undefined> {
  const [arrival, earlier] = await Promise.all([arrivalOf(letter), letter.after && arrivalOf(letter.after)]);
  if (signal.aborted) return undefined;
  let ended: MatchInPlay | null | undefined;
  if (earlier && !earlier.game.record.result) {
    if (earlier.delivery.kind !== 'news') return { ...earlier, isEarlier: true };
    takeNews(earlier.game, earlier.delivery.moves, letter.names[letter.from]);
    ended = useMugDrop.getState().game;
  }
  if (arrival) {
    if (arrival.delivery.kind !== 'news') return arrival;
    takeNews(arrival.game, arrival.delivery.moves, letter.names[opponentOf(arrival.game.state.mine!)]);
  } else if (earlier && rematchId(earlier.game.record.id) === letter.id && !movesForReceiver(letter)) {
    joinGame(letter, opponentOf(letter.from), earlier.game.record.post!.name);
  } else return 'unknown';
  // A rematch can be the first news of how the game before it ended, so that is shown first.
  if (ended) useMugDrop.getState().resume(ended);
  return undefined;
}

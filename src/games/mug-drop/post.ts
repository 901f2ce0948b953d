// Games by message, in the logbook.
import { minBy } from '../../core/lists';
import { logbook } from '../../logbook/logbook';
import { familyOf } from '../../logbook/rules/merge';
import { freshId } from '../../platform/entropy';
import { useSettings } from '../../platform/settings';
import { compareWith, type Delivery, type Letter, makeStanding, rematchId, standingIn } from './rules/letter';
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
  const entry = { key: `${familyOf(record)}0`, record };
  logbook.save(MATCHES, entry);
  useMugDrop.getState().resume(entry);
}

export function beginByMessage(setup: Setup, side: Side, name: string): void {
  leaveMatch();
  beginWithId(freshId(), setup, { side, name, friend: '' });
}

/** After an import there may be a friend's copy too, so the one with this device's name goes first. */
async function findGame(id: string): Promise<MatchInPlay | undefined> {
  const copies = (await logbook.copies(MATCHES, `${MATCHES.name}/${id}/0`)).filter(
    ({ record }) => record.post,
  );
  const entry = minBy(
    copies,
    ({ record }) => 1000 * Number(record.post!.name !== useSettings.getState().name) - record.moves.length,
  );
  const state = entry && replayMatch(entry.record);
  return state && { ...entry, state };
}

export async function offerRematch({ record, state }: MatchInPlay): Promise<void> {
  const id = rematchId(record.id);
  const begun = await findGame(id);
  if (begun) return useMugDrop.getState().resume(begun);
  beginWithId(id, record.setup, {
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

export function takeNews(game: MatchInPlay, moves: MatchMove[], letter?: Letter): void {
  const { resume, annotate } = useMugDrop.getState();
  resume(game);
  const post = game.record.post!;
  const friend = letter?.names[opponentOf(post.side)];
  if (friend && !post.friend) annotate({ post: { ...post, friend } });
  playAll(moves);
}

/** Opens a link that needs no decision, or gives what must be decided: a null game is one that is new here. */
export async function deliver(
  letter: Letter,
  signal: AbortSignal,
): Promise<{ game: MatchInPlay; delivery: Delivery } | { game: null } | undefined> {
  const [game, earlier] = await Promise.all([findGame(letter.id), letter.after && findGame(letter.after.id)]);
  if (signal.aborted) return undefined;
  const ending = earlier && compareWith(earlier.state, letter.after!);
  if (ending?.kind === 'news')
    takeNews(earlier!, ending.moves, {
      ...letter,
      names: { cups: letter.names.mugs, mugs: letter.names.cups },
    });
  if (game) {
    const delivery = compareWith(game.state, letter);
    if (delivery.kind !== 'news') return { game, delivery };
    takeNews(game, delivery.moves, letter);
  } else if (earlier && rematchId(earlier.record.id) === letter.id)
    joinGame(letter, opponentOf(earlier.record.post!.side), earlier.record.post!.name);
  else return { game: null };
  return undefined;
}

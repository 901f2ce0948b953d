import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { isRefusal } from '../../../core/result';
import { replaceAddress } from '../../../platform/address';
import { Confirm } from '../../../ui/Confirm';
import { DeadEnd } from '../../../ui/DeadEnd';
import { parseLinkQuery, type SharedGame } from '../rules/notation';
import { isUnderWay, useMugDrop } from '../store';
import { MatchTable } from './MatchTable';

function leaveLink(): void {
  replaceAddress('/mug-drop');
}

function OpenLink({ shared }: { shared: SharedGame }): ReactElement | null {
  const game = useMugDrop();
  const { computer, setup, moves } = game.match;
  const sharedMoves = shared.moves.join(' ');
  // A reply by message only adds to the game on the board, so nothing is lost by opening it.
  const continues =
    !computer &&
    setup.board === shared.setup.board &&
    setup.pieces === shared.setup.pieces &&
    sharedMoves.startsWith(moves);
  const mustAsk = isUnderWay(game) && !continues;

  function open(): void {
    game.begin({ setup: shared.setup, computer: null }, sharedMoves);
    leaveLink();
  }
  const openUnasked = useEffectEvent(open);
  useEffect(() => {
    if (!mustAsk) openUnasked();
  }, [mustAsk]);

  return mustAsk ? (
    <Confirm
      title="Open the shared game?"
      action="Open the link"
      keep="Keep my game"
      onConfirm={open}
      onCancel={leaveLink}
    >
      You have a game in progress. Opening the link gives it up.
    </Confirm>
  ) : null;
}

export default function MugDropPage({ query }: { query: string }): ReactElement {
  const shared = query === '' ? undefined : parseLinkQuery(query);
  if (shared && isRefusal(shared)) {
    return (
      <DeadEnd title="This link is damaged" reason={`${shared.refusal} Your saved game is untouched.`}>
        <a href="#/mug-drop" className="button button-primary">
          Go to Mug Drop
        </a>
      </DeadEnd>
    );
  }
  return (
    <>
      <MatchTable />
      {shared && <OpenLink key={query} shared={shared} />}
    </>
  );
}

import type { ReactElement } from 'react';
import { capitalised, plural } from '../../../core/words';
import { replaceAddress } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { DeadEnd } from '../../../ui/DeadEnd';
import { NameForm } from '../../../ui/NameForm';
import { useAnswer } from '../../../ui/useAnswer';
import { deliver, joinGame, takeNews } from '../post';
import type { Delivery, Letter } from '../rules/letter';
import { type MatchMove, resultOf } from '../rules/match';
import { opponentOf, type Side } from '../rules/position';
import type { MatchInPlay } from '../store';
import { VesselIcon } from './Vessel';

function toTable(): void {
  replaceAddress('/mug-drop');
}

function Invitation({ letter }: { letter: Letter }): ReactElement {
  const { from, names, moves, setup } = letter;
  const side = opponentOf(from);
  const sender = names[from] || 'A friend';
  function join(as: Side, name: string): void {
    joinGame(letter, as, name);
    toTable();
  }
  return (
    <section className="card m-auto grid w-[calc(100%-1.5rem)] max-w-md grid-cols-1 gap-2 p-4 roomy:p-6">
      <div className="flex items-center gap-3">
        <VesselIcon
          piece={{ side, size: setup.pieces }}
          largest={setup.pieces}
          className="size-14 shrink-0"
        />
        <h1 className="min-w-0 text-2xl leading-tight wrap-anywhere">
          {names[side] ? `${sender} against ${names[side]}` : `${sender} challenges you to Mug Drop`}
        </h1>
      </div>
      <p>
        {names[side]
          ? `This game is not on this device yet, so its ${plural(moves.length, 'move')} will be taken from the link.`
          : `It is three in a row, where big pieces knock out small ones. You are ${capitalised(side)}. After each move, you send a link back.`}
      </p>
      {names[side] ? (
        <button type="button" className="button button-primary" onClick={() => join(side, names[side])}>
          {`Play as ${names[side]}`}
        </button>
      ) : (
        <NameForm action="Accept" onSaved={() => join(side, useSettings.getState().name)} />
      )}
      <button type="button" className="button text-sm" onClick={() => join(from, names[from])}>
        {`I am ${sender}, on another device`}
      </button>
    </section>
  );
}

function describeDelivery(delivery: Delivery, { state }: MatchInPlay): [title: string, reason: string] {
  if (delivery.kind === 'altered')
    return [
      'This link has been changed',
      `Its move ${delivery.index + 1} is not the one that was played. Your game is untouched.`,
    ];
  if (delivery.kind === 'old')
    return [
      'This is an old link',
      resultOf(state)
        ? 'The game has ended since. If your friend has not heard, send them the result.'
        : `The game has gone on since, to move ${state.made}. It is untouched.`,
    ];
  return [
    'This link moves for you',
    'It has a move or a resignation of yours that was not made on this device. Take it only if you made that on another.',
  ];
}

export function OpenLetter({ letter }: { letter: Letter }): ReactElement | null {
  const doubt = useAnswer('letter', async (signal) => {
    const left = await deliver(letter, signal);
    if (!left && !signal.aborted) toTable();
    return left;
  });
  if (!doubt) return null;
  if (!doubt.game) return <Invitation letter={letter} />;
  const { game, delivery } = doubt;
  const [title, reason] = describeDelivery(delivery, game);
  function open(moves: MatchMove[]): void {
    takeNews(game, moves, letter);
    toTable();
  }
  return (
    <DeadEnd title={title} reason={reason}>
      <button type="button" className="button button-primary" onClick={() => open([])}>
        Go to the game as it stands
      </button>
      {delivery.kind === 'ahead' && (
        <button type="button" className="button" onClick={() => open(delivery.moves)}>
          That was me
        </button>
      )}
    </DeadEnd>
  );
}

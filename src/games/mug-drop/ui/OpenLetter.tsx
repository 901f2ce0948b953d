import { type ReactElement, useState } from 'react';
import { capitalised, plural } from '../../../core/words';
import { replaceAddress } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { Button } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { NameForm } from '../../../ui/NameForm';
import { useAnswer } from '../../../ui/useAnswer';
import { deliver, joinGame, takeNews } from '../post';
import { type Delivery, type Letter, movesForReceiver } from '../rules/letter';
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
  const isUnderWay = movesForReceiver(letter);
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
        {isUnderWay
          ? `This game is not on this device, and the link has already played for you. Go on only if its ${plural(moves.length, 'move')} came from your other device.`
          : `It is three in a row, where big pieces knock out small ones. You are ${capitalised(side)}. After each move, you send a link back.`}
      </p>
      {names[side] ? (
        <Button primary onClick={() => join(side, names[side])}>
          {`Play as ${names[side]}`}
        </Button>
      ) : (
        <NameForm action="Accept" onSaved={() => join(side, useSettings.getState().name)} />
      )}
      <Button className="text-sm" onClick={() => join(from, names[from])}>
        {`I am ${sender}, on another device`}
      </Button>
    </section>
  );
}

function describeDelivery(delivery: Delivery, { state }: MatchInPlay): [title: string, reason: string] {
  if (delivery.kind === 'altered')
    return [
      'This link has been changed',
      `Its move ${delivery.index + 1} is not the one that was played. Your game is untouched.`,
    ];
  if (delivery.kind === 'crossed')
    return [
      'Your endings crossed',
      'Your friend resigned before hearing how the game ended here. Each of you keeps the result that you saw first.',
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
  const [round, setRound] = useState(0);
  const [unsettled, setUnsettled] = useState(letter);
  const doubt = useAnswer(round, async (signal) => {
    const left = await deliver(unsettled, signal);
    if (!left && !signal.aborted) toTable();
    return left;
  });
  if (!doubt) return null;
  if (doubt === 'unknown') return <Invitation letter={letter} />;
  const { game, delivery, isEarlier } = doubt;
  const [title, reason] = describeDelivery(delivery, game);
  function open(moves: MatchMove[]): void {
    takeNews(game, moves, '');
    if (!isEarlier) return toTable();
    // The doubt was about the game before a rematch, which is still to be opened.
    if (moves.length === 0) setUnsettled({ ...letter, after: undefined });
    setRound(round + 1);
  }
  return (
    <DeadEnd title={title} reason={reason}>
      <Button primary onClick={() => open([])}>
        {isEarlier ? 'Leave that game, and see the rematch' : 'Go to the game as it stands'}
      </Button>
      {delivery.kind === 'ahead' && <Button onClick={() => open(delivery.moves)}>That was me</Button>}
    </DeadEnd>
  );
}

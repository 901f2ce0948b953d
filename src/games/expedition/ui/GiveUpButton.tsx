import type { ReactElement } from 'react';
import { ConfirmedButton } from '../../../ui/ConfirmedButton';
import { useExpedition } from '../store';

export function GiveUpButton(): ReactElement {
  const play = useExpedition((state) => state.play);
  const isOnlyTry = useExpedition(({ game }) => game?.record.week !== undefined && !game.record.practice);
  return (
    <ConfirmedButton
      icon="flag"
      label="Give up"
      title="End the expedition?"
      action="End it"
      onConfirm={() => play({ kind: 'give-up' })}
    >
      Your score so far will be recorded{isOnlyTry && ', as your one scored try at this week'}.
    </ConfirmedButton>
  );
}

import type { ReactElement } from 'react';
import { ConfirmedButton } from '../../../ui/ConfirmedButton';
import { giveUp, type Hunt, isUnderWay, playAgain } from '../store';

export function NewGameButton({ hunt }: { hunt: Hunt }): ReactElement {
  return (
    <ConfirmedButton
      icon="again"
      label="New game"
      ask={isUnderWay(hunt)}
      title="Give up this hunt?"
      action="Give up"
      onConfirm={() => {
        giveUp();
        playAgain();
      }}
    >
      It will count as a loss, and a new map will take its place.
    </ConfirmedButton>
  );
}

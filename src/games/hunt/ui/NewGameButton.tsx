import type { ReactElement } from 'react';
import { ConfirmedTool } from '../../../ui/ConfirmedTool';
import { type Hunt, isUnderWay } from '../store';

export function NewGameButton({ hunt, onNewGame }: { hunt: Hunt; onNewGame: () => void }): ReactElement {
  return (
    <ConfirmedTool
      icon="again"
      label="New game"
      ask={isUnderWay(hunt)}
      title="Give up this hunt?"
      action="Give up"
      onConfirm={onNewGame}
    >
      It will count as a loss, and a new map will take its place.
    </ConfirmedTool>
  );
}

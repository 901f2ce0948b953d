import { type ReactElement, useState } from 'react';
import { Confirm } from '../../ui/Confirm';
import { ToolButton } from '../../ui/ToolButton';
import { type Hunt, isUnderWay } from '../store';

export function NewGameButton({ hunt, onNewGame }: { hunt: Hunt; onNewGame: () => void }): ReactElement {
  const [confirming, setConfirming] = useState(false);
  return (
    <>
      <ToolButton
        icon="again"
        label="New game"
        onClick={isUnderWay(hunt) ? () => setConfirming(true) : onNewGame}
      />
      {confirming && (
        <Confirm
          title="Give up this hunt?"
          action="Give up"
          onCancel={() => setConfirming(false)}
          onConfirm={() => {
            setConfirming(false);
            onNewGame();
          }}
        >
          It will count as a loss, and a new map will take its place.
        </Confirm>
      )}
    </>
  );
}

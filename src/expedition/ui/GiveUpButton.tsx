import { type ReactElement, useState } from 'react';
import { Confirm } from '../../ui/Confirm';
import { ToolButton } from '../../ui/ToolButton';
import { useExpedition } from '../store';

export function GiveUpButton(): ReactElement {
  const play = useExpedition((state) => state.play);
  const [confirming, setConfirming] = useState(false);
  return (
    <>
      <ToolButton icon="flag" label="Give up" onClick={() => setConfirming(true)} />
      {confirming && (
        <Confirm
          title="End the expedition?"
          action="End it"
          onCancel={() => setConfirming(false)}
          onConfirm={() => {
            setConfirming(false);
            play({ kind: 'give-up' });
          }}
        >
          Your score so far will be recorded.
        </Confirm>
      )}
    </>
  );
}

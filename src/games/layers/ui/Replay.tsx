import { type ReactElement, useState } from 'react';
import { ToolButton } from '../../../ui/ToolButton';
import { useKeys } from '../../../ui/useKeys';
import { Playback } from '../rules/playback';
import type { Tape } from '../rules/tape';
import { Stage } from './Stage';

export function Replay({
  tape,
  steps,
  onClose,
}: {
  tape: Tape;
  steps: number;
  onClose: () => void;
}): ReactElement {
  const [playback] = useState(() => new Playback(tape, steps));
  const [paused, setPaused] = useState(false);
  const [over, setOver] = useState(false);
  const toggle = (): void => setPaused(!paused);
  useKeys({ Space: over ? onClose : toggle, Escape: onClose });

  return (
    <Stage
      playback={playback}
      running={!paused && !over}
      note={over ? 'End of replay' : 'Replay'}
      onFrame={(run) => {
        if (run.ending || run.step >= steps) setOver(true);
      }}
      tools={
        <>
          <ToolButton icon="pause" label="Pause" pressed={paused} disabled={over} onClick={toggle} />
          <ToolButton icon="close" label="Back" onClick={onClose} />
        </>
      }
    />
  );
}

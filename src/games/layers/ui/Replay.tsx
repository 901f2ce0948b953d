import { type ReactElement, useState } from 'react';
import { ToolButton } from '../../../ui/ToolButton';
import { useKeys } from '../../../ui/useKeys';
import { Playback } from '../rules/playback';
import { replayOf, type RunRecord } from '../rules/record';
import { Stage } from './Stage';

export default function Replay({
  record,
  onClose,
}: {
  record: RunRecord;
  onClose: () => void;
}): ReactElement {
  const { steps } = record;
  const [playback] = useState(() => new Playback(replayOf(record)));
  const [paused, setPaused] = useState(false);
  const [over, setOver] = useState(false);
  const toggle = (): void => setPaused(!paused);
  useKeys({ Space: over ? onClose : toggle, Escape: onClose });

  return (
    <>
      <h1 className="sr-only">999 Layers: replay</h1>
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
    </>
  );
}

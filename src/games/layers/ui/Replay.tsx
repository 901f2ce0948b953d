import { type ReactElement, useState } from 'react';
import { Button } from '../../../ui/Button';
import { ToolButton } from '../../../ui/ToolButton';
import { useKeys } from '../../../ui/useKeys';
import { Playback } from '../rules/playback';
import { replayOf, type RunRecord } from '../rules/record';
import { race } from '../store';
import { ShareRun } from './ShareRun';
import { Stage } from './Stage';

interface Props {
  record: RunRecord;
  onClose: () => void;
}

export default function Replay({ record, onClose }: Props): ReactElement {
  const { steps } = record;
  const [playback] = useState(() => new Playback(replayOf(record)));
  const [paused, setPaused] = useState(false);
  const [over, setOver] = useState(false);
  const toggle = (): void => setPaused(!paused);
  function raceIt(): void {
    race(record);
    onClose();
    location.hash = '/layers';
  }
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
            <ToolButton icon="pause" label="Pause" aria-pressed={paused} disabled={over} onClick={toggle} />
            <ToolButton icon="close" label="Back" onClick={onClose} />
          </>
        }
      >
        <div className="absolute bottom-12 z-2 flex flex-wrap justify-center gap-1">
          <Button primary onClick={raceIt}>
            Race this run
          </Button>
          <ShareRun record={record} />
        </div>
      </Stage>
    </>
  );
}

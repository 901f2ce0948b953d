import { type ReactElement, useLayoutEffect } from 'react';
import { useUndisturbed } from '../../../platform/updates';
import { HelpButton } from '../../../ui/HelpButton';
import { useLayers } from '../store';
import { Descent } from './Descent';
import { EndScreen } from './EndScreen';
import { Instructions } from './Instructions';
import { LevelScreen } from './LevelScreen';
import { Replay } from './Replay';

export default function LayersPage(): ReactElement {
  const { screen, open, show, save, end } = useLayers();
  useLayoutEffect(open, [open]);
  useUndisturbed(screen.kind === 'playing');

  if (screen.kind === 'levels') return <LevelScreen />;
  if (screen.kind === 'ended') return <EndScreen record={screen.record} />;
  return (
    <>
      <h1 className="sr-only">999 Layers</h1>
      {screen.kind === 'watching' ? (
        <Replay tape={screen.tape} steps={screen.record.steps} onClose={() => show(screen.back)} />
      ) : (
        <Descent
          key={screen.serial}
          tape={screen.tape}
          ghost={screen.ghost}
          start={screen.resumed ? 'paused' : 'running'}
          note={screen.record.ghost ? 'Ghost race, unranked' : undefined}
          onSave={save}
          onEnd={end}
          tools={
            <HelpButton>
              <Instructions />
            </HelpButton>
          }
        />
      )}
    </>
  );
}

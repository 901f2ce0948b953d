import { type ReactElement, useState } from 'react';
import { changeSettings, useSettings } from '../../../platform/settings';
import { Button, LinkButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Tick } from '../../../ui/Tick';
import { isAllowed } from '../rules/moves';
import { isLastLeg, questionsLeft, type Race } from '../rules/race';
import { playRace } from '../store';
import { HowToPlay } from './HowToPlay';

function Ending({ race, onDismiss }: { race: Race; onDismiss: () => void }): ReactElement {
  const canDig = isAllowed(race, 'last-dig') && !(isLastLeg(race) && race.phase === 'flags');
  function end(kind: 'last-dig' | 'end'): void {
    onDismiss();
    playRace({ kind });
  }
  return (
    <Dialog title="Finish early?" onDismiss={onDismiss}>
      <div className="grid grid-cols-1 gap-2">
        {canDig && (
          <>
            <Button primary onClick={() => end('last-dig')}>
              One last dig
            </Button>
            <p className="mb-2 text-sm">
              This chest becomes the last.
              {questionsLeft(race) > 0 &&
                ' Every team gets a step for each of its questions that was not asked.'}
            </p>
          </>
        )}
        <Button onClick={() => end('end')}>Straight to the podium</Button>
        <p className="text-sm">The gold stands as it is. This cannot be undone.</p>
      </div>
    </Dialog>
  );
}

export function Menu({ race, onDismiss }: { race: Race; onDismiss: () => void }): ReactElement {
  const sound = useSettings((settings) => settings.sound);
  const [isEnding, setEnding] = useState(false);
  function toggleFullScreen(): void {
    onDismiss();
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }
  if (isEnding) return <Ending race={race} onDismiss={onDismiss} />;
  return (
    <Dialog title="Treasure race" wide onDismiss={onDismiss}>
      <HowToPlay race={race} />
      <div className="mt-3 flex flex-wrap items-center gap-2">
        <div className="grow">
          <Tick label="Sound" checked={sound} onChange={(isOn) => changeSettings({ sound: isOn })} />
        </div>
        {document.fullscreenEnabled && (
          <Button onClick={toggleFullScreen}>
            {document.fullscreenElement ? 'Leave full screen' : 'Full screen'}
          </Button>
        )}
        <Button onClick={() => setEnding(true)}>Finish early</Button>
        <LinkButton to="/present">Carry on later</LinkButton>
      </div>
    </Dialog>
  );
}

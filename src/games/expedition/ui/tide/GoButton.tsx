import { type ReactElement, useState } from 'react';
import { plural, sentences } from '../../../../core/words';
import { Button } from '../../../../ui/Button';
import { Confirm } from '../../../../ui/Confirm';
import { firstTap } from '../../../../ui/first-tap';
import { useKeys } from '../../../../ui/useKeys';
import type { Scene } from '../../rules/tide-scene';
import { gearUsed } from '../../rules/tide-words';
import { useExpedition } from '../../store';
import { boarded } from '../../tide/plotting';
import { routeOf } from '../../tide/run';
import type { Plotter } from './usePlotter';

interface Props {
  scene: Scene;
  plotter: Plotter;
}

/** The next step: to finish the route, and then to run it. */
export function GoButton({ scene, plotter: { end, home, aim, redraw } }: Props): ReactElement {
  const play = useExpedition((runner) => runner.play);
  const [isAsking, setAsking] = useState(false);
  const aboard = boarded(end, scene.tide);
  const route = aboard ? routeOf(aboard) : [];
  const guards = route.filter(({ by }) => by === 'open').length;
  const spent = gearUsed({ ...scene.kit, relics: [] }, route);
  const press = (): void => (aboard ? setAsking(true) : home && redraw(home));
  useKeys({ Enter: () => (aim?.picked ? redraw(aim.picked.run) : press()) });

  return (
    <>
      <Button
        className={`grow px-1 roomy:text-xl ${aboard ? 'button-primary text-xl' : ''}`}
        aria-disabled={!home}
        onClick={firstTap(press)}
      >
        {aboard ? 'Go' : home ? 'To the boat' : 'Cut off'}
      </Button>
      {isAsking && aboard && (
        <Confirm
          title={`Go, for ${aboard.gold} gold?`}
          action="Run for the boat"
          keep="Keep plotting"
          focusesAction
          onConfirm={() => play({ kind: 'go', route })}
          onCancel={() => setAsking(false)}
        >
          {sentences([
            guards > 0 && `You will face ${plural(guards, 'guard')}.`,
            spent && `This uses up the ${spent}.`,
            'The route cannot be changed once you set off.',
          ])}
        </Confirm>
      )}
    </>
  );
}

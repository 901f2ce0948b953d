import type { ReactElement } from 'react';
import { useSettings } from '../../../platform/settings';
import { Button } from '../../../ui/Button';
import type { Plan } from '../rules/plan';
import { CHAPTERS } from '../rules/story';
import { GiveUpButton } from './GiveUpButton';
import { Interlude } from './Interlude';
import { OtherVoyages } from './OtherVoyages';
import { RouteMap } from './RouteMap';
import { useSailingOn } from './useSailing';

export function SpareBoat({ plan: { stage, route } }: { plan: Plan }): ReactElement {
  const name = useSettings((settings) => settings.name);
  const [sailing, sail] = useSailingOn(route);
  return (
    <Interlude title="The spare boat" tools={<GiveUpButton />}>
      <RouteMap found={stage} />
      <p className="font-serif text-lg wrap-anywhere">
        The boat is lost, and the fog closes over {CHAPTERS[stage]!.island}. When it thins, nothing is where
        it was. {name} has one boat left: another failure ends the expedition.
      </p>
      <Button primary disabled={sailing} onClick={sail}>
        Launch the spare boat
      </Button>
      <OtherVoyages />
    </Interlude>
  );
}

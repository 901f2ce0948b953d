import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { recall, remember, useRemembered } from '../../../platform/tab-memory';
import { pause } from '../../../platform/timing';
import { useUndisturbed } from '../../../platform/updates';
import { useAnswer } from '../../../ui/useAnswer';
import { useFresh } from '../../../ui/useFresh';
import { phaseOf } from '../rules/expedition';
import { useExpedition, type Voyage } from '../store';
import { Ashore } from './Ashore';
import { BestExpeditions } from './BestExpeditions';
import { Port } from './Port';
import { SpareBoat } from './SpareBoat';
import Summary from './Summary';
import { OnTheTide } from './tide/OnTheTide';

/** The chest is seen to come up before the tide turns. */
const DIG_MS = 1300;

/** One island, its result, and what follows it. Its name is its own among all voyages. */
export function Landing({ voyage, name }: { voyage: Voyage; name: string }): ReactElement {
  const { record, state: expedition } = voyage;
  const phase = phaseOf(expedition);
  const { game, plan } = expedition.leg;
  const isOnIsland = phase !== 'port' && phase !== 'wrecked' && phase !== 'over';
  useUndisturbed(isOnIsland);
  // An island's result is shown only in a tab that saw the island.
  const [cameLate] = useState((phase === 'over' || phase === 'port') && recall('ashore') !== name);
  const hasLeft =
    useRemembered('left') === name || cameLate || expedition.bought.length > 0 || expedition.abandoned;
  useEffect(() => {
    if (isOnIsland) remember('ashore', name);
  }, [isOnIsland, name]);
  // How an attempt ended is shown only in the tab that ended it.
  const isFollowing = useExpedition((runner) => runner.isFollowing);
  useLayoutEffect(() => {
    if (isFollowing) remember('attempt', '');
  }, [isFollowing]);
  const hasTurned = plan.tide !== undefined && game.outcome === 'won';
  const isJustFound = useFresh(hasTurned) && phase === 'plotting';
  const isDug = useAnswer(isJustFound ? name : null, () => pause(DIG_MS).then(() => true));

  if (isOnIsland || !hasLeft) {
    const Island = hasTurned && (isDug || !isJustFound) ? OnTheTide : Ashore;
    return <Island id={name} voyage={voyage} onContinue={() => remember('left', name)} />;
  }
  if (phase === 'over')
    return (
      <Summary record={record}>
        <BestExpeditions />
      </Summary>
    );
  return phase === 'port' ? <Port voyage={voyage} /> : <SpareBoat plan={expedition.leg.plan} />;
}

import { type ReactElement, useEffect, useState } from 'react';
import { useGame } from '../../../logbook/ui/useGame';
import { recall, remember, useRemembered } from '../../../platform/tab-memory';
import { useUndisturbed } from '../../../platform/updates';
import { phaseOf } from '../rules/expedition';
import { AT_SEA } from '../rules/record';
import { useExpedition, type Voyage } from '../store';
import { Ashore } from './Ashore';
import { BestExpeditions } from './BestExpeditions';
import { Port } from './Port';
import { Prologue } from './Prologue';
import { SpareBoat } from './SpareBoat';
import Summary from './Summary';

/** One island, its result, and what follows it. */
function Landing({ voyage, name }: { voyage: Voyage; name: string }): ReactElement {
  const { record, state: expedition } = voyage;
  const phase = phaseOf(expedition);
  useUndisturbed(phase === 'ashore');
  const [cameLate] = useState(phase === 'over' && recall('ashore') !== name);
  const hasLeft =
    useRemembered('left') === name || cameLate || expedition.bought.length > 0 || expedition.abandoned;
  useEffect(() => {
    if (phase === 'ashore') remember('ashore', name);
  }, [phase, name]);

  if (phase === 'ashore' || !hasLeft)
    return <Ashore id={name} voyage={voyage} onContinue={() => remember('left', name)} />;
  if (phase === 'over')
    return (
      <Summary record={record}>
        <BestExpeditions />
      </Summary>
    );
  return phase === 'port' ? <Port expedition={expedition} /> : <SpareBoat plan={expedition.leg.plan} />;
}

export default function ExpeditionPage(): ReactElement | null {
  const voyage = useGame(useExpedition, AT_SEA);
  if (!voyage) return voyage === null ? <Prologue /> : null;
  const name = `${voyage.record.id} ${voyage.record.legs.length}`;
  return <Landing key={name} name={name} voyage={voyage} />;
}

import { type ReactElement, useState } from 'react';
import { useUndisturbed } from '../../../platform/updates';
import { phaseOf } from '../rules/expedition';
import { replayExpedition } from '../rules/record';
import { useExpedition, type Voyage } from '../store';
import { Ashore } from './Ashore';
import { LegReview } from './LegReview';
import { Logbook } from './Logbook';
import { Port } from './Port';
import { Prologue } from './Prologue';
import { SpareBoat } from './SpareBoat';

/** One island, its result, and what follows it. */
function Landing({ voyage: { record, expedition } }: { voyage: Voyage }): ReactElement {
  const phase = phaseOf(expedition);
  useUndisturbed(phase === 'ashore');
  const [scene, setScene] = useState<'island' | 'review' | 'after'>(
    phase === 'over' || expedition.bought.length > 0 ? 'after' : 'island',
  );

  if (scene === 'review')
    return <LegReview states={replayExpedition(record)!.at(-1)!} onClose={() => setScene('island')} />;
  if (phase === 'ashore' || (scene === 'island' && !expedition.abandoned)) {
    return (
      <Ashore
        expedition={expedition}
        onContinue={() => setScene('after')}
        onReview={() => setScene('review')}
      />
    );
  }
  if (phase === 'over') return <Logbook latest={record} />;
  return phase === 'port' ? <Port expedition={expedition} /> : <SpareBoat plan={expedition.leg.plan} />;
}

export default function ExpeditionPage(): ReactElement {
  const voyage = useExpedition((state) => state.voyage);
  return voyage ? (
    <Landing key={`${voyage.record.id} ${voyage.record.legs.length}`} voyage={voyage} />
  ) : (
    <Prologue />
  );
}

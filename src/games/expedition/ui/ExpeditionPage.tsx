import { type ReactElement, useEffect, useState } from 'react';
import { type Day, describeDay } from '../../../core/days';
import { useGame } from '../../../logbook/ui/useGame';
import { useOneScoredTry } from '../../../logbook/ui/useOneScoredTry';
import { replaceAddress } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { Bar } from '../../../ui/Bar';
import { DeadEnd } from '../../../ui/DeadEnd';
import { EXPEDITIONS, placeOfVoyage, replayExpedition } from '../rules/record';
import { type Rival, rivalIn } from '../rules/rival';
import { addressOfVoyage, hasBegun, weekIn } from '../rules/week';
import { useExpedition } from '../store';
import { Landing } from './Landing';
import { ThisWeekLink } from './OtherVoyages';
import { Prologue } from './Prologue';
import Summary from './Summary';
import { useScoredTry } from './useScoredTry';

function AtPlace({ week, sender }: { week?: Day; sender?: Rival }): ReactElement | null {
  const voyage = useGame(useExpedition, placeOfVoyage(week));
  useOneScoredTry(useExpedition, EXPEDITIONS, week ? voyage : undefined);
  const scored = useScoredTry(week);
  const me = useSettings((settings) => settings.name);
  const isOwnLink = sender?.name === me && sender.gold === scored?.record.result?.score;
  const rival = sender && scored !== undefined && !isOwnLink ? sender : undefined;

  // The record keeps its first rival, for a voyage that is resumed without the link.
  const unnoted = voyage && !voyage.record.rival && !voyage.record.practice ? rival : undefined;
  useEffect(() => {
    if (unnoted) useExpedition.getState().annotate({ rival: unnoted });
  }, [unnoted]);

  if (voyage === undefined || scored === undefined) return null;
  if (!voyage) return <Prologue week={week} rival={sender} />;
  // A friend's answer is to the scored try, whatever practice is under way.
  if (rival && scored && voyage.record.practice && replayExpedition(scored.record))
    return <Summary record={{ ...scored.record, rival }} />;
  const record = { ...voyage.record, rival: rival ?? voyage.record.rival };
  const name = `${record.id} ${record.legs.length}`;
  return <Landing key={name} name={name} voyage={rival ? { ...voyage, record } : voyage} />;
}

/** The voyage that an address asks for: a week's, or the player's own. */
function VoyageAt({ query }: { query: string }): ReactElement {
  const [now] = useState(Date.now);
  const week = weekIn(query);
  if (week === undefined) return <AtPlace />;
  if (week && hasBegun(week, now)) {
    const sender = rivalIn(query, week);
    return (
      <>
        {sender === null && (
          <Bar
            text="Your friend’s score is damaged or cut short in this link, but the voyage is whole."
            onDismiss={() => replaceAddress(addressOfVoyage(week))}
          />
        )}
        <AtPlace week={week} sender={sender ?? undefined} />
      </>
    );
  }
  return (
    <DeadEnd
      title={week ? 'That week has not come yet' : 'This link is damaged'}
      reason={
        week
          ? `Its voyage sails on Monday ${describeDay(week)}.`
          : 'Its week should be a real date, as YYYY-MM-DD. Perhaps a chat app cut it short. Your saved voyages are untouched.'
      }
    >
      <ThisWeekLink primary />
    </DeadEnd>
  );
}

export default function ExpeditionPage({ query }: { query: string }): ReactElement {
  return <VoyageAt key={query} query={query} />;
}

import { type ReactElement, type ReactNode, useState } from 'react';
import { type Day, describeDay } from '../../../core/days';
import { sum } from '../../../core/lists';
import { plural } from '../../../core/words';
import { linkTo, replaceAddress } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { NextButton } from '../../../ui/NextButton';
import { ResultCard } from '../../../ui/ResultCard';
import { ShareButton } from '../../../ui/ShareButton';
import { ToolButton } from '../../../ui/ToolButton';
import { endingOf, ENDINGS } from '../rules/endings';
import { type Expedition, hasTide, legsOf, relicsOf, treasuresFound, wageOf } from '../rules/expedition';
import { type ExpeditionRecord, replayExpedition } from '../rules/record';
import { compareWithRival } from '../rules/rival';
import { boatPoints, goldHauled, isLampLit, isUnharmed, scoreOf, treasurePoints } from '../rules/score';
import { addressToShare, shareText } from '../rules/share';
import { addressOfVoyage } from '../rules/week';
import { setOut } from '../sailing';
import { EndingScene } from './EndingScene';
import { RelicLine } from './GearLines';
import { Interlude } from './Interlude';
import { Landings } from './Landings';
import { OtherVoyages } from './OtherVoyages';
import { RouteMap } from './RouteMap';
import { useSailing } from './useSailing';
import { useScoredTry } from './useScoredTry';

interface Props {
  record: ExpeditionRecord;
  /** Given when it is opened from a list, and absent at the end of play. */
  onClose?: () => void;
  children?: ReactNode;
}

function addUp(end: Expedition): string {
  const treasures = `${sum(treasurePoints(end))} for ${plural(treasuresFound(end), 'treasure')}`;
  const boat = isUnharmed(end) ? `, plus ${boatPoints(end)} for the spare boat` : '';
  if (hasTide(end)) return `${goldHauled(end)} from hoards and ${treasures}${boat}`;
  const saved = sum(legsOf(end).map(wageOf));
  const spent = saved > end.purse ? `, less ${saved - end.purse} spent in port` : '';
  return `${treasures}, and ${plural(saved, 'turn')} saved${spent}${boat}`;
}

function SailAgain({ week, isSecond }: { week?: Day; isSecond: boolean }): ReactElement {
  const [sailing, sail] = useSailing(async (signal) => {
    await setOut(week ? { week, practice: true } : {}, signal);
    // A friend's link leads to the scored try.
    if (week && !signal.aborted) replaceAddress(addressOfVoyage(week));
  });
  return (
    <NextButton isBusy={sailing} isSecond={isSecond} onPress={sail}>
      {week ? 'Practise this voyage' : 'Play Again'}
    </NextButton>
  );
}

/** A finished expedition: how its story ends, its score and its route. */
export default function Summary({ record, onClose, children }: Props): ReactElement {
  const name = useSettings((settings) => settings.name);
  const [history] = useState(() => replayExpedition(record)!);
  const end = history.at(-1)!.at(-1)!;
  const ending = endingOf(end);
  const { week, rival } = record;
  const scored = useScoredTry(week)?.record;
  const isSecond = scored && (scored.id !== record.id || scored.result!.score !== scoreOf(end));
  const terms = { week, practice: isSecond || record.practice || undefined };
  const share = {
    about: 'It tells how near you came to each best haul, and gives nothing away.',
    text: () => `${shareText(terms, end)}\n${linkTo(addressToShare(terms, end, name))}`,
  };
  const isChallenge = week !== undefined && !terms.practice;
  const again = !onClose && <SailAgain week={week} isSecond={isChallenge} />;
  const relics = relicsOf(end);

  return (
    <Interlude
      title={isLampLit(end) ? `The lamp is lit, ${name}!` : 'The expedition is over'}
      tools={onClose && <ToolButton icon="close" label="Back" onClick={onClose} />}
    >
      <EndingScene ending={ending} />
      <div className="grid grid-cols-1 items-start gap-x-5 gap-y-2 md:grid-cols-2">
        <section>
          <h2 className="text-xl">{ENDINGS[ending].title}</h2>
          <p className="font-serif leading-snug wrap-anywhere italic">{ENDINGS[ending].tell(name)}</p>
        </section>
        <ResultCard
          title={hasTide(end) ? `${scoreOf(end)} gold` : `Score: ${scoreOf(end)}`}
          next={
            isChallenge ? (
              <ShareButton {...share} isNext label={rival ? 'Send your score back' : 'Challenge a friend'} />
            ) : (
              again
            )
          }
          share={hasTide(end) && !isChallenge && <ShareButton {...share} />}
          tools={isChallenge && again}
        >
          <p className="text-sm">
            {addUp(end)}.{' '}
            {week && `${terms.practice ? 'Practice' : 'Your score'} for the week of ${describeDay(week)}.`}
          </p>
          {rival && !terms.practice && (
            <p className="border-l-4 border-accent pl-3 font-serif text-lg leading-snug font-bold wrap-anywhere">
              {compareWithRival(scoreOf(end), rival)}
            </p>
          )}
        </ResultCard>
      </div>
      <div className="grid grid-cols-1 items-start gap-2 md:grid-cols-2">
        <section className="card p-3">
          <h2 className="mb-1 text-lg">The route</h2>
          <RouteMap found={treasuresFound(end)} />
          <Landings history={history} rival={rival} />
        </section>
        <div className="grid grid-cols-1 gap-2">
          {relics.length > 0 && (
            <section className="card space-y-1.5 p-3">
              <h2 className="text-lg">Relics</h2>
              {relics.map((relic) => (
                <RelicLine key={relic} name={relic} />
              ))}
            </section>
          )}
          {children}
        </div>
      </div>
      {!onClose && <OtherVoyages />}
    </Interlude>
  );
}

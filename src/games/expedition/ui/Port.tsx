import { type ReactElement, useState } from 'react';
import { plural } from '../../../core/words';
import { remember, useRemembered } from '../../../platform/tab-memory';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { HelpButton } from '../../../ui/HelpButton';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { type RelicName, RELICS } from '../relics/list';
import { treasuresFound } from '../rules/expedition';
import { describeForecast, ROUTE_NAMES } from '../rules/forecast-words';
import { describeRival } from '../rules/rival';
import { type Route, ROUTES, STAGES } from '../rules/stages';
import { CHAPTERS } from '../rules/story';
import { useExpedition, type Voyage } from '../store';
import { Chandler } from './Chandler';
import { GiveUpButton } from './GiveUpButton';
import { Hold } from './Hold';
import { Instructions } from './Instructions';
import { Interlude } from './Interlude';
import { RelicOffer, RouteOffer } from './PortChoices';
import { RouteMap } from './RouteMap';

type Call = 'relic' | 'route' | 'chandler';

const CHART_FITS: Record<Call, string> = {
  relic: '[@media(min-height:41rem)]:block',
  route: '[@media(min-height:44rem)]:block',
  chandler: '[@media(min-height:52rem)]:block',
};

interface CallsProps {
  voyage: Voyage;
  seed: number;
}

/** A relic, then a route, then the chandler. Each waits for the one before, and either choice can be changed. */
function Calls({ voyage: { record, state: expedition }, seed }: CallsProps): ReactElement {
  const { chosen, leg } = expedition;
  const { offer } = leg.plan.tide!;
  const stage = treasuresFound(expedition);
  const remembered = useRemembered('route');
  const route = ROUTES.find((each) => remembered === `${record.id} ${stage} ${each}`);
  const [changing, setChanging] = useState<Call>();
  const call = changing ?? (!chosen && offer.length > 0 ? 'relic' : route ? 'chandler' : 'route');
  const page = useFocusOnShow<HTMLElement>(call);

  function takeRelic(relic: RelicName): void {
    if (relic !== chosen) useExpedition.getState().play({ kind: 'choose', relic });
    setChanging(undefined);
  }
  function takeRoute(taken: Route): void {
    remember('route', `${record.id} ${stage} ${taken}`);
    setChanging(undefined);
  }
  function change(to: Call, choice: string): ReactElement {
    return (
      <Button className="flex-1 flex-col gap-0 text-sm" onClick={firstTap(() => setChanging(to))}>
        {choice} <span className="text-xs font-normal">Change {to}</span>
      </Button>
    );
  }

  const [heading, advice] = {
    relic: ['Take one relic', 'It is free, and helps you on every tide from now on.'],
    route: [
      `Choose a route to ${CHAPTERS[stage]!.island}`,
      'The chandler is next, once you know what to pack for.',
    ],
    chandler: [
      'The chandler',
      stage < STAGES.length - 1
        ? 'What you do not use or spend, you keep.'
        : 'The last port: turns that you keep are worth nothing.',
    ],
  }[call];
  return (
    <>
      <div className={`hidden ${CHART_FITS[call]}`}>
        <RouteMap found={stage} />
      </div>
      <div className={`grid grid-cols-1 gap-1.5 ${call === 'relic' ? '' : 'md:grid-cols-2'}`}>
        <Hold expedition={expedition} />
        {call !== 'relic' && (
          <div className="flex flex-wrap gap-1.5">
            {chosen && change('relic', RELICS[chosen].title)}
            {call === 'chandler' && change('route', ROUTE_NAMES[route!])}
          </div>
        )}
      </div>
      <section ref={page} key={call} className="grid grid-cols-1 gap-1.5">
        {call === 'chandler' && (
          <p className="hidden font-serif leading-tight italic [@media(min-height:41rem)]:block">
            {describeForecast(seed, stage, route!).hoards.join('. ')}.
          </p>
        )}
        <div className="flex flex-wrap items-baseline gap-x-2">
          <h2 tabIndex={-1} data-focus className="text-xl leading-tight">
            {heading}
          </h2>
          <p className="text-sm leading-tight text-faded">{advice}</p>
        </div>
        {call === 'relic' && <RelicOffer offer={offer} chosen={chosen} onChoose={takeRelic} />}
        {call === 'route' && <RouteOffer seed={seed} stage={stage} chosen={route} onChoose={takeRoute} />}
        {call === 'chandler' && <Chandler expedition={expedition} route={route!} />}
      </section>
      {call === 'relic' && record.rival && (
        <p className="text-center font-serif italic wrap-anywhere">{describeRival(record.rival)}</p>
      )}
    </>
  );
}

export function Port({ voyage }: { voyage: Voyage }): ReactElement {
  const { record, state: expedition } = voyage;
  const seed = expedition.leg.plan.tide && record.seed;
  return (
    <Interlude
      className="mx-auto select-none"
      title={
        seed === undefined
          ? `In port, ${plural(expedition.purse, 'turn')} saved`
          : record.practice
            ? 'In port (practice)'
            : 'In port'
      }
      tools={
        <>
          <GiveUpButton />
          <HelpButton>
            <Instructions />
          </HelpButton>
        </>
      }
    >
      {seed === undefined ? (
        <>
          <RouteMap found={treasuresFound(expedition)} />
          <h2 className="text-xl leading-tight">
            The chandler{' '}
            <span className="font-sans text-sm font-normal text-faded">What you keep is your score.</span>
          </h2>
          <Chandler expedition={expedition} route="calm" />
        </>
      ) : (
        <Calls voyage={voyage} seed={seed} />
      )}
    </Interlude>
  );
}

import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import type { RelicName } from '../relics/list';
import { describeForecast, ROUTE_NAMES } from '../rules/forecast-words';
import { type Route, ROUTES } from '../rules/stages';
import { RelicLine } from './GearLines';

interface Props<Option> {
  chosen?: Option | null;
  onChoose: (option: Option) => void;
}

export function RelicOffer({
  offer,
  chosen,
  onChoose,
}: Props<RelicName> & { offer: RelicName[] }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-1.5 md:grid-cols-3">
      {offer.map((name) => (
        <Button
          key={name}
          className="p-2 md:items-start"
          aria-pressed={name === chosen}
          onClick={firstTap(() => onChoose(name))}
        >
          <RelicLine name={name} isLarge />
        </Button>
      ))}
    </div>
  );
}

export function RouteOffer({
  seed,
  stage,
  chosen,
  onChoose,
}: Props<Route> & { seed: number; stage: number }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-1.5 md:grid-cols-2">
      {ROUTES.map((route) => {
        const { hoards, pay } = describeForecast(seed, stage, route);
        return (
          <Button
            key={route}
            className="flex-col items-start gap-0.5 py-2 text-left"
            aria-pressed={route === chosen}
            onClick={firstTap(() => onChoose(route))}
          >
            <b className="font-serif text-lg leading-tight">{ROUTE_NAMES[route]}</b>
            {(pay ? [...hoards, pay] : hoards).map((line) => (
              <span key={line} className="ml-4 list-item text-sm leading-tight font-normal [list-style:disc]">
                {' '}
                {line}
              </span>
            ))}
          </Button>
        );
      })}
    </div>
  );
}

import type { ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { haulOf } from '../../rules/escape';
import type { Leg } from '../../rules/leg';

interface Props {
  leg: Leg;
  isBest: boolean;
  onChange: (isBest: boolean) => void;
}

export function RouteSwitch({ leg: { escape, reckoning }, isBest, onChange }: Props): ReactElement {
  return (
    <div role="group" aria-label="Route on the chart" className="flex flex-wrap gap-1 *:grow">
      <Button className="px-2" aria-pressed={!isBest} onClick={() => onChange(false)}>
        {`Your route: ${haulOf(escape!)}`}
      </Button>
      <Button className="px-2" aria-pressed={isBest} onClick={() => onChange(true)}>
        {`Best route: ${reckoning!.best.at(-1)!.gold}`}
      </Button>
    </div>
  );
}

import type { ReactElement } from 'react';
import { range } from '../../core/lists';

const RUNNING_LOW = 5;

export function TurnCounter({ left, of }: { left: number; of: number }): ReactElement {
  return (
    <div className="mr-1 min-w-0 grow">
      <p
        className={`font-serif text-xl leading-7 font-bold whitespace-nowrap roomy:text-2xl ${left <= RUNNING_LOW ? 'text-accent' : ''}`}
      >
        {`Turns left: ${left}`}
      </p>
      <div aria-hidden="true" className="flex h-2 max-w-52 gap-0.5">
        {range(1, Math.max(of, left)).map((turn) => (
          <span
            key={turn}
            className={`flex-1 -skew-x-12 rounded-xs ${turn <= left ? 'bg-accent' : 'bg-rule/45'}`}
          />
        ))}
      </div>
    </div>
  );
}

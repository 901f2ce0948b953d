import type { ReactElement } from 'react';
import { range } from '../../core/lists';
import { ATTEMPTS } from '../rules/challenge';
import { type Encounter, missesIn } from '../rules/game';

interface Props {
  encounter: Encounter;
  isFirst: boolean;
}

export function AttemptsLeft({ encounter, isFirst }: Props): ReactElement {
  const left = ATTEMPTS - missesIn(encounter);
  return (
    <p className="mb-1 flex flex-wrap items-center gap-x-1 text-sm font-semibold text-faded">
      {range(1, ATTEMPTS).map((attempt) => (
        <span
          key={attempt}
          className={`size-3 rounded-full border-2 border-accent ${attempt <= left ? 'bg-accent' : ''}`}
        />
      ))}
      <span className="mr-auto ml-1">{`Attempts left: ${left}`}</span>{' '}
      {(isFirst || left === 1) && !encounter.solved && left > 0 && (
        <span className="text-xs font-normal">A third miss loses.</span>
      )}
    </p>
  );
}

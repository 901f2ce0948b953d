import type { ReactElement } from 'react';
import { range } from '../../core/lists';
import { ATTEMPTS } from '../rules/challenge';
import { type Encounter, missesIn } from '../rules/game';

export function AttemptsLeft({ encounter }: { encounter: Encounter }): ReactElement {
  const left = ATTEMPTS - missesIn(encounter);
  return (
    <p className="mb-2 flex items-center gap-1 text-sm font-semibold text-faded">
      {range(1, ATTEMPTS).map((attempt) => (
        <span
          key={attempt}
          className={`size-3 rounded-full border-2 border-accent ${attempt <= left ? 'bg-accent' : ''}`}
        />
      ))}
      <span className="ml-1">{`Attempts left: ${left}`}</span>
    </p>
  );
}

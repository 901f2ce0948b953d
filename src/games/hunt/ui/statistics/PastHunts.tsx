import { type ReactElement, useState } from 'react';
import { localDay } from '../../../../core/days';
import { beganAt } from '../../../../core/fields';
import { plural } from '../../../../core/words';
import { DayLabel } from '../../../../ui/DayLabel';
import type { FinishedHunt } from '../../rules/record';
import { starsFor } from '../../rules/score';
import { Stars } from '../Stars';

const PAGE = 5;
const OUTCOMES = {
  won: 'Won',
  'out-of-turns': 'Out of turns',
  failed: 'Failed a question',
  'gave-up': 'Gave up',
};

function kindOf({ mode, day }: FinishedHunt): string {
  if (!mode) return 'Hunt';
  return mode === 'daily' ? 'Daily' : day ? 'Practice' : 'Shared';
}

export function PastHunts({
  hunts,
  onReview,
}: {
  hunts: FinishedHunt[];
  onReview: (hunt: FinishedHunt) => void;
}): ReactElement {
  const [shown, setShown] = useState(PAGE);
  return (
    <section className="card p-3">
      <h2 className="text-lg">Past hunts</h2>
      {hunts.length === 0 && <p className="text-sm text-faded">Finished hunts wait here for review.</p>}
      <ul>
        {hunts
          .slice(-shown)
          .toReversed()
          .map((hunt) => (
            <li
              key={hunt.id}
              className="flex items-center gap-2 border-b border-rule py-1 text-sm last:border-0"
            >
              <p id={`hunt-${hunt.id}`} className="grow">
                <b>{`${OUTCOMES[hunt.outcome]}, ${plural(hunt.turns, 'turn')}${hunt.par === null ? '' : `, par ${hunt.par}`}`}</b>
                <span className="block text-faded">
                  {kindOf(hunt)}, <DayLabel day={hunt.day ?? localDay(beganAt(hunt.id))} />
                </span>
              </p>
              {hunt.outcome === 'won' && hunt.par !== null && (
                <Stars count={starsFor({ ...hunt, par: hunt.par })} className="h-5" />
              )}
              <button
                type="button"
                className="button"
                aria-describedby={`hunt-${hunt.id}`}
                onClick={() => onReview(hunt)}
              >
                Review
              </button>
            </li>
          ))}
      </ul>
      {shown < hunts.length && (
        <button type="button" className="button mt-1 w-full" onClick={() => setShown(shown * 3)}>
          Show more
        </button>
      )}
    </section>
  );
}

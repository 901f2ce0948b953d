import type { ReactElement } from 'react';
import { capitalised, plural } from '../../core/words';
import { describeClue } from '../rules/narration';
import { possibleSquares, type View } from '../rules/view';
import { CompassRose } from './CompassRose';

export function ClueList({ view, marks }: { view: View; marks: boolean }): ReactElement {
  const possible = possibleSquares(view).length;
  return (
    <section
      aria-label="Clues"
      className="card flex min-w-0 grow flex-col px-2.5 py-1.5 text-sm leading-snug roomy:px-4 roomy:py-3 roomy:text-base"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-2">
        <h2 className="text-base roomy:text-xl">Clues</h2>
        {marks && possible > 0 && (
          <p className="text-xs text-faded roomy:text-sm">
            <span aria-hidden="true" className="font-bold text-accent">
              ×{' '}
            </span>
            {plural(possible, 'square')} left
          </p>
        )}
      </div>
      {view.clues.length === 0 ? (
        <p className="font-serif text-faded italic">
          None yet. Step on an obstacle and solve it to earn one.
        </p>
      ) : (
        <ul className="tall:text-base roomy:font-serif roomy:text-xl">
          {view.clues.map((clue, index) => (
            <li key={index} className="animate-appear last:font-semibold">
              {capitalised(describeClue(clue, view.size))}
            </li>
          ))}
        </ul>
      )}
      <div className="relative hidden grow tall:block roomy:block">
        <CompassRose className="absolute inset-0 m-auto h-full max-h-44" />
      </div>
    </section>
  );
}

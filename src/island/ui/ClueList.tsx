import type { ReactElement } from 'react';
import { capitalised, plural } from '../../core/words';
import { describeClue } from '../rules/narration';
import { possibleSquares, type View } from '../rules/view';
import { CompassRose } from './CompassRose';

/** It takes the room that it is given and scrolls within it, so a new clue never moves the map. */
export function ClueList({ view, marks }: { view: View; marks: boolean }): ReactElement {
  const possible = possibleSquares(view).length;
  return (
    <div className="card relative min-h-24 min-w-0 grow">
      <section
        aria-label="Clues"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
        className="scroll-cue absolute inset-0 flex flex-col overflow-y-auto rounded-lg px-2.5 py-1.5 text-sm leading-tight roomy:px-4 roomy:py-3 roomy:text-base"
      >
        <div className="flex flex-wrap items-baseline justify-between gap-x-2">
          <h2 className="text-base roomy:text-xl">
            Clues{view.clues.length > 2 && ` (${view.clues.length})`}
          </h2>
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
          <ul className="flex flex-col-reverse gap-0.5 tall:text-base roomy:font-serif roomy:text-xl roomy:leading-tight">
            {view.clues.map((clue, index) => (
              <li key={index} className="animate-appear last:font-semibold">
                {capitalised(describeClue(clue, view.size))}
              </li>
            ))}
          </ul>
        )}
        <div className="grid grow place-items-center [container-type:size]">
          <CompassRose className="hidden h-[min(100cqh,11rem)] [@container(min-height:6rem)]:block" />
        </div>
      </section>
    </div>
  );
}

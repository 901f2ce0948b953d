import type { ReactElement } from 'react';
import { capitalised, plural } from '../../core/words';
import { derived, type Live, now, useLive, usePainted } from '../../ui/live';
import { squareName } from '../rules/grid';
import { describeClue } from '../rules/narration';
import { possibleSquares, type View } from '../rules/view';

/** The rules, one at a time, as each comes to matter. */
function tipFor({ path, clues, obstacles, size }: View, marks: boolean): string {
  const next = obstacles.find(({ solved }) => !solved);
  if (path.length === 1) return 'Step with the arrows, or tap a square beside you. Each step is a turn.';
  if (clues.length > 0)
    return marks
      ? 'Only the × marks that fit are left. Step on one to look there.'
      : 'Step on a square to look there.';
  if (next) return `Obstacles hold clues. Step on the one at ${squareName(next.at, size)} to earn its clue.`;
  return `${marks ? 'The treasure is under one of the × marks. ' : ''}Walk on to lift the fog.`;
}

interface Props {
  view: Live<View>;
  marks: boolean;
  hasTips?: boolean;
}

/** It takes the room that it is given and scrolls within it, so a new clue never moves the map. */
export function ClueList({ view, marks, hasTips }: Props): ReactElement {
  const { clues, size } = now(view);
  const tip = useLive(derived(view, (latest) => hasTips && clues.length < 2 && tipFor(latest, marks)));
  const count = usePainted(
    derived(view, (latest) => (marks ? possibleSquares(latest).length : 0)),
    (line: HTMLParagraphElement, left) => (line.textContent = left ? `× ${plural(left, 'square')} left` : ''),
  );
  const isCrowded = clues.length > 3;
  return (
    <div className="relative min-h-22 min-w-0 grow basis-32">
      <div className="absolute inset-0 [contain:size_layout]">
        <section
          aria-label="Clues"
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
          tabIndex={0}
          className="card scroll-cue max-h-full overflow-y-auto px-2.5 py-1 text-sm leading-tight tall:py-2 tall:text-base roomy:px-4 roomy:py-3 roomy:text-lg"
        >
          <div className="flex flex-wrap items-baseline justify-between gap-x-2">
            <h2 className="text-base roomy:text-xl">Clues</h2>
            <p ref={count} className="text-xs font-bold text-accent roomy:text-sm" />
          </div>
          <ul
            className={`font-serif ${isCrowded ? 'flex flex-wrap gap-x-3 text-xs leading-tight tall:text-sm roomy:block roomy:text-lg' : ''}`}
          >
            {clues.map((clue, index) => (
              <li key={index} className="before:mr-1 before:text-accent before:content-['◆'] last:font-bold">
                {capitalised(describeClue(clue, size))}
              </li>
            ))}
          </ul>
          {tip && <p className="text-faded">{tip}</p>}
          {!hasTips && clues.length === 0 && <p className="text-faded">None yet.</p>}
        </section>
      </div>
    </div>
  );
}

import { type ReactElement, useState } from 'react';
import { Button } from '../../../ui/Button';
import { Pager } from '../../../ui/Pager';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { missedIn } from '../rules/standings';
import type { RaceInPlay } from '../store';
import { BigQuestion } from './BigQuestion';
import { usePosed } from './usePosed';

/** Each missed question twice, the most missed first: to try again, and then with its answer. */
export function Recap({ game, onClose }: { game: RaceInPlay; onClose: () => void }): ReactElement {
  const { state: race } = game;
  const missed = missedIn(race);
  const [step, setStep] = useState(0);
  const { place, misses } = missed[step >> 1]!;
  const posed = usePosed(game, place);
  const top = useFocusOnShow<HTMLDivElement>();
  return (
    <>
      <div ref={top} className="flex shrink-0 flex-wrap items-center gap-x-3">
        <h1 tabIndex={-1} data-focus className="text-xl">
          {`Question ${place + 1}: missed by ${misses} of ${race.course.teams.length} teams`}
        </h1>
        <p className="grow text-faded">{`${(step >> 1) + 1} of ${missed.length}`}</p>
        <Button onClick={onClose}>Podium</Button>
      </div>
      {posed && (
        <BigQuestion key={place} {...posed} round={race.rounds[place]!} isRevealed={step % 2 === 1} />
      )}
      <div className="mt-auto">
        <Pager index={step} last={2 * missed.length - 1} onIndex={setStep} onClose={onClose} />
      </div>
    </>
  );
}

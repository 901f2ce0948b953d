import { type ReactElement, useState } from 'react';
import type { Encounter } from '../../../hunt/rules/game';
import type { Attempt } from '../../../hunt/rules/questions';
import { TypedQuestion } from '../../../hunt/ui/questions/TypedQuestion';
import { digShaft } from '../../../layers/rules/shaft';
import { Tape } from '../../../layers/rules/tape';
import { Descent } from '../../../layers/ui/Descent';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { guardianFrom } from '../../rules/island';
import type { PuzzleOf } from '../../rules/plan';

const FLOORS = 20;
const LEVEL = 9;

interface Props {
  puzzle: PuzzleOf<'descent'>;
  typed: Encounter['answers'];
  /** True or false for a descent, and what was typed for the question. */
  onAnswer: (attempt: Attempt) => void;
}

export function DescentTrial({ puzzle, typed, onAnswer }: Props): ReactElement {
  const [tape, setTape] = useState<Tape | null>(null);
  const [asking, setAsking] = useState(typed.length > 0);
  const [reached, setReached] = useState<number | null>(null);
  const panel = useFocusOnShow<HTMLDivElement>(`${asking} ${reached} ${tape === null}`);

  function finish({ run }: Tape): void {
    setTape(null);
    setReached(run.floors);
    onAnswer(run.ending === 'won');
  }

  return (
    <div ref={panel}>
      {tape && (
        <div className="-mx-3 flex h-[calc(100dvh-9.5rem)] min-h-56 flex-col">
          <Descent
            tape={tape}
            start="counting"
            fixedLevel
            note={`Reach floor ${FLOORS}`}
            onEnd={() => finish(tape)}
          />
        </div>
      )}
      {!tape && asking && (
        <TypedQuestion
          question={guardianFrom(puzzle.instead)}
          story="The winch will lower you, for an answer."
          answers={typed}
          onAnswer={onAnswer}
        />
      )}
      {!tape && !asking && (
        <>
          <p tabIndex={-1} data-focus className="outline-none">
            {reached !== null && <b className="text-accent">You reached floor {reached}. </b>}
            The clue lies {FLOORS} floors down. Drop through the gaps before the roof catches you: steer with{' '}
            <kbd>←</kbd> <kbd>→</kbd>, or hold either side of the shaft.
          </p>
          <div className="mt-3 grid gap-2">
            <button
              type="button"
              className="button button-primary"
              onClick={() => setTape(new Tape(digShaft(puzzle.seed), LEVEL, [], FLOORS))}
            >
              Descend
            </button>
            <button type="button" className="button" onClick={() => setAsking(true)}>
              Answer a question instead
            </button>
          </div>
        </>
      )}
    </div>
  );
}
